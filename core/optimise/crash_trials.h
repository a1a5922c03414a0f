#pragma once

#include "core/optimise/crash_evidence.h"
#include "core/traffic/traffic_model.h"

namespace muster {

/// Simulates a crash with guesses at what is unknown, and tells how far each ends from the
/// evidence.
class CrashTrials {
public:
    /// A speed is in m/s and a brake from 0 to 1. Each of the others is from -1 to 1 of its
    /// tolerance.
    struct Parameter {
        enum class Kind : std::uint8_t {
            Speed,
            Brake,
            Along,
            Across,
            Heading,
            Steering,
            Stiffness,
            Drag,
            Grip
        };

        Kind kind = Kind::Speed;
        /// Among the scene's vehicles.
        std::size_t vehicle = 0;
        std::size_t wheel = 0;
    };
    struct Guess {
        /// Of the first parameters: the free ones, or all.
        std::vector<double> values;
        /// If it has all: by vehicle, the drags that its tolerances are about.
        std::vector<std::array<double, 4>> drags{};
    };
    struct Trial {
        Guess guess;
        Aftermath aftermath;
        CrashEvidence::Comparison comparison;
        /// The sum of the squares of all errors and of all that was varied, each over its
        /// tolerance.
        double misfit = 0;
    };

    CrashTrials(const ImpactScene& scene, const Task& task);

    /// The speeds of the witnesses come first, and then the brakes that are not known.
    [[nodiscard]] const std::vector<Parameter>& parameters() const { return parameters_; }
    /// How many those are. They have no tolerance.
    [[nodiscard]] std::size_t freeCount() const { return freeCount_; }

    /// Any thread may call it.
    [[nodiscard]] Trial attempt(const Guess& guess) const;
    [[nodiscard]] Scenario scenarioWith(const Guess& guess) const;
    [[nodiscard]] double gripShareOf(const Guess& guess) const;
    /// The deceleration of full braking, in g, on the way to the impact.
    [[nodiscard]] double brakingFactorOf(std::size_t vehicle, const Guess& guess) const;
    /// About the origin of the trials.
    [[nodiscard]] const Ground& ground() const { return site_.ground; }

private:
    void addParameters();
    [[nodiscard]] std::vector<Element> vehiclesWith(const Guess& guess) const;
    [[nodiscard]] bool overlaps(const std::vector<Element>& vehicles) const;
    [[nodiscard]] Aftermath simulate(std::vector<Element> vehicles, double gripShare) const;

    const ImpactScene& scene_;
    Vec2 origin_;
    CrashEvidence evidence_;
    /// These three are about the origin. The site has no lanes, which a driverless vehicle ignores.
    TrafficSite site_;
    std::vector<Element> vehicles_;
    std::vector<Pedestrian> people_;
    std::vector<Parameter> parameters_;
    std::size_t freeCount_ = 0;
};

} // namespace muster
