// Moves the vehicles that are on their tyres, alone or in contact.
#include "core/geometry/clusters.h"
#include "core/traffic/close_group.h"
#include "core/traffic/traffic_model.h"

namespace muster {
namespace {

/// All that it can cover in a tick, if nothing hits it.
double marginOf(const MovingVehicle& vehicle) {
    return vehicle.topSpeed() * crash::tickTime + 2 * crash::contactMargin;
}

} // namespace

/// Neighbours are found afresh only when a vehicle is about to leave the room that it was given.
bool TrafficModel::allHaveRoom() const {
    return std::ranges::equal(
        onTyres_, rooms_.boxes(), [this](std::uint32_t unit, const Box& room) {
            const Box needed = unitAt(unit).outline().bounds().grown(marginOf(unitAt(unit)));
            return unitAt(unit).isAbsent() ||
                   (room.contains(needed.min) && room.contains(needed.max));
        });
}

void TrafficModel::findNeighbours() {
    constexpr double roomTime = 0.25, roomsCell = 20;
    std::vector<Box> rooms;
    surroundings_.clear();
    for (const std::uint32_t index : onTyres_) {
        const MovingVehicle& vehicle = unitAt(index);
        Box room = vehicle.outline().bounds();
        room.include(vehicle.outline().moved(vehicle.body.velocity * roomTime).bounds());
        rooms.push_back(vehicle.isAbsent() ? Box{} : room.grown(marginOf(vehicle) + 0.5));
        surroundings_.push_back(vehicle.layers.isGround() ? scenery_.around(rooms.back())
                                                          : Scenery::Nearby{});
    }
    rooms_ = BoxGrid(std::move(rooms), roomsCell);
    neighbours_ = rooms_.pairs();
}

void TrafficModel::moveAlone(std::uint32_t unit) {
    if (fleet().isTrailer(unit)) {
        return;
    }
    if (MovingVehicle& vehicle = vehicles_[unit]; vehicle.isStill()) {
        vehicle.comeToRest();
    } else {
        vehicle.travel(ground_, time());
    }
}

void TrafficModel::moveVehicles() {
    if (onTyres_.empty()) {
        return;
    }
    if (!allHaveRoom()) {
        findNeighbours();
    }
    const Fleet all = fleet();
    const auto isThere = [&](std::uint32_t room) {
        return !all.vehicleOf(onTyres_[room]).isAbsent();
    };
    Clusters clusters(onTyres_.size());
    std::vector<bool> isClose(onTyres_.size());
    std::vector<BoxGrid::Pair> closePairs;
    for (const auto& [first, second] : neighbours_) {
        const MovingVehicle& a = all[onTyres_[first]];
        const MovingVehicle& b = all[onTyres_[second]];
        if (isThere(first) && isThere(second) && a.trailer.get() != &b &&
            a.layers.meets(b.layers) &&
            separation(a.outline(), b.outline()) < marginOf(a) + marginOf(b)) {
            clusters.join(first, second);
            closePairs.emplace_back(first, second);
            isClose[first] = isClose[second] = true;
        }
    }
    for (std::uint32_t room = 0; room < onTyres_.size(); ++room) {
        const MovingVehicle& vehicle = all[onTyres_[room]];
        const Scenery::Nearby& nearby = surroundings_[room];
        isClose[room] =
            isClose[room] || vehicle.isDeforming ||
            (!nearby.isEmpty() && nearby.touches(vehicle.outline().grown(marginOf(vehicle))));
        if (all.isTrailer(onTyres_[room])) {
            const auto tractor = static_cast<std::uint32_t>(
                std::ranges::lower_bound(onTyres_, all.indexOf(onTyres_[room])) - onTyres_.begin());
            clusters.join(room, tractor);
            isClose[room] = isClose[tractor] = isClose[room] || isClose[tractor];
        }
    }
    std::map<std::uint32_t, CloseGroup> groups;
    for (std::uint32_t room = 0; room < onTyres_.size(); ++room) {
        if (isThere(room) && isClose[room]) {
            groups.try_emplace(clusters.groupOf(room), all, scenery_, ground_, rails_, impacts_)
                .first->second.add(onTyres_[room]);
        } else if (isThere(room)) {
            moveAlone(onTyres_[room]);
        }
    }
    for (const BoxGrid::Pair& pair : closePairs) {
        groups.at(clusters.groupOf(pair.first))
            .addPair({onTyres_[pair.first], onTyres_[pair.second]});
    }
    for (auto& [first, group] : groups) {
        group.advance(time(), resolution_.stepDivisor);
    }
    for (const std::array<Party, 2>& parties : impacts_.takeStarts()) {
        nearMisses_.excuse(parties, time());
    }
    for (const std::uint32_t unit : onTyres_) {
        all[unit].noteMove(time() + crash::tickTime, events_.skidMarks);
        casualties_.followRider(all[unit], unit);
    }
}

} // namespace muster
