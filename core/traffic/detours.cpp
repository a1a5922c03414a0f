#include "core/traffic/detours.h"

#include "core/model/kinds/traffic_source.h"
#include "core/traffic/stalls.h"

namespace muster {
namespace {

constexpr double detourBerth = 0.45;

/// What stands on one lane and beside it.
struct Slalom {
    std::vector<Occupant> toPass, opposite;
    /// From the middle of the lane to where the widest vehicle clears an edge.
    double clearance = 0;

    /// From 1 beside it to 0 far from it. A tail lags, so drivers pull out early and come back at
    /// once. Between two parked vehicles, a long one must be straight all the way.
    [[nodiscard]] double nearnessOf(const Occupant& parked, double along) const {
        constexpr double taper = 15, straightBefore = 7, straightInAGap = 16;
        double from = parked.back - straightBefore;
        double to = parked.front;
        for (const Occupant& other : opposite) {
            if (std::abs(other.back - parked.back) < 2 * straightInAGap) {
                from = std::min(parked.back, other.back) - straightInAGap;
                to = parked.front + straightBefore;
            }
        }
        const double away = std::max(from - along, along - to);
        const double share = std::clamp(1 - away / taper, 0.0, 1.0);
        return share * share * (3 - 2 * share);
    }

    /// Away from the kerb. Between two, it takes the middle.
    [[nodiscard]] double offsetAt(double along) const {
        double least = 0;
        for (const Occupant& parked : toPass) {
            least = std::max(least, nearnessOf(parked, along) * (parked.farEdge + clearance));
        }
        double offset = least;
        for (const Occupant& parked : opposite) {
            const double excess = std::max(0.0, least - (parked.nearEdge - clearance));
            offset = std::min(offset, least - nearnessOf(parked, along) * excess / 2);
        }
        return offset;
    }
};

bool isParked(const Vehicle& vehicle) {
    return !vehicle.hasDriver() && vehicle.speed == 0 && vehicle.controls.empty();
}

/// A driver who is drawn and not careful may be meant to hit what is parked.
bool hasSteadyTraffic(const Scenario& scenario) {
    return scenario.has<TrafficSource>() &&
           std::ranges::none_of(scenario.elements, [](const Element& element) {
               const auto* vehicle = element.as<Vehicle>();
               return vehicle != nullptr && vehicle->hasDriver() &&
                      vehicle->driver != Conduct::Careful;
           });
}

double widestSentIn(const Scenario& scenario) {
    double widest = 0;
    for (const Element& element : scenario.elements) {
        if (const auto* source = element.as<TrafficSource>()) {
            for (std::size_t index = 0; index < source->classShares().size(); ++index) {
                const double width = VehicleSpec::of({static_cast<VehicleClass>(index)}).width;
                widest = std::max(widest, source->classShares().at(index) > 0 ? width : 0);
            }
        } else if (const auto* vehicle = element.as<Vehicle>();
                   vehicle != nullptr && vehicle->hasDriver()) {
            widest = std::max(widest, VehicleSpec::of(*vehicle).width);
        }
    }
    return widest;
}

/// From the middle of a lane, away from the kerb. Nothing if its drivers have another way past.
std::optional<double> roomBeside(std::uint32_t lane, const RoadNetwork& network) {
    const Road& road = network.roadOf(lane);
    const Leg leg = network.lanes[lane].leg;
    const bool isTwoWay = network.laneCount({leg.link, !leg.forward}) > 0 && road.median == 0 &&
                          !road.isSingleTrack();
    return network.laneCount(leg) > 1 || road.layer != 0
               ? std::nullopt
               : std::optional(road.laneWidth * (isTwoWay ? 1.5 : 0.5) + detourBerth);
}

/// What reaches into a lane from the kerb's side, such as a skip or the corner of a house.
std::vector<Occupant> solidsOn(std::uint32_t lane, double room, const RoadNetwork& network,
                               const Scenery& scenery) {
    constexpr double stretch = 10, strip = 0.1, halfABus = 5, cutPerRadian = 1.6;
    const Polyline& line = network.lanes[lane].line;
    const double kerb = network.roadOf(lane).laneWidth / 2 + strip;
    std::vector<Occupant> solids;
    Scenery::Nearby nearby;
    for (int metre = 0; metre < line.length(); ++metre) {
        const Vec2 middle = line.at(metre);
        if (metre % static_cast<int>(stretch) == 0) {
            nearby = scenery.around(Box{middle, middle}.grown(stretch + room));
        }
        if (nearby.isEmpty()) {
            continue;
        }
        const Vec2 way = line.directionAt(metre);
        const auto isSolid = [&](double from, double to) {
            return nearby.touches({middle - leftOf(way) * (network.kerbSide * (from + to) / 2),
                                   way,
                                   {0.5, (to - from) / 2}});
        };
        if (!isSolid(-kerb, 0)) {
            continue;
        }
        double edge = -kerb;
        while (edge < room && isSolid(edge, room)) {
            edge += strip;
        }
        // A tail cuts the inside of a bend.
        edge +=
            cutPerRadian *
            std::max(0.0, network.kerbSide * radiansBetween(line.directionAt(metre - halfABus),
                                                            line.directionAt(metre + halfABus)));
        if (solids.empty() || solids.back().front < metre - 1) {
            solids.push_back({0, metre - 0.5, 0, nobody, Occupant::Kind::Stalled,
                              -static_cast<float>(room), -static_cast<float>(kerb)});
        }
        solids.back().front = metre + 0.5;
        solids.back().farEdge = std::max(solids.back().farEdge, static_cast<float>(edge));
    }
    return solids;
}

std::map<std::uint32_t, Slalom> slalomsOf(const RoadNetwork& network, const Scenario& scenario,
                                          const Scenery& scenery) {
    const double widest = widestSentIn(scenario);
    std::map<std::uint32_t, Slalom> slaloms;
    const auto add = [&](std::uint32_t lane, const Occupant& standing, double room) {
        Slalom& slalom = slaloms[lane];
        slalom.clearance = detourBerth + widest / 2;
        const double margin = standing.vehicle == nobody ? detourBerth : 0;
        if (standing.nearEdge + standing.farEdge > network.roadOf(lane).laneWidth) {
            slalom.opposite.push_back(standing);
        } else if (standing.farEdge > margin - slalom.clearance &&
                   standing.farEdge + detourBerth + widest < room) {
            slalom.toPass.push_back(standing);
        }
    };
    for (const std::uint32_t index : scenario.indicesOf<Vehicle>()) {
        const Element& element = scenario.elements[index];
        const OrientedBox outline = element.footprint();
        for (const std::uint32_t lane :
             isParked(*element.as<Vehicle>())
                 ? network.laneGrid.overlapping(outline.bounds().grown(widest))
                 : std::vector<std::uint32_t>()) {
            const std::optional<double> room = roomBeside(lane, network);
            if (std::optional<Occupant> parked =
                    room ? stallOn(lane, outline, network, *room) : std::nullopt;
                parked && room) {
                parked->vehicle = index;
                add(lane, *parked, *room);
            }
        }
    }
    for (std::uint32_t lane = 0; lane < network.trafficLanes().size(); ++lane) {
        if (const std::optional<double> room = roomBeside(lane, network)) {
            for (const Occupant& solid : solidsOn(lane, *room, network, scenery)) {
                add(lane, solid, *room);
            }
        }
    }
    return slaloms;
}

/// Vehicles start on the lane as it is drawn.
void keepClearOfStarts(std::map<std::uint32_t, Slalom>& slaloms, const RoadNetwork& network,
                       const Scenario& scenario) {
    for (const Element& element : scenario.elements) {
        const auto* vehicle = element.as<Vehicle>();
        const bool isAStart =
            vehicle != nullptr ? vehicle->hasDriver() : element.is<TrafficSource>();
        if (const auto place = isAStart ? network.laneAt(element.points.front()) : std::nullopt;
            place && slaloms.contains(place->lane)) {
            std::erase_if(slaloms.at(place->lane).toPass, [&](const Occupant& parked) {
                return slaloms.at(place->lane).nearnessOf(parked, place->foot.along) > 0;
            });
        }
    }
}

void bend(Street& street, std::uint32_t index, const Slalom& slalom) {
    Lane& lane = street.network.lanes[index];
    const auto pointAt = [&](double along) {
        return lane.line.at(along) - leftOf(lane.line.directionAt(along, 2)) *
                                         (street.network.kerbSide * slalom.offsetAt(along));
    };
    // A stop line goes on holding those who pass beside it.
    for (ControlLine& line : street.lines) {
        for (const double along :
             lane.line.slice(-1, lane.line.length() + 1).crossingsOf(line.ends)) {
            const Vec2 way = line.ends.direction();
            const double place = dot(pointAt(along - 1) - line.ends.a, way);
            line.ends = {line.ends.a + way * std::min(0.0, place - 0.5),
                         line.ends.a + way * std::max(line.ends.length(), place + 0.5)};
        }
    }
    Polyline bent;
    const std::size_t corners = lane.line.points().size();
    for (std::size_t corner = 0; corner < corners; ++corner) {
        const double from = lane.line.alongOf(corner);
        const double way = corner + 1 < corners ? lane.line.alongOf(corner + 1) - from : 0;
        const double steps = std::max(1.0, std::floor(way));
        for (int step = 0; step < steps; ++step) {
            const double along = from + way * step / steps;
            if (step == 0 || slalom.offsetAt(along - 1) + slalom.offsetAt(along + 1) > 0) {
                bent.append(pointAt(along));
                lane.detour = std::max(lane.detour, slalom.offsetAt(along));
            }
        }
    }
    lane.line = std::move(bent);
}

} // namespace

std::shared_ptr<const Street> withDetours(std::shared_ptr<const Street> street,
                                          const Scenario& scenario, const Scenery& scenery) {
    if (!hasSteadyTraffic(scenario)) {
        return street;
    }
    std::map<std::uint32_t, Slalom> slaloms = slalomsOf(street->network, scenario, scenery);
    keepClearOfStarts(slaloms, street->network, scenario);
    std::erase_if(slaloms, [](const auto& each) { return each.second.toPass.empty(); });
    if (slaloms.empty()) {
        return street;
    }
    auto bent = std::make_shared<Street>(*street);
    for (const auto& [lane, slalom] : slaloms) {
        bend(*bent, lane, slalom);
    }
    std::vector<Box> bounds;
    for (const ControlLine& line : bent->lines) {
        bounds.push_back(Box::around({line.ends.a, line.ends.b}));
    }
    constexpr double cellWidth = 50;
    bent->lineGrid = BoxGrid(std::move(bounds), cellWidth);
    return bent;
}

} // namespace muster
