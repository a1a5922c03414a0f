#pragma once

#include "core/systems/zones/log_record.h"

namespace muster {

/// How a run went through its scenario's procedure. More points are better.
struct DrillScore {
    static constexpr double forOrder = 50, forSafety = 35, forTime = 15, passMark = 70;

    struct Step {
        enum class Verdict : std::uint8_t { Done, OutOfOrder, TooEarly, Missed };

        Verdict verdict = Verdict::Missed;
        std::optional<double> time{};
    };

    std::vector<Step> steps{};
    Log faults{};
    /// When the last step was done.
    std::optional<double> end{};
    double order = 0, safety = 0, time = 0;

    /// The scenario must have a drill.
    static DrillScore of(const Scenario& scenario, const Log& log);
    /// The points that a fault costs.
    static double costOf(const LogEntry& fault);

    [[nodiscard]] double total() const { return order + safety + time; }
    /// One that fails the drill by itself.
    [[nodiscard]] bool hasGraveFault() const;
    [[nodiscard]] bool passes() const { return end && total() >= passMark && !hasGraveFault(); }
};

/// Of a run that is a drill.
inline std::optional<DrillScore> drillScoreOf(const Recording& recording) {
    return recording.scenario().settings.drill
               ? std::optional(DrillScore::of(recording.scenario(), logOf(recording)))
               : std::nullopt;
}

} // namespace muster
