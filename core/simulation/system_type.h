#pragma once

#include "core/recording/table_format.h"
#include "core/simulation/run_export.h"
#include "core/simulation/system.h"

#include <QStringList>

#include <nlohmann/json_fwd.hpp>

namespace muster {

struct Validation;

/// A run's verdict while the systems put it together.
struct VerdictText {
    QStringList findings, remarks;
};

/// A system's results as plain text.
struct ResultSection {
    QString title{};
    /// The headings come first.
    QList<QStringList> table{};
};

/// What one system adds to the table of tracks.
struct Tracks {
    struct Point {
        /// Among the names.
        std::size_t mover = 0;
        int level = 0;
        Vec2 position{};
        double heading = 0, speed = 0;
    };

    QStringList names{};
    /// Appends those that are there in a frame. It is asked for the frames in order.
    std::function<void(std::size_t frame, std::vector<Point>& points)> read{};
    /// Its headings and speeds are worth one more decimal.
    bool isFine = false;
};

/// All that the rest of the program knows of a system. It has no state.
class SystemType {
public:
    virtual ~SystemType() = default;

    [[nodiscard]] virtual QLatin1String name() const = 0;

    /// For any scenario whose model is sound. It adds its problems, and what it has prepared.
    virtual void check(const Scenario& /*scenario*/, Validation& /*validation*/,
                       const Task& /*task*/) const {}
    /// Null if the scenario has nothing for it.
    [[nodiscard]] virtual std::unique_ptr<System>
    start(Simulation& simulation, Validation& validation, const Task& task) const = 0;
    /// Up to what time two forms of one of its elements give the same run.
    [[nodiscard]] virtual double sameUntil(const Element& /*before*/, const Element& /*after*/,
                                           const Scenario& /*scenario*/) const {
        return 0;
    }

    /// What one of its frames weighs, in people's samples. Heavier frames make shorter chunks.
    [[nodiscard]] virtual std::size_t frameWeight(const Scenario& /*scenario*/) const { return 0; }
    [[nodiscard]] virtual std::vector<TableFormat> tableFormats() const { return {}; }
    /// Throws InputError if no run could have recorded what a file holds. It may add the tables
    /// that follow from the rest.
    virtual void verify(const Recording& /*recording*/, Tables& /*derived*/,
                        const Task& /*task*/) const {}

    // The rest are asked of every finished run, whether it had this system or not.

    [[nodiscard]] virtual bool resultsNeedFrames(const Scenario& /*scenario*/) const {
        return false;
    }
    [[nodiscard]] virtual bool leavesAnyoneBehind(const Recording& /*recording*/) const {
        return false;
    }
    virtual void addVerdict(const Recording& /*recording*/, VerdictText& /*verdict*/) const {}
    virtual void addJson(const Recording& /*recording*/, nlohmann::ordered_json& /*json*/) const {}
    /// The terminal and the report show it, unless the system has a view of its own.
    [[nodiscard]] virtual ResultSection section(const Recording& /*recording*/) const { return {}; }
    [[nodiscard]] virtual Tracks
    tracks(const std::shared_ptr<const Recording>& /*recording*/) const {
        return {};
    }
    [[nodiscard]] virtual std::vector<RunExport> exports() const { return {}; }
};

/// The list is in `core/systems/system_list.cpp`.
const std::vector<const SystemType*>& systemTypes();
/// One that is not built in. It must come before any run, and outlive them all.
void addSystemType(const SystemType& type);

} // namespace muster
