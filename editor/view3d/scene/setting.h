#pragma once

#include "editor/view3d/camera/camera.h"

namespace muster {
struct Element;
struct Scenario;
} // namespace muster

namespace muster::view3d {

class Mesh;
struct Instant;
struct Set;
struct Shot;
struct Works;

/// What a system puts in the place of the land, with all that moves there.
class Setting {
public:
    struct Pick {
        Vec3 place;
        /// The name of the control that is there, if one is.
        QString control{};
    };

    virtual ~Setting() = default;

    /// Chooses the set's first view.
    virtual void frame(Set& set) const = 0;
    /// Whether it has a model of its own for the element.
    [[nodiscard]] virtual bool models(const Element& element) const = 0;
    virtual void build(Works& works, const Scenario& scenario) const = 0;
    /// Adds the sun and what lies all round. Returns the height of that.
    virtual double surround(const Works& works, Set& set) const = 0;
    [[nodiscard]] virtual std::optional<double> heightAt(Vec2 place) const = 0;

    /// For the cameras. It draws them itself.
    virtual void addFigures(Instant& instant) const = 0;
    /// What lies on its floors, under the danger zones.
    virtual void addTints(Mesh& veil, const Instant& instant) const = 0;
    virtual void addMoving(Shot& shot, const Instant& instant) const = 0;
    /// Of what moves past the plan.
    [[nodiscard]] virtual std::vector<Points> outlinesAt(const Instant& instant) const = 0;
    /// Of what is near enough to be looked at closely.
    [[nodiscard]] virtual std::optional<Pick> pick(const Ray& ray,
                                                   const Instant& instant) const = 0;
};

} // namespace muster::view3d
