#include "core/traffic/stalls.h"

namespace muster {

std::optional<Occupant> stallOn(std::uint32_t lane, const OrientedBox& outline,
                                const RoadNetwork& network, double reach) {
    const Polyline& line = network.lanes[lane].line;
    const double along = line.footOf(outline.centre).along;
    const Vec2 way = line.directionAt(along);
    const Vec2 local = turnedBack(outline.centre - line.at(along), way);
    const Vec2 half{outline.reachAlong(way), outline.reachAlong(leftOf(way))};
    if (std::abs(local.x) >= half.x || std::abs(local.y) >= half.y + reach) {
        return std::nullopt;
    }
    const double outwards = -network.kerbSide * local.y;
    return Occupant{along + local.x + half.x,
                    along + local.x - half.x,
                    0,
                    nobody,
                    Occupant::Kind::Stalled,
                    static_cast<float>(outwards - half.y),
                    static_cast<float>(outwards + half.y)};
}

void Stalls::add(std::uint32_t index, const MovingVehicle& vehicle, const RoadNetwork& network,
                 LaneTraffic& lanes) {
    constexpr double reach = 2;
    if (vehicle.speed() > standstill || network.lanes.empty()) {
        return;
    }
    Stall& stall = known_[index];
    if (!(distance(stall.position, vehicle.body.position) < 0.05)) {
        stall = {vehicle.body.position};
        for (const MovingVehicle* unit = &vehicle; unit != nullptr; unit = unit->trailer.get()) {
            const OrientedBox outline = unit->outline();
            for (const std::uint32_t lane : network.laneGrid.overlapping(outline.bounds())) {
                const int layer = network.roadOf(lane).layer;
                if (std::optional<Occupant> occupant = stallOn(lane, outline, network, reach);
                    occupant && vehicle.layers.meets({layer, layer})) {
                    occupant->vehicle = index;
                    stall.lanes.emplace_back(lane, *occupant);
                }
            }
        }
    }
    for (const auto& [lane, occupant] : stall.lanes) {
        lanes.add(lane, occupant);
    }
}

} // namespace muster
