#include "core/traffic/lookout.h"

#include "core/traffic/cab_view.h"

namespace muster {

Lookout::Lookout(const std::vector<Mover>& movers, std::vector<Box> areas, const Scenery& scenery,
                 TrafficSide side)
    : movers_(movers), scenery_(scenery), side_(side), neighbours_(areas.size()) {
    constexpr double cellWidth = 80;
    grid_ = BoxGrid(std::move(areas), cellWidth);
    for (std::uint32_t index = 0; index < movers_.size(); ++index) {
        const Mover& own = movers_[index];
        const bool isVehicle = index < vehicleCount();
        for (const std::uint32_t vehicle :
             own.isOrderly ? std::vector<std::uint32_t>{}
                           : grid_.overlapping(isVehicle ? grid_[index] : own.reach())) {
            const Mover& other = movers_[vehicle];
            if (!own.layers.meets(other.layers) || (!other.isOrderly && vehicle >= index)) {
                continue;
            }
            const std::optional<double> time = timeToCollision(other, own);
            neighbours_[vehicle].push_back({index, time});
            if (isVehicle) {
                neighbours_[index].push_back({vehicle, time});
            }
        }
    }
}

bool Lookout::sees(std::uint32_t vehicle, std::uint32_t mover) const {
    constexpr double eyeBehindBumper = 2;
    const OrientedBox& own = movers_[vehicle].outline;
    const OrientedBox& other = movers_[mover].outline;
    const Vec2 eye = own.toWorld({std::max(0.0, own.half.x - eyeBehindBumper), 0});
    const Vehicle* settings = movers_[vehicle].vehicle;
    if (const Mover& low = movers_[mover];
        settings != nullptr && isHeavy(settings->vehicleClass) &&
        (low.vehicle == nullptr || isTwoWheeler(low.vehicle->vehicleClass))) {
        const Vec2 toCentre{VehicleSpec::of(*settings).cgToFront - own.half.x, 0};
        if (!CabView(*settings, side_).sees(own.toLocal(other.centre) + toCentre)) {
            return false;
        }
    }
    const auto shows = [&](Vec2 point) {
        const Segment line{eye, point};
        const OrientedBox ray = OrientedBox::along(line, 0);
        return !scenery_.hides(line) &&
               std::ranges::none_of(grid_.overlapping(ray.bounds()), [&](std::uint32_t third) {
                   return third != vehicle && third != mover &&
                          movers_[third].layers.meets(movers_[vehicle].layers) &&
                          movers_[third].separationFrom({{}, ray, {}}) < 0;
               });
    };
    return shows(other.centre) || std::ranges::any_of(other.corners(), shows);
}

} // namespace muster
