#pragma once

#include "core/traffic/shell_shape.h"

#include <span>

namespace muster {

/// What an impact has done to the face that took most of it.
struct Crush {
    Face face = Face::Front;
    /// The residual crush at six even steps over the damage: left to right, or rear to front.
    std::array<double, 6> profile{};
    double width = 0;
    /// The deepest that stays, and the deepest that there was.
    double residual = 0;
    double dynamic = 0;
    /// How far what stays reaches into the cabin. Nothing if it has none.
    std::optional<double> intrusion{};

    bool operator==(const Crush&) const = default;
};

/// A vehicle's crumple zone: massless particles on elastic-plastic springs, each tied to its
/// neighbours.
class Shell {
public:
    /// Forces are by travel, so they are in newton metres.
    struct Spring {
        double stiffness = 0;
        /// To the next particle.
        double tie = 0;
        double depth = 0;
        /// The yield force, in newtons, at which damage starts to stay.
        double firstYield = 0;
        /// The residual travel that the bumper makes good.
        double harmless = 0;

        /// How far it has yielded in all. It never falls, and it sets the yield force.
        double yielded = 0;
        /// How much of that has sprung back since.
        double sprungBack = 0;
        /// Of the last step: the yielding, the force in newtons, and the elastic travel.
        double flow = 0;
        double load = 0;
        double give = 0;
    };

    /// The point of the outline that is closest to another.
    struct Nearest {
        std::size_t edge = 0;
        double share = 0;
        /// A unit vector out of the vehicle.
        Vec2 normal;
        /// Negative for a point outside.
        double depth = 0;
    };

    Shell(const VehicleSpec& spec, double spacing);

    [[nodiscard]] const ShellShape& shape() const { return shape_; }
    [[nodiscard]] std::span<Spring> springs() { return springs_; }
    /// Where the particles would be without their load.
    [[nodiscard]] const Points& points() const { return points_; }
    /// After its springs have been changed.
    void finishStep();
    /// Lets go of the last step's loads, as when nothing presses on it.
    void unload();

    [[nodiscard]] Nearest nearestOn(std::size_t edge, Vec2 point) const;
    /// Nothing if the point is more than `margin` outside.
    [[nodiscard]] std::optional<Nearest> nearestTo(Vec2 point, double margin) const;

    /// The force, by travel, at which a particle yields farther.
    [[nodiscard]] double resistanceOf(std::size_t i) const {
        const Spring& before = springs_[shape_.before(i)];
        const Spring& own = springs_[i];
        return own.stiffness * own.yielded +
               own.tie * (own.yielded - springs_[shape_.after(i)].yielded) +
               before.tie * (own.yielded - before.yielded);
    }
    /// In newtons per metre: whatever its strength, a spring gives as far before it yields.
    [[nodiscard]] double elasticityOf(std::size_t i) const;

    /// Spends this work on deepening the dent in the end that a point is nearer to.
    void tear(Vec2 point, double work);
    /// Lets the dents ease towards what stays of them. False if they are there already.
    bool springBack(double time);

    [[nodiscard]] std::vector<double> yieldsBeforeLastStep() const;

    /// Each particle's travel as it is seen.
    [[nodiscard]] std::vector<double> travels() const;
    /// Over the particles that have yielded since they were as in `before`.
    [[nodiscard]] Crush crushOf(Face struck, const std::vector<double>& before) const;
    /// Of what stays, on any face.
    [[nodiscard]] double deepestDent() const;
    /// How much of the way from the undamaged outline to a point the lasting dent has come.
    [[nodiscard]] double intrusionAt(Vec2 point) const;

private:
    [[nodiscard]] double residualOf(std::size_t i) const;
    [[nodiscard]] std::optional<double> intrusionFrom(Face face) const;
    void updatePoints();

    ShellShape shape_;
    Box cabin_;
    std::vector<Spring> springs_;
    Points points_;

    bool isLoaded_ = false;
};

} // namespace muster
