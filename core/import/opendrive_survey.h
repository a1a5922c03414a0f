#pragma once

#include "core/import/opendrive_lanes.h"
#include "core/import/opendrive_line.h"

namespace muster::opendrive {

/// A road, measured at short and even steps.
struct SurveyedRoad {
    /// What holds for one step.
    struct Station {
        double from = 0, to = 0;
        /// The middle of the carriageway.
        Vec2 place;
        double height = 0;
        Strip carriageway;
        /// Towards greater `s`, and back.
        std::array<std::size_t, 2> lanes{};
        double speedLimit = 0;
        int layer = 0;

        [[nodiscard]] double s() const { return (from + to) / 2; }
    };

    const RoadRecord* record = nullptr;
    ReferenceLine line;
    std::vector<Station> stations{};

    /// In the map's order. Throws InputError for a road that has no usable shape.
    static std::vector<SurveyedRoad> allOf(const Map& map, const Task& task);
};

} // namespace muster::opendrive
