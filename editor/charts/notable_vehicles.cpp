#include "editor/charts/notable_vehicles.h"

#include "editor/layers/traffic_snapshot.h"

#include <numeric>

namespace muster {

std::vector<std::uint32_t> notableVehiclesOf(const Recording& recording,
                                             const TrafficEvents& events) {
    constexpr std::size_t mostOfMany = 4;
    const std::size_t count = vehicleElementsOf(recording).size();
    std::vector<std::uint32_t> found;
    const auto add = [&found](std::uint32_t vehicle) {
        if (found.size() < mostOfMany && std::ranges::count(found, vehicle) == 0) {
            found.push_back(vehicle);
        }
    };
    const auto addWorstFirst = [&add](auto incidents, const auto& mildness) {
        std::ranges::stable_sort(incidents, {}, mildness);
        for (const auto& incident : incidents) {
            for (const Party party : incident.parties) {
                if (party.type == Party::Type::Vehicle) {
                    add(party.index);
                }
            }
        }
    };
    for (const Intervention& each : recording.scenario().settings.interventions) {
        if (each.isForDriver()) {
            add(recording.scenario().vehicleNamed(each.target()).value_or(0));
        }
    }
    addWorstFirst(events.impacts, [](const Impact& impact) { return -impact.closingSpeed; });
    if (found.empty()) {
        std::vector<NearMiss> conflicts = events.nearMisses;
        std::erase_if(conflicts, std::not_fn(&NearMiss::isConflict));
        addWorstFirst(conflicts, &NearMiss::timeToCollision);
    }
    if (found.empty() && recording.outcome() != nullptr) {
        std::vector<MovementUse> uses = recording.whole(tables::movementUses);
        std::ranges::stable_sort(uses, std::greater{}, &MovementUse::delay);
        for (const MovementUse& use : uses) {
            add(use.vehicle);
        }
    }
    if (found.empty() || count <= fewVehicles) {
        found.resize(count <= fewVehicles ? count : mostOfMany);
        std::iota(found.begin(), found.end(), 0U);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace muster
