#pragma once

#include "editor/maps/painted_map.h"
#include "editor/playback/run_reader.h"

namespace muster {

/// What lies over a plan at one moment of a run. By default, nothing.
struct Snapshot {
    double time = 0;
    std::vector<PersonMark> people{};
    TrafficSnapshot traffic{};
    std::optional<Legend> legend{};
    QString caption{};
    /// Its legend takes the place of the people's.
    std::shared_ptr<const PaintedMap> map{};
    /// Lines that vehicles have taken, and their outlines at other times.
    std::vector<std::pair<Points, QColor>> trails{};
    std::vector<VehicleMark> ghosts{};
    bool hasTags = true;
    BodySnapshot bodies{};
    Overlays overlays{};

    static Snapshot atStartOf(const Scenario& scenario) {
        return {.traffic = TrafficSnapshot::atStartOf(scenario),
                .bodies = BodySnapshot::atStartOf(scenario),
                .overlays = Overlays::atStartOf(scenario)};
    }

    void shift(Vec2 offset);
};

/// Reads moments of what a recording holds so far.
class SnapshotReader {
public:
    explicit SnapshotReader(const std::shared_ptr<const Recording>& recording);

    /// The time is held to what exists.
    Snapshot at(double time, ColourBy by);
    [[nodiscard]] const Tally& tally() const { return reader_.tally(); }

private:
    std::shared_ptr<const Recording> recording_;
    RunReader reader_;
};

} // namespace muster
