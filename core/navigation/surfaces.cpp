#include "core/navigation/surfaces.h"

#include "core/error.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/loose_body.h"

#include <map>

namespace muster {
namespace {

/// In rows, because long strips of people fill the vectors of the force kernel best.
void spreadOut(std::vector<Surface>& surfaces) {
    constexpr double gap = 4;
    double area = 0;
    for (const Surface& surface : surfaces) {
        area += (surface.bounds.size().x + gap) * (surface.bounds.size().y + gap);
    }
    const double rowWidth = std::max(400.0, std::sqrt(area));
    const Vec2 corner = surfaces.front().bounds.min;
    Box all = surfaces.front().bounds;
    Vec2 next{all.max.x + gap, corner.y};
    for (Surface& surface : std::span(surfaces).subspan(1)) {
        if (next.x - corner.x + surface.bounds.size().x > rowWidth) {
            next = {corner.x, all.max.y + gap};
        }
        surface.offset = {std::ceil(next.x - surface.bounds.min.x),
                          std::ceil(next.y - surface.bounds.min.y)};
        surface.bounds = {surface.bounds.min + surface.offset, surface.bounds.max + surface.offset};
        all.include(surface.bounds);
        next.x = surface.bounds.max.x + gap;
    }
    if (surfaces.size() > 1 && all.longerSide() > limits::extent) {
        throw InputError(Text::tr("When laid out side by side for the simulation, the levels and "
                                  "stairs span more than the limit of %1 m.")
                             .arg(plainNumber(limits::extent)));
    }
}

} // namespace

std::vector<Surface> layOutSurfaces(const Scenario& scenario) {
    std::map<int, Box> levels;
    for (const Element& element : scenario.elements) {
        if (!element.isAnnotation()) {
            levels[element.level].include(element.bounds());
        }
    }
    std::vector<Surface> flights;
    for (const std::uint32_t index : scenario.indicesOf<Flight>()) {
        const Element& flight = scenario.elements[index];
        if (const auto top = levels.find(flight.topLevel()); top != levels.end()) {
            top->second.include(flight.bounds());
            constexpr double roomForGhosts = 2;
            const Flight& details = *flight.as<Flight>();
            flights.push_back(
                {flight.level,
                 {},
                 flight.bounds().grown(roomForGhosts),
                 Surface::Slope{index, FlightShape::of(flight), flight.topLevel(),
                                gradientOf(flight, scenario.settings), flight.is<Stair>(),
                                isStepFree(flight, scenario.settings),
                                details.turn == Turn::Straight
                                    ? details.width
                                    : std::min(details.width, details.landingDepth())}});
        }
    }
    if (scenario.hasTraffic() || scenario.has<LooseBody>()) {
        levels[0].include(scenario.bounds());
    }
    std::vector<Surface> surfaces;
    for (const auto& [level, bounds] : levels) {
        surfaces.insert(level == 0 ? surfaces.begin() : surfaces.end(),
                        {level, {}, bounds.grown(groundsMargin)});
    }
    surfaces.insert(surfaces.end(), flights.begin(), flights.end());
    if (!surfaces.empty()) {
        spreadOut(surfaces);
    }
    return surfaces;
}

} // namespace muster
