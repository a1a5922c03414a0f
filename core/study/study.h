#pragma once

#include "core/study/run_result.h"

#include <map>

namespace muster {

/// A plan with the results that it has so far. They are the same in whatever order they come.
class Study {
public:
    /// In whole numbers, so that the order of the runs makes no difference.
    struct MovementSums {
        Movement movement;
        std::int64_t vehicles = 0, queues = 0;
        /// Hundredths of a second, each run's times its weight.
        std::int64_t delays = 0, weights = 0;
    };

    /// The incidents and movements of all runs of a variant together.
    struct Totals {
        std::map<std::pair<RoadPlace, IncidentKind>, IncidentCount> byPlace;
        /// By the nearest whole metres.
        std::map<Vec2, IncidentCount> bySpot;
        std::map<std::tuple<QString, std::uint8_t, QString, std::uint8_t, QString>, MovementSums>
            movements;
    };

    /// What a variant's scenario means for its verdict.
    struct Premises {
        QStringList withoutPremovement;
        bool hasThickSmoke = false;
    };

    explicit Study(StudyPlan plan);

    [[nodiscard]] const StudyPlan& plan() const { return plan_; }
    /// It drops one that it has already, or that is no part of the plan.
    void add(const RunReport& report);

    /// For one that runs like the first design, but may have another available time or other
    /// labels.
    void redescribe(std::shared_ptr<const Scenario> scenario) {
        plan_.designs.front().scenario = std::move(scenario);
    }

    [[nodiscard]] std::size_t done() const { return done_; }
    [[nodiscard]] bool isComplete() const { return done_ == plan_.runCount(); }
    /// Variant by variant.
    [[nodiscard]] std::vector<RunId> missing(Shard shard = {}) const;
    /// The numbers of those that lack a run, ascending.
    [[nodiscard]] std::vector<std::uint32_t> missingShards(std::uint32_t shards) const;
    /// In the order of their seeds.
    [[nodiscard]] std::vector<RunResult> resultsOf(std::uint32_t variant) const;
    [[nodiscard]] std::vector<RunResult> worstFirst(std::uint32_t variant) const;
    [[nodiscard]] const std::optional<RunResult>& resultOf(RunId id) const {
        return results_[id.variant][id.run];
    }
    [[nodiscard]] const Totals& totalsOf(std::uint32_t variant) const { return totals_[variant]; }
    /// The means over its runs.
    [[nodiscard]] std::vector<MovementFigures> movementsOf(std::uint32_t variant) const;
    /// Of a variant that has a result.
    [[nodiscard]] const Premises& premisesOf(std::uint32_t variant) const {
        return premises_.at(variant);
    }

private:
    StudyPlan plan_;
    std::vector<std::vector<std::optional<RunResult>>> results_;
    std::vector<Totals> totals_;
    std::map<std::uint32_t, Premises> premises_;
    /// By variant, from its first incident on.
    std::vector<std::shared_ptr<const RoadPlaces>> places_;
    std::size_t done_ = 0;
};

/// Does these runs, with the routes of each variant prepared once. `onResult` is called on any
/// thread, but never on two at a time. Throws InputError if a run is impossible, and Cancelled.
void runStudy(const StudyPlan& plan, std::span<const RunId> runs, int threads,
              const std::function<void(const RunReport&)>& onResult, const Task& task = {});

/// All of it, in memory.
Study conduct(const StudyPlan& plan, int threads = 0, const Task& task = {});

} // namespace muster
