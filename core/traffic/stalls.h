#pragma once

#include "core/driving/lane_traffic.h"
#include "core/roads/road_network.h"
#include "core/traffic/moving_vehicle.h"

#include <map>

namespace muster {

/// Something that stands no farther than `reach` from the middle of a lane, as that lane has it.
std::optional<Occupant> stallOn(std::uint32_t lane, const OrientedBox& outline,
                                const RoadNetwork& network, double reach);

/// The lanes that parked and wrecked vehicles stand on.
class Stalls {
public:
    /// For one that nobody drives. It counts once it has all but stopped.
    void add(std::uint32_t index, const MovingVehicle& vehicle, const RoadNetwork& network,
             LaneTraffic& lanes);

private:
    struct Stall {
        Vec2 position{Box::far, Box::far};
        std::vector<std::pair<std::uint32_t, Occupant>> lanes{};
    };

    std::map<std::uint32_t, Stall> known_;
};

} // namespace muster
