#include "core/navigation/sheets.h"

#include "core/error.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/loose_body.h"

#include <map>

namespace muster {
namespace {

/// In rows, because long strips of people fill the vectors of the force kernel best.
void spreadOut(std::vector<Sheet>& sheets) {
    constexpr double gap = 4;
    double area = 0;
    for (const Sheet& sheet : sheets) {
        area += (sheet.bounds.size().x + gap) * (sheet.bounds.size().y + gap);
    }
    const double rowWidth = std::max(400.0, std::sqrt(area));
    const Vec2 corner = sheets.front().bounds.min;
    Box all = sheets.front().bounds;
    Vec2 next{all.max.x + gap, corner.y};
    for (Sheet& sheet : std::span(sheets).subspan(1)) {
        if (next.x - corner.x + sheet.bounds.size().x > rowWidth) {
            next = {corner.x, all.max.y + gap};
        }
        sheet.offset = {std::ceil(next.x - sheet.bounds.min.x),
                        std::ceil(next.y - sheet.bounds.min.y)};
        sheet.bounds = {sheet.bounds.min + sheet.offset, sheet.bounds.max + sheet.offset};
        all.include(sheet.bounds);
        next.x = sheet.bounds.max.x + gap;
    }
    if (sheets.size() > 1 && all.longerSide() > limits::extent) {
        throw InputError(
            Text::tr(
                "Side by side, the levels and stairs take up more than %1 m, which is the limit.")
                .arg(plainNumber(limits::extent)));
    }
}

} // namespace

std::vector<Sheet> layOutSheets(const Scenario& scenario) {
    std::map<int, Box> levels;
    for (const Element& element : scenario.elements) {
        if (!element.isAnnotation()) {
            levels[element.level].include(element.bounds());
        }
    }
    std::vector<Sheet> flights;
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
                 Sheet::Slope{index, FlightShape::of(flight), flight.topLevel(),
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
    std::vector<Sheet> sheets;
    for (const auto& [level, bounds] : levels) {
        sheets.insert(level == 0 ? sheets.begin() : sheets.end(),
                      {level, {}, bounds.grown(groundsMargin)});
    }
    sheets.insert(sheets.end(), flights.begin(), flights.end());
    if (!sheets.empty()) {
        spreadOut(sheets);
    }
    return sheets;
}

} // namespace muster
