#pragma once

#include "core/driving/right_of_way.h"

namespace muster {

/// What the drivers of a run share.
struct Roadway {
    Roadway(const Street& street, const Scenery& scenery, const Chassis& largest,
            std::size_t vehicles)
        : atlas(street, scenery, largest), lanes(street.network.lanes.size()),
          rightOfWay(vehicles, atlas) {}

    [[nodiscard]] const Street& street() const { return atlas.street(); }
    [[nodiscard]] const RoadNetwork& network() const { return atlas.street().network; }
    [[nodiscard]] Light lightOf(const SignalTiming& signal, double time) const {
        return signal.lightAt(time);
    }

    Atlas atlas;
    LaneTraffic lanes;
    RightOfWay rightOfWay;
};

} // namespace muster
