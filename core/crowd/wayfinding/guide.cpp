#include "core/crowd/wayfinding/guide.h"

#include "core/crowd/wall_contact.h"

namespace muster {

bool Guide::isShortCut(const Segment& way, std::span<const std::uint32_t> places,
                       const Gait& gait) const {
    // With less room, a local route uses the width of a gap better.
    constexpr double room = 0.45;
    if (!terrain_.grid.isClear(way, room)) {
        return false;
    }
    if (terrain_.smoke.isEmpty() && terrain_.site.trafficCells.empty()) {
        return true;
    }
    double planned = 0;
    for (std::size_t i = 1; i < places.size(); ++i) {
        planned += terrain_.tollAt(graph_.places()[places[i]].cell, gait) *
                   distance(graph_.positionOf(places[i - 1]), graph_.positionOf(places[i]));
    }
    const int strides = static_cast<int>(2 * way.length()) + 1;
    double toll = 0;
    for (int i = 1; i <= strides; ++i) {
        toll += terrain_.tollAt(terrain_.grid.tiles().indexOf(CellCoord::containing(
                                    way.at(static_cast<double>(i) / strides))),
                                gait) *
                way.length() / strides;
    }
    return toll <= 1.1 * planned + 1;
}

/// The graph and the grid may disagree on which side of an obstacle is shorter. So nobody is turned
/// round before they have reached the place that they were led to.
Lead Guide::along(std::span<const std::uint32_t> places, Vec2 position, const Gait& gait,
                  const Line* exit, const Lead& before) {
    Lead lead = afresh(places, position, gait, exit);
    const CellIndex cell = terrain_.grid.groundAt(position);
    const Vec2 inPlan =
        position - terrain_.site.sheets[graph_.places()[places.front()].sheet].offset;
    const Vec2 way =
        lead.route ? lead.route->directionAt(cell) : unit(lead.aim.value_or(inPlan) - inPlan);
    return before.route && dot(before.route->directionAt(cell), way) < 0 ? before : lead;
}

Lead Guide::afresh(std::span<const std::uint32_t> places, Vec2 position, const Gait& gait,
                   const Line* exit) {
    constexpr double nearestAim = 2.4;
    const auto placeAt = [&](std::size_t index) -> const WayGraph::Place& {
        return graph_.places()[places[index]];
    };
    const Vec2 offset = terrain_.site.sheets[placeAt(0).sheet].offset;
    if (places.size() == 1) {
        const bool isAtExit = exit != nullptr && exit->sheet == placeAt(0).sheet;
        return {.aim = isAtExit
                           ? position - offset + directionOver(exit->ends, position) * nearestAim
                           : placeAt(0).inPlan};
    }
    std::size_t farthest = 0;
    while (farthest + 1 < places.size() && placeAt(farthest + 1).sheet == placeAt(0).sheet) {
        ++farthest;
    }
    for (; farthest > 0 && distance(position, graph_.positionOf(places[farthest])) > nearestAim;
         farthest = farthest * 2 / 3) {
        if (isShortCut({position, graph_.positionOf(places[farthest])}, places.first(farthest + 1),
                       gait)) {
            return {.aim = placeAt(farthest).inPlan};
        }
    }
    std::size_t target = 1;
    for (double metres = distance(position - offset, placeAt(1).inPlan);
         (metres < nearestAim || target < 2) && target + 1 < places.size(); ++target) {
        metres += distance(placeAt(target).inPlan, placeAt(target + 1).inPlan);
    }
    const CellIndex cell = terrain_.grid.groundAt(position);
    for (; target > 0; --target) {
        if (std::shared_ptr<const LocalRoute> route = local_.towards(places[target]);
            route->directionAt(cell) != Vec2{}) {
            return {std::move(route), placeAt(target).inPlan};
        }
    }
    return {.aim = placeAt(1).inPlan};
}

} // namespace muster
