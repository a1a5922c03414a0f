#include "core/roads/turn_lane.h"

#include "core/error.h"
#include "core/roads/lane_routes.h"
#include "core/roads/turn_lane_works.h"
#include "core/roads/widening.h"
#include "core/text.h"

namespace muster {

std::vector<Leg> TurnLane::exits(const RoadNetwork& network) const {
    constexpr double gentlest = 10 * radiansPerDegree;
    const std::vector<Leg> all = legsAfter(network, approach);
    if (all.size() < 2) {
        return {};
    }
    const auto turnTo = [&](Leg leg) { return turnBetween(network, approach, leg); };
    const Leg outermost = std::ranges::max(all, {}, [&](Leg leg) { return turnTo(leg) * sign(); });
    std::vector<Leg> served;
    std::ranges::copy_if(all, std::back_inserter(served), [&](Leg leg) {
        return wayOf(turnTo(leg)) == side || (leg == outermost && turnTo(leg) * sign() > gentlest);
    });
    return served;
}

std::optional<TurnLane> TurnLane::at(const RoadNetwork& network, Vec2 point) {
    constexpr double farthestBack = 100, farthestAside = 8;
    std::optional<TurnLane> best;
    double least = Box::far;
    for (const std::uint32_t index :
         network.laneGrid.overlapping(Box{point, point}.grown(6 * farthestAside))) {
        const Lane& lane = network.lanes[index];
        const Link& link = network.links[lane.leg.link];
        const Polyline::Foot foot = centreAlong(network, lane.leg).footOf(point);
        const double back = link.centre.length() - foot.along;
        const double off = std::max(0.0, std::abs(foot.aside) - link.road.carriageway() / 2);
        if (!network.junctionAfter(lane.leg) || link.isRoundabout || back <= 0 || foot.along <= 0 ||
            back > farthestBack || off > farthestAside || off + back / farthestBack >= least) {
            continue;
        }
        const double middle = network.kerbSide *
                              (link.road.carriageway() - 2 * link.road.cycleLane -
                               network.laneCount(lane.leg) * link.road.laneWidth) /
                              2;
        if (const TurnLane found{lane.leg, foot.aside > middle ? Route::Left : Route::Right};
            !found.exits(network).empty()) {
            best = found;
            least = off + back / farthestBack;
        }
    }
    return best;
}

Polyline TurnLane::middle(const Scenario& scenario, const RoadNetwork& network) const {
    const Widening widening(*this, scenario, network);
    const Polyline& beside =
        network.lanes[network.laneOf(approach, sign() == network.kerbSide ? 0 : mostLanesEachWay)]
            .line;
    const double from =
        widening.cut
            ? beside.footOf(centreAlong(network, approach).at(*widening.cut + widening.halfTaper))
                  .along
            : 0;
    return beside.slice(from, beside.length())
        .shiftedLeft(sign() * widening.road.laneWidth + widening.ownShift);
}

Patch TurnLane::patch(const Scenario& scenario, const RoadNetwork& network) const {
    const Link& link = network.links[approach.link];
    const Element& road = scenario.elements[link.element];
    if (road.locked) {
        throw InputError(Text::tr("That road is locked. Unlock it first."));
    }
    if (link.road.isSingleTrack() || road.points.front() == road.points.back()) {
        throw InputError(
            Text::tr("A turn lane cannot be added to a single-track road or a closed loop."));
    }
    if (network.laneCount(approach) == mostLanesEachWay) {
        throw InputError(Text::tr("That approach has as many lanes as a road can have."));
    }
    return builtTurnLane(*this, scenario, network);
}

} // namespace muster
