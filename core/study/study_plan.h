#pragma once

#include "core/model/kinds/exit.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/problem.h"
#include "core/study/parameter.h"
#include "core/task.h"

#include <memory>

namespace muster {

struct Design {
    QString name;
    std::shared_ptr<const Scenario> scenario;
};

/// One run of a study.
struct RunId {
    std::uint32_t variant = 0;
    /// From 0. The same one has the same seed in each variant.
    std::uint32_t run = 0;

    auto operator<=>(const RunId&) const = default;
};

/// A part of a study's runs. Its number counts from 1.
struct Shard {
    std::uint32_t number = 1;
    std::uint32_t count = 1;
};

/// What a study runs: each design with each value of the parameter is a variant.
struct StudyPlan {
    static constexpr std::uint32_t usualRuns = 100;
    /// Each has thousands of vehicles.
    static constexpr std::uint32_t usualRoadRuns = 10;

    std::vector<Design> designs;
    std::uint32_t runs = usualRuns;
    std::optional<ParameterName> parameter{};
    std::vector<double> values{};
    /// Of the Muster that does its runs.
    QString version = QStringLiteral(MUSTER_VERSION);

    /// With the first one's seed, and under a name that tells it from that one.
    void addDesign(const QString& name, Scenario scenario);

    static std::uint32_t usualRunsFor(const Scenario& scenario) {
        return scenario.has<TrafficSource>() && !scenario.has<Exit>() ? usualRoadRuns : usualRuns;
    }

    [[nodiscard]] const Scenario& base() const { return *designs.front().scenario; }
    [[nodiscard]] std::uint32_t variantCount() const {
        return static_cast<std::uint32_t>(designs.size() * std::max<std::size_t>(values.size(), 1));
    }
    [[nodiscard]] std::size_t runCount() const { return std::size_t{variantCount()} * runs; }
    [[nodiscard]] const Design& designOf(std::uint32_t variant) const {
        return designs[variant / std::max<std::size_t>(values.size(), 1)];
    }
    [[nodiscard]] std::optional<double> valueOf(std::uint32_t variant) const {
        return values.empty() ? std::nullopt : std::optional(values[variant % values.size()]);
    }
    /// As files hold it.
    [[nodiscard]] QString valueTextOf(std::uint32_t variant) const;
    [[nodiscard]] QString labelOf(std::uint32_t variant) const;
    /// They count up from that of the first design.
    [[nodiscard]] int seedOf(std::uint32_t run) const;
    /// Throws InputError.
    [[nodiscard]] Scenario scenarioOf(RunId id) const;
    /// It stays the same when runs are added.
    [[nodiscard]] std::uint32_t shardOf(RunId id, std::uint32_t shards) const {
        return (id.run + id.variant) % shards + 1;
    }

    /// Throws InputError if it is too large, or a variant cannot run. Returns their other problems.
    [[nodiscard]] QStringList check(const Task& task = {}) const;
};

} // namespace muster
