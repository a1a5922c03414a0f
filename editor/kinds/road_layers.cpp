#include "editor/kinds/road_layers.h"

#include "core/model/kinds/connection.h"
#include "core/roads/connections.h"
#include "core/roads/lane_routes.h"
#include "core/systems/crowd/crowd_record.h"

#include <set>

namespace muster {
namespace {

bool hasCentreLine(const Road& road) {
    return road.lanesBackward > 0 && road.median == 0 && !road.isSingleTrack();
}

/// The centre line runs on where a road only changes its width.
void markTaper(RoadMarkings& markings, const RoadNetwork& network, const Junction& junction) {
    constexpr double shortest = 5;
    std::vector<Pose> ends;
    for (const auto& [outwards, mouth] : junction.arms) {
        if (const Link& link = network.links[outwards.link]; hasCentreLine(link.road)) {
            const double aside = dividerOffset(network, link) * (outwards.forward ? 1 : -1);
            ends.push_back({mouth.position + leftOf(mouth.forward) * aside, mouth.forward});
        }
    }
    if (junction.arms.size() == 2 && ends.size() == 2 &&
        distance(ends[0].position, ends[1].position) > shortest) {
        markings.solidLines.push_back(
            bendBetween({ends[0].position, ends[0].forward * -1}, ends[1]).points());
    }
}

/// Markings keep clear of crossings.
void markLanes(RoadMarkings& markings, const Street& street, const Link& link) {
    const RoadNetwork& network = street.network;
    std::vector<std::pair<double, double>> gaps{{link.centre.length(), Box::far}};
    for (const std::uint32_t index :
         street.crosswalkGrid.overlapping(Box::around(link.centre.points()))) {
        const OrientedBox& area = street.crosswalks[index].area;
        for (const double along : link.centre.crossingsOf(street.crosswalks[index].middle())) {
            gaps.emplace_back(along - area.half.y - 1, along + area.half.y + 1);
        }
    }
    std::ranges::sort(gaps);
    double from = 0;
    for (const auto& [to, next] : gaps) {
        if (to > from + 1) {
            const Polyline stretch = link.centre.slice(from, to);
            for (const auto& [lanes, side] :
                 {std::pair(link.road.lanesForward, network.kerbSide),
                  std::pair(link.road.lanesBackward, -network.kerbSide)}) {
                const double edge = link.road.carriageway() / 2 - link.road.cycleLane;
                if (link.road.cycleLane > 0 && lanes > 0) {
                    markings.solidLines.push_back(stretch.shiftedLeft(side * edge).points());
                    markings.cycleLanes.emplace_back(
                        stretch.shiftedLeft(side * (edge + link.road.cycleLane / 2)),
                        link.road.cycleLane);
                }
                for (int lane = 1; lane < lanes; ++lane) {
                    markings.dashedLines.push_back(
                        stretch.shiftedLeft(side * (edge - lane * link.road.laneWidth)).points());
                }
            }
            if (hasCentreLine(link.road)) {
                (link.road.lanesForward + link.road.lanesBackward > 2 ? markings.solidLines
                                                                      : markings.dashedLines)
                    .push_back(stretch.shiftedLeft(dividerOffset(network, link)).points());
            }
        }
        from = std::max(from, next);
    }
}

/// Some way before the lane's end, and clear of crossings.
Pose footOfArrows(const Street& street, const Lane& lane) {
    constexpr double arrowSetback = 13;
    double along = std::max(lane.line.length() - arrowSetback, lane.line.length() / 2 - 2);
    for (const std::uint32_t found : street.crosswalkGrid.overlapping(
             Box::around({lane.line.at(along), lane.line.at(along + 4)}))) {
        const OrientedBox& area = street.crosswalks[found].area;
        along = area.grown(2).contains(lane.line.at(along + 2))
                    ? lane.line.footOf(area.centre).along - area.half.y - 7
                    : along;
    }
    return {lane.line.at(along), lane.line.directionAt(along + 1.5)};
}

void addLaneArrow(RoadMarkings& markings, const Pose& foot, Route way) {
    const auto placed = [&](Vec2 local) { return foot.position + turned(local, foot.forward); };
    const double side = way == Route::Left ? 1 : -1;
    const Points stem = way == Route::Straight ? Points{{0, 0}, {2.6, 0}}
                                               : Points{{0, 0}, {1.3, 0}, {1.8, 0.5 * side}};
    const Vec2 forward = unit(stem.back() - stem[stem.size() - 2]);
    std::ranges::transform(stem, std::back_inserter(markings.solidLines.emplace_back()), placed);
    markings.arrowHeads.push_back({placed(stem.back() + leftOf(forward) * 0.33),
                                   placed(stem.back() - leftOf(forward) * 0.33),
                                   placed(stem.back() + forward)});
}

/// Drivers need arrows where they must choose a lane, or may not take every turn. Elsewhere, only
/// a one-way road has one.
void markTurns(RoadMarkings& markings, const Street& street, const Lane& lane, bool hasBan) {
    const RoadNetwork& network = street.network;
    const Link& link = network.links[lane.leg.link];
    if (lane.line.length() <= 8 || link.isRoundabout) {
        return;
    }
    const std::optional<std::uint32_t> ahead = network.junctionAfter(lane.leg);
    std::set<Route> ways;
    const bool isOneWay = link.road.lanesBackward == 0;
    if (ahead && network.junctions[*ahead].arms.size() > 2 &&
        (hasBan || isOneWay || network.laneCount(lane.leg) > 1)) {
        for (const std::uint32_t next : lane.next) {
            ways.insert(wayOf(turnBetween(network, lane.leg, network.lanes[next].leg)));
        }
    } else if (isOneWay) {
        ways = {Route::Straight};
    }
    for (const Route way : ways) {
        addLaneArrow(markings, footOfArrows(street, lane), way);
    }
}

std::set<Leg> legsWithBans(const RoadNetwork& network, const Scenario& scenario) {
    std::set<Leg> legs;
    for (const std::uint32_t index : scenario.indicesOf<Connection>()) {
        const Element& element = scenario.elements[index];
        if (const auto lanes = lanesJoinedBy(element.ends(), network);
            lanes && !element.as<Connection>()->allowed) {
            legs.insert(network.lanes[lanes->front()].leg);
        }
    }
    return legs;
}

/// Where a bridge or a tunnel meets the ground, it is the ground's.
int layerOfJunction(const Junction& junction) {
    return std::clamp(0, junction.lowestLayer, junction.highestLayer);
}

/// Their ends splay out where the layer ends, as on a map.
void addParapets(RoadLayer& layer, const RoadNetwork& network, const Link& link) {
    const auto endsAt = [&](std::optional<std::uint32_t> junction) {
        return !junction || layerOfJunction(network.junctions[*junction]) != link.road.layer;
    };
    for (const double side : {-1.0, 1.0}) {
        const Polyline edge =
            link.centre.shiftedLeft(side * (link.road.carriageway() / 2 + link.road.footway));
        Points points = edge.points();
        if (endsAt(link.startJunction)) {
            points.insert(points.begin(),
                          points.front() + turned({-1.5, 1.5 * side}, edge.directionAt(0)));
        }
        if (endsAt(link.endJunction)) {
            points.push_back(points.back() +
                             turned({1.5, 1.5 * side}, edge.directionAt(edge.length())));
        }
        layer.edges.push_back(std::move(points));
    }
}

void addLayerSurfaces(std::map<int, RoadLayer>& layers, const RoadNetwork& network) {
    RoadSurface whole = RoadSurface::of(network);
    if (layers.size() == 1) {
        layers.begin()->second.surface = std::move(whole);
        return;
    }
    for (auto& [number, layer] : layers) {
        RoadNetwork part;
        part.kerbSide = network.kerbSide;
        std::ranges::copy_if(network.links, std::back_inserter(part.links),
                             [own = number](const Link& link) { return link.road.layer == own; });
        layer.surface = RoadSurface::of(part);
    }
    // The outlines of the junctions come last.
    const std::size_t count = network.junctions.size();
    for (std::size_t i = 0; i < count; ++i) {
        RoadSurface& surface = layers[layerOfJunction(network.junctions[i])].surface;
        surface.paved.push_back(std::span(whole.paved).last(count)[i]);
        surface.carriageways.push_back(std::span(whole.carriageways).last(count)[i]);
    }
}

} // namespace

std::map<int, RoadLayer> roadLayersOf(const Street& street, const Scenario& scenario) {
    const RoadNetwork& network = street.network;
    std::map<int, RoadLayer> layers;
    for (const Link& link : network.links) {
        markLanes(layers[link.road.layer].markings, street, link);
        if (link.road.layer != 0) {
            addParapets(layers[link.road.layer], network, link);
        }
    }
    for (const Junction& junction : network.junctions) {
        markTaper(layers[layerOfJunction(junction)].markings, network, junction);
    }
    addLayerSurfaces(layers, network);
    const std::set<Leg> banned = legsWithBans(network, scenario);
    for (const Lane& lane : network.trafficLanes()) {
        markTurns(layers[network.links[lane.leg.link].road.layer].markings, street, lane,
                  banned.contains(lane.leg));
        for (const std::uint32_t next : lane.next) {
            layers[layerOfJunction(network.junctions[*network.junctionAfter(lane.leg)])]
                .turningPaths.push_back(
                    bendBetween(lane.end(), network.lanes[next].start()).points());
        }
    }
    return layers;
}

} // namespace muster
