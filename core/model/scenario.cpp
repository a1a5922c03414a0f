#include "core/model/scenario.h"

namespace muster {

Box Scenario::bounds() const {
    Box box;
    for (const Element& element : elements) {
        box.include(element.isAnnotation() ? Box{} : element.bounds());
        if (const auto* vehicle = element.as<Vehicle>()) {
            box.include(Box::around(vehicle->path));
            box.include(Box::around(vehicle->destination));
        }
    }
    return box;
}

Box Scenario::drawnBounds() const {
    Box box = bounds();
    for (const Element& element : elements) {
        box.include(element.isAnnotation() && !element.hidden ? element.bounds() : Box{});
        box.include(element.is<Rod>() ? Box{element.ends().a, element.ends().a}.grown(
                                            1.1 * element.ends().length())
                                      : Box{});
    }
    return box;
}

bool Scenario::runsLike(const Scenario& other) const {
    Settings retitled = settings;
    retitled.title = other.settings.title;
    retitled.availableTime = other.settings.availableTime;
    const auto [own, others] =
        std::ranges::mismatch(elements, other.elements, [](const Element& a, const Element& b) {
            return (a.isAnnotation() && b.isAnnotation()) || a.actsLike(b);
        });
    return retitled == other.settings &&
           std::all_of(own, elements.end(), std::mem_fn(&Element::isAnnotation)) &&
           std::all_of(others, other.elements.end(), std::mem_fn(&Element::isAnnotation));
}

std::int64_t Scenario::headcount() const {
    std::int64_t total = 0;
    for (const Element& element : elements) {
        total += element.headcount();
    }
    return total;
}

std::vector<std::uint32_t> Scenario::vehicleElements() const {
    std::vector<std::uint32_t> found = indicesOf<Vehicle>();
    // `checkModel` refuses more.
    if (vehiclesFromSources() <= limits::sourcedVehicles) {
        for (const std::uint32_t source : indicesOf<TrafficSource>()) {
            found.insert(found.end(),
                         elements[source].as<TrafficSource>()->count(settings.duration), source);
        }
    }
    return found;
}

std::size_t Scenario::vehiclesFromSources() const {
    std::size_t total = 0;
    for (const std::uint32_t source : indicesOf<TrafficSource>()) {
        total += elements[source].as<TrafficSource>()->count(settings.duration);
    }
    return total;
}

Vec2 Scenario::localOrigin() const {
    const Vec2 centre = bounds().centre();
    return {std::floor(centre.x + 0.501), std::floor(centre.y + 0.501)};
}

Scenario Scenario::relativeTo(Vec2 origin) const {
    Scenario local{settings, {}};
    local.elements.reserve(elements.size());
    for (const Element& element : elements) {
        local.elements.push_back(element.moved(Vec2{} - origin));
    }
    return local;
}

} // namespace muster
