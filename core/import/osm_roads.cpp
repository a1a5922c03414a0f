#include "core/import/osm_roads.h"

#include "core/geometry/polygon.h"

namespace muster {
namespace {

/// Appends `next` if it carries on from the road's last node, turning it round if it may be.
bool carryOn(MappedRoad& road, MappedRoad& next) {
    const bool isAlike =
        road.isRoundabout ? next.isRoundabout : !next.isRoundabout && road.road == next.road;
    if (isAlike && next.nodes.back() == road.nodes.back() &&
        next.road.lanesForward == next.road.lanesBackward) {
        std::ranges::reverse(next.nodes);
    }
    if (!isAlike || next.nodes.front() != road.nodes.back()) {
        return false;
    }
    road.nodes.insert(road.nodes.end(), next.nodes.begin() + 1, next.nodes.end());
    road.hasTwoLimits = road.hasTwoLimits || next.hasTwoLimits;
    // A roundabout that bridges a road anywhere must not meet it.
    if (std::abs(next.road.layer) > std::abs(road.road.layer)) {
        road.road.layer = next.road.layer;
    }
    next.nodes.clear();
    return true;
}

/// Roughly, by boxes of longitude and latitude.
bool drivesOnTheLeftAt(Vec2 degrees) {
    constexpr std::array<Box, 22> lands{{
        {{-11, 49.9}, {1.45, 61}},       // Britain and Ireland
        {{1.4, 51.2}, {1.8, 53}},        // East Anglia
        {{14.1, 35.7}, {14.7, 36.2}},    // Malta
        {{32.2, 34.5}, {34.7, 35.8}},    // Cyprus
        {{112, -48}, {180, -9}},         // Australasia
        {{95, -11}, {156, 4.5}},         // Indonesia
        {{98, 1}, {102.2, 17.5}},        // Thailand
        {{97.9, 17.5}, {101, 20}},       // Its north
        {{102.2, 14.5}, {104.7, 17.7}},  // Its east
        {{102, 4}, {119.3, 7.2}},        // Malaysia
        {{113.5, 22.1}, {114.45, 22.5}}, // Hong Kong and Macau
        {{129.6, 30}, {146, 41.6}},      // Japan
        {{139, 41}, {146, 45.6}},        // Hokkaido
        {{123, 24}, {132, 30}},          // Okinawa
        {{66.5, -1}, {92.7, 28.5}},      // South Asia
        {{70.5, 28.5}, {80, 34}},        // Its north
        {{11, -35}, {41, -17.4}},        // Southern Africa
        {{25, -17.4}, {41, -12}},        // Zambia to Mozambique
        {{31, -12}, {42, 3.5}},          // East Africa
        {{57, -21}, {58, -19.5}},        // Mauritius
        {{-78.5, 17.6}, {-76, 18.6}},    // Jamaica
        {{-61.9, 10}, {-59.3, 14.2}},    // Trinidad to Saint Lucia
    }};
    return std::ranges::any_of(lands,
                               [degrees](const Box& land) { return land.contains(degrees); });
}

} // namespace

std::vector<MappedRoad> roadsOf(const OsmMap& map, Skipped& skipped) {
    std::vector<MappedRoad> roads;
    std::map<OsmMap::Id, std::vector<std::size_t>> meeting;
    for (const OsmMap::Way& way : map.ways) {
        if (std::optional<MappedRoad> road = MappedRoad::of(way)) {
            for (const OsmMap::Id node : road->nodes) {
                meeting[node].push_back(roads.size());
            }
            roads.push_back(std::move(*road));
        } else if (way.tags.contains("highway")) {
            ++skipped[Text::tr("paths, tracks and driveways")];
        }
    }
    // A road that has been taken up is found again through the one that took it.
    std::vector<std::size_t> takenBy(roads.size());
    std::iota(takenBy.begin(), takenBy.end(), 0);
    for (std::size_t own = 0; own < roads.size(); ++own) {
        MappedRoad& road = roads[own];
        for (bool grew = !road.nodes.empty();
             std::exchange(grew, false) && road.nodes.front() != road.nodes.back();) {
            const std::vector<std::size_t>& others = meeting[road.nodes.back()];
            for (std::size_t other :
                 others.size() == 2 || road.isRoundabout ? others : std::vector<std::size_t>{}) {
                while (takenBy[other] != other) {
                    other = takenBy[other];
                }
                if (!grew && other != own && carryOn(road, roads[other])) {
                    takenBy[other] = own;
                    grew = true;
                }
            }
        }
    }
    std::erase_if(roads, [](const MappedRoad& road) { return road.nodes.empty(); });
    return roads;
}

std::set<OsmMap::Id> nodesBetweenLayers(const std::vector<MappedRoad>& roads) {
    std::unordered_map<OsmMap::Id, int> layers;
    std::set<OsmMap::Id> shared;
    for (const MappedRoad& road : roads) {
        for (const OsmMap::Id node : road.nodes) {
            if (layers.try_emplace(node, road.road.layer).first->second != road.road.layer) {
                shared.insert(node);
            }
        }
    }
    return shared;
}

SideOfTheRoad SideOfTheRoad::of(const OsmMap& map, const std::vector<MappedRoad>& roads) {
    for (const MappedRoad& road : roads) {
        if (road.isRoundabout && road.nodes.front() == road.nodes.back()) {
            double turn = 0;
            for (const Segment& edge : polylineEdges(map.lineOf(road.nodes))) {
                turn += cross(edge.a, edge.b);
            }
            return turn < 0
                       ? SideOfTheRoad{TrafficSide::Left,
                                       Text::tr("Traffic keeps left, as its roundabout shows.")}
                       : SideOfTheRoad{TrafficSide::Right,
                                       Text::tr("Traffic keeps right, as its roundabout shows.")};
        }
    }
    return drivesOnTheLeftAt(map.middle)
               ? SideOfTheRoad{TrafficSide::Left,
                               Text::tr(
                                   "Traffic keeps left. That is a guess from where the map lies.")}
               : SideOfTheRoad{
                     TrafficSide::Right,
                     Text::tr("Traffic keeps right. That is a guess from where the map lies.")};
}

} // namespace muster
