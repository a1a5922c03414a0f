#pragma once

#include "core/model/kinds/rest_position.h"
#include "core/optimise/impact_scene.h"

namespace muster {

/// Simulates a crash with guesses at what is unknown, and tells how far each ends from the
/// evidence. A guess is a speed for each witness, and then a brake for each whose braking is not
/// known.
class CrashTrials {
public:
    struct Errors {
        double position = 0, heading = 0;
        std::optional<double> crush{};
        bool areTolerable = true;
    };
    struct Trial {
        std::vector<double> guess;
        /// As a share of the scenario's.
        double grip = 1;
        /// The sum of the squares of all errors, each over its tolerance.
        double misfit = 0;
        /// By witness: at its first impact, and at rest.
        std::vector<double> speeds{};
        std::vector<Errors> errors{};
    };

    explicit CrashTrials(const ImpactScene& scene);

    [[nodiscard]] std::size_t speeds() const { return scene_.witnesses.size(); }
    [[nodiscard]] std::size_t unknowns() const { return unknowns_; }

    /// Any thread may call it.
    [[nodiscard]] Trial attempt(std::span<const double> guess, double grip = 1) const;
    [[nodiscard]] Scenario scenarioWith(std::span<const double> guess) const;

private:
    struct Target {
        /// Among the elements of `bare_`, which start with the vehicles.
        std::uint32_t vehicle = 0;
        RestPosition rest;
        Vec2 position;
        double way = 0;
    };

    /// `elementOf` finds a witness's vehicle.
    void enter(std::span<const double> guess,
               const std::function<Element&(std::size_t)>& elementOf) const;

    const ImpactScene& scene_;
    /// About a local origin, with only what a driverless vehicle can feel.
    Scenario bare_;
    std::vector<Target> targets_;
    std::size_t unknowns_ = 0;
};

} // namespace muster
