#pragma once

#include "core/driving/right_of_way.h"
#include "core/driving/signal_control.h"

namespace muster {

/// What the drivers of a run share.
struct Roadway {
    Roadway(const Scenario& scenario, const Street& street, const Scenery& scenery,
            const Chassis& largest, std::size_t vehicles)
        : atlas(street, scenery, largest), lanes(street.network.lanes.size()),
          rightOfWay(vehicles, atlas), signals(scenario, street) {}

    [[nodiscard]] const Street& street() const { return atlas.street(); }
    [[nodiscard]] const RoadNetwork& network() const { return atlas.street().network; }
    [[nodiscard]] Light lightOf(const SignalTiming& signal, double ago = 0) const {
        return signals.clock().lightOf(signal, ago);
    }

    Atlas atlas;
    LaneTraffic lanes;
    RightOfWay rightOfWay;
    SignalControl signals;
};

} // namespace muster
