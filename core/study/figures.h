#pragma once

#include "core/analysis/statistics.h"
#include "core/study/study.h"
#include "core/systems/crowd/judgement.h"

namespace muster {

/// Of the times of some runs. One that left people inside counts as endless.
struct TimeFigures {
    /// Of those that ended well.
    std::vector<double> sorted;
    std::size_t unfinished = 0;
    /// Nothing unless all ended well.
    std::optional<double> mean{}, deviation{};
    Estimate p95{};

    static TimeFigures of(const std::vector<std::optional<double>>& times);
};

struct RoadFigures {
    std::uint64_t vehicles = 0, heldBack = 0, gridlockedRuns = 0;
    IncidentCount incidents{};
    /// For each 1,000 vehicles.
    Estimate conflicts{}, serious{}, crashes{};
    /// Less those of the first variant, seed by seed.
    std::optional<Estimate> moreConflicts{}, moreCrashes{};
    /// The mean over all the vehicles that went through a junction, in seconds for each.
    std::optional<double> delay{};

    /// Every seed gives the same run, so the intervals have no width.
    bool isCertain = false;

    [[nodiscard]] double rateOf(std::uint64_t count) const {
        return 1000 * static_cast<double>(count) / static_cast<double>(vehicles);
    }
};

/// What the runs so far say of one variant.
struct VariantFigures : Judgement {
    std::size_t runs = 0;
    /// Until everyone is out; and until everyone is out or in a refuge.
    std::optional<TimeFigures> evacuation{}, safety{};
    /// The time to safety, less that of the first variant, seed by seed.
    std::optional<Estimate> longer{};
    /// Those that took longer than the available time, or left people in danger.
    std::size_t lateRuns = 0;
    /// Those that the scenario's time limit ended with people in danger.
    std::size_t cutShort = 0;
    /// Those that had someone in smoke past the visibility limit.
    std::size_t smokyRuns = 0;
    std::optional<RoadFigures> road{};
    /// How many there should be in all, if that is more.
    std::optional<std::uint32_t> advisedRuns{};

    static VariantFigures of(const Study& study, std::uint32_t variant);

    [[nodiscard]] bool usesRefuges() const {
        return safety && evacuation && evacuation->unfinished > safety->unfinished;
    }
};

} // namespace muster
