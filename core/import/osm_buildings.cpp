#include "core/import/osm_buildings.h"

#include "core/geometry/polygon.h"
#include "core/geometry/region.h"
#include "core/import/line_cleanup.h"
#include "core/import/line_index.h"
#include "core/import/osm_values.h"
#include "core/roads/road_surface.h"

namespace muster {
namespace {

bool standsOnTheGround(const OsmMap::Tags& tags) {
    constexpr double headroom = 2.5;
    return !QStringList{"no", "roof", "carport", "bridge"}.contains(tags.value("building", "no")) &&
           !tags.value("layer").startsWith('-') && tags.value("location") != "underground" &&
           !osm::figureOf(tags.value("building:min_level")) &&
           osm::lengthOf(tags.value("min_height")).value_or(0) < headroom;
}

/// Closed lines. A relation may give a building's outline in several ways.
std::vector<Points> outlinesIn(const OsmMap& map) {
    std::map<OsmMap::Id, std::vector<Segment>> parts;
    std::vector<Points> outlines;
    for (const OsmMap::Way& way : map.ways) {
        if (!standsOnTheGround(way.tags)) {
            continue;
        }
        if (way.nodes.front() == way.nodes.back()) {
            outlines.push_back(map.lineOf(way.nodes));
        } else {
            std::ranges::copy(polylineEdges(map.lineOf(way.nodes)),
                              std::back_inserter(parts[way.id]));
        }
    }
    for (const auto& [id, edges] : parts) {
        std::ranges::move(chained(edges), std::back_inserter(outlines));
    }
    std::erase_if(outlines, [](const Points& line) {
        return line.size() < 4 || line.front() != line.back();
    });
    return outlines;
}

/// Ground that buildings must leave free.
struct Clearway {
    Points outline;
    double clearance = 0;
};

constexpr double besideAStraight = 0.3;
/// A bus cuts a corner, and its front swings out.
constexpr double besideATurn = 2;
/// Within the length of a bus.
constexpr double tightTurn = 15 * radiansPerDegree;

bool isCorner(const Junction& junction) {
    return junction.arms.size() > 2 || dot(junction.arms[0].mouth.forward,
                                           junction.arms[1].mouth.forward) > -std::cos(tightTurn);
}

/// The stretches of a link where it bends tightly, or where vehicles turn into or out of it.
std::vector<Polyline> turnsAlong(const Link& link, const RoadNetwork& network, double leastTurn) {
    constexpr double step = 2, halfABus = 6;
    const Polyline& centre = link.centre;
    std::vector<Stretch> stretches;
    const auto include = [&](double along) {
        if (stretches.empty() || along - halfABus > stretches.back().to) {
            stretches.push_back({std::max(0.0, along - halfABus), 0});
        }
        stretches.back().to = std::min(centre.length(), along + halfABus);
    };
    if (link.startJunction && isCorner(network.junctions[*link.startJunction])) {
        include(0);
    }
    for (int i = 0; i * step < centre.length(); ++i) {
        if (std::abs(radiansBetween(centre.directionAt(i * step - halfABus),
                                    centre.directionAt(i * step + halfABus))) > leastTurn) {
            include(i * step);
        }
    }
    if (link.endJunction && isCorner(network.junctions[*link.endJunction])) {
        include(centre.length());
    }
    std::vector<Polyline> turns;
    std::ranges::transform(stretches, std::back_inserter(turns),
                           [&](const Stretch& each) { return centre.slice(each.from, each.to); });
    return turns;
}

/// Bridges and tunnels pass over and under buildings.
std::vector<Clearway> clearwaysOf(const RoadNetwork& network) {
    std::vector<Clearway> clearways;
    for (const Link& link : network.links) {
        if (link.road.layer == 0) {
            const double halfWidth = link.road.carriageway() / 2;
            clearways.push_back({bandAlong(link.centre, halfWidth), besideAStraight});
            for (const double share : {0.5, 1.0}) {
                for (const Polyline& turn : turnsAlong(link, network, share * share * tightTurn)) {
                    clearways.push_back({bandAlong(turn, halfWidth), share * besideATurn});
                }
            }
        }
    }
    for (const Junction& junction : network.junctions) {
        if (junction.lowestLayer <= 0 && junction.highestLayer >= 0) {
            clearways.push_back({carriagewayOf(junction, network),
                                 isCorner(junction) ? besideATurn : besideAStraight});
        }
    }
    // In a large or crooked junction, a turn may leave the outline.
    for (std::uint32_t lane = 0; lane < network.lanes.size(); ++lane) {
        for (const std::uint32_t next : network.lanes[lane].next) {
            const Polyline turn =
                bendBetween(network.lanes[lane].end(), network.lanes[next].start());
            if (turn.length() > 1 &&
                (network.roadOf(lane).layer == 0 || network.roadOf(next).layer == 0)) {
                const bool isStraight =
                    dot(network.lanes[lane].end().forward, network.lanes[next].start().forward) >
                    std::cos(tightTurn);
                clearways.push_back({bandAlong(turn, network.roadOf(lane).laneWidth / 2),
                                     isStraight ? besideAStraight : besideATurn});
            }
        }
    }
    return clearways;
}

} // namespace

MappedBuildings MappedBuildings::of(const OsmMap& map, const RoadNetwork& network, const Box& area,
                                    const Task& task) {
    const std::vector<Clearway> clearways = clearwaysOf(network);
    std::vector<Box> boxes;
    std::ranges::transform(clearways, std::back_inserter(boxes), [](const Clearway& each) {
        return Box::around(each.outline).grown(each.clearance);
    });
    const BoxGrid grid(std::move(boxes), 50);
    MappedBuildings buildings;
    for (const Points& outline : outlinesIn(map)) {
        task.throwIfCancelled();
        const Box box = Box::around(outline);
        if (!area.contains(box.centre())) {
            continue;
        }
        std::vector<Region> roads;
        for (const std::uint32_t index : grid.overlapping(box)) {
            roads.push_back(
                Region::polygon(clearways[index].outline).grown(clearways[index].clearance));
        }
        const Region whole = Region::polygon(outline);
        const Region clear = whole.minus(Region::unionOf(std::move(roads)));
        buildings.cutBack += clear.area() < whole.area() - 0.1 ? 1 : 0;
        for (PolygonWithHoles& part : clear.polygons()) {
            if (polygonArea(part.outline) > 1) {
                buildings.outlines.push_back(std::move(part.outline));
            }
        }
    }
    return buildings;
}

} // namespace muster
