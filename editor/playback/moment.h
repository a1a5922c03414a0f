#pragma once

#include "editor/maps/painted_map.h"
#include "editor/playback/run_reader.h"

namespace muster {

/// What lies over a plan at one moment of a run. By default, nothing.
struct Moment {
    double time = 0;
    std::vector<PersonMark> people{};
    TrafficMoment traffic{};
    std::optional<Legend> legend{};
    QString caption{};
    /// Its legend takes the place of the people's.
    std::shared_ptr<const PaintedMap> map{};
    /// Lines that vehicles have taken, and their outlines at other times.
    std::vector<std::pair<Points, QColor>> trails{};
    std::vector<VehicleMark> ghosts{};
    bool hasTags = true;
    BodyMoment bodies{};
    Overlays overlays{};

    static Moment atStartOf(const Scenario& scenario) {
        return {.traffic = TrafficMoment::atStartOf(scenario),
                .bodies = BodyMoment::atStartOf(scenario),
                .overlays = Overlays::atStartOf(scenario)};
    }

    void shift(Vec2 offset);
};

/// Reads moments of what a recording holds so far.
class MomentReader {
public:
    explicit MomentReader(const std::shared_ptr<const Recording>& recording);

    /// The time is held to what exists.
    Moment at(double time, ColourBy by);
    [[nodiscard]] const Tally& tally() const { return reader_.tally(); }

private:
    std::shared_ptr<const Recording> recording_;
    RunReader reader_;
};

} // namespace muster
