#pragma once

#include "core/import/opendrive_map.h"
#include "core/model/kinds/road.h"

namespace muster::opendrive {

/// Where a lane lies across its road, in `t`.
struct Strip {
    double right = 0, left = 0;

    [[nodiscard]] double middle() const { return (right + left) / 2; }
    [[nodiscard]] double width() const { return left - right; }
};

/// The index of the lane section.
std::size_t sectionAt(const RoadRecord& road, double s);

/// By the lanes' ids.
std::map<int, Strip> stripsAt(const RoadRecord& road, std::size_t section, double s);

/// Whether vehicles use the lane towards greater `s`, or towards smaller.
bool leads(const RoadRecord& road, int id, const LaneRecord& lane, bool forward);

/// A road's lanes at one place.
struct CrossSection {
    std::size_t section = 0;
    /// The ids of those that are wide enough to drive in, from the kerb inwards: first towards
    /// greater `s`, and then back.
    std::array<std::vector<int>, 2> lanes{};
    /// From kerb to kerb. With no lane to drive in, all that the road has.
    Strip carriageway{};
    double median = 0;
    double footway = 0;
    double speedLimit = 0;

    static CrossSection of(const RoadRecord& road, double s);

    [[nodiscard]] bool isDriven() const { return !lanes[0].empty() || !lanes[1].empty(); }
    /// Its lanes all run against the reference line, so that its road must be turned round.
    [[nodiscard]] bool isReversed() const { return lanes[0].empty() && !lanes[1].empty(); }
    [[nodiscard]] Road asRoad() const;
};

} // namespace muster::opendrive
