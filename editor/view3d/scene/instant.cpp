#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

const Figure* Instant::person(std::uint32_t id) const {
    const auto found = std::ranges::find(people, id, &Figure::id);
    return found != people.end() ? &*found : nullptr;
}

const Figure* Instant::chosenFigure() const {
    return overlays.chosen
               ? person(Figure::firstOfSetting + static_cast<std::uint32_t>(*overlays.chosen))
               : nullptr;
}

const TrafficSnapshot::Entry* Instant::vehicle(std::uint32_t id) const {
    const auto found = std::ranges::find(traffic.vehicles, id, &TrafficSnapshot::Entry::vehicle);
    return found != traffic.vehicles.end() ? &*found : nullptr;
}

} // namespace muster::view3d
