#include "tests/support/networks.h"

#include "core/model/kinds/exit.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/source.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/random.h"
#include "core/physics/scenery.h"
#include "core/roads/lane_routes.h"
#include "tests/support/runs.h"
#include "tests/support/streets.h"

namespace muster::networks {
namespace {

constexpr double period = 900;

class Town {
public:
    explicit Town(int seed) : random_(seed, 0, 0) {
        scenario_.settings.trafficSide = chance(0.3) ? TrafficSide::Left : TrafficSide::Right;
        scenario_.settings.weather = chance(0.15) ? Weather::Rain : Weather::Dry;
    }

    Scenario build() {
        if (chance(0.25)) {
            addRoundabout();
        } else {
            addGrid();
        }
        addControls();
        addCrossings();
        addParkedCar();
        const Affine turn = Affine::turning(between(0, 360));
        for (Element& element : scenario_.elements) {
            element = element.transformed(turn);
        }
        return scenario_;
    }

private:
    bool chance(double share) { return random_.share() < share; }
    double between(double least, double most) { return std::lerp(least, most, random_.share()); }
    int lanes() { return chance(0.6) ? 1 : chance(0.75) ? 2 : 3; }

    Road anyRoad() {
        Road road{lanes(), 0, between(2.75, 3.75)};
        road.lanesBackward = chance(0.2) ? 0 : chance(0.8) ? road.lanesForward : lanes();
        road.median = chance(0.2) ? between(1, 6) : 0;
        road.speedLimit = between(8, 20);
        road.curved = chance(0.3);
        road.singleTrack = chance(0.06);
        return road;
    }

    void addRoad(const Road& road, Points points) {
        if (chance(0.5)) {
            std::ranges::reverse(points);
        }
        scenario_.elements.push_back({road, std::move(points)});
    }

    std::vector<double> streets() {
        std::vector<double> places{0};
        for (std::size_t more = random_.below(3); more > 0; --more) {
            places.push_back(places.back() + (chance(0.3) ? between(22, 50) : between(50, 160)));
        }
        return places;
    }

    void addGrid() {
        const std::array places{streets(), streets()};
        for (const std::size_t axis : {0U, 1U}) {
            const auto at = [axis](double across, double along) {
                return axis == 0 ? Vec2{along, across} : Vec2{across, along};
            };
            const std::vector<double>& others = places.at(1 - axis);
            for (const double place : places.at(axis)) {
                const bool isTee = axis == 1 && chance(0.3);
                Points points{at(place + between(-8, 8), -between(60, 140))};
                for (const double other : others) {
                    points.push_back(at(place + (axis == 1 ? between(-4, 4) : 0), other));
                }
                if (!isTee) {
                    points.push_back(at(place + between(-8, 8), others.back() + between(60, 140)));
                }
                Road road = anyRoad();
                road.layer = !isTee && axis == 1 && chance(0.08) ? 1 : 0;
                road.curved = road.curved && axis == 1;
                addRoad(road, std::move(points));
            }
        }
        if (chance(0.35)) {
            // At any angle down to that of a slip road.
            const Vec2 join{places[1].back() + between(0, 45), places[0].back()};
            addRoad(anyRoad(), {join + unitAt(between(12, 70)) * between(90, 160), join});
        }
    }

    void addRoundabout() {
        constexpr int corners = 12;
        const int ringLanes = chance(0.75) ? 1 : 2;
        const double radius = between(ringLanes == 1 ? 8 : 16, 32);
        const double way = scenario_.settings.trafficSide == TrafficSide::Right ? 1 : -1;
        Points ring;
        for (int corner = 0; corner <= corners; ++corner) {
            ring.push_back(unitAt(way * 360 * (corner % corners) / corners) * radius);
        }
        scenario_.elements.push_back({Road{.lanesForward = ringLanes,
                                           .lanesBackward = 0,
                                           .laneWidth = between(3.5, 6),
                                           .speedLimit = 9,
                                           .curved = true},
                                      ring});
        const std::size_t arms = 3 + random_.below(radius > 20 ? 3 : 2);
        for (std::size_t arm = 0; arm < arms; ++arm) {
            const Vec2 out = unitAt(360 * (static_cast<double>(arm) + between(-0.12, 0.12)) /
                                    static_cast<double>(arms));
            Road road = anyRoad();
            road.lanesForward = road.lanesBackward = std::min(ringLanes, road.lanesForward);
            addRoad(road, {out * radius, out * (radius + between(70, 150))});
        }
    }

    void addControls() {
        const Street bare = Street::of(scenario_);
        for (const Junction& junction : bare.network.junctions) {
            const double sort = random_.share();
            if (junction.arms.size() > 2 && sort < 0.35 &&
                !isOnRoundabout(bare.network, junction)) {
                streets::fit(scenario_,
                             signalsAt(scenario_, Street::of(scenario_), junction.centre));
                continue;
            }
            const std::uint32_t main =
                bare.network.links[junction.arms.front().outwards.link].element;
            for (const Junction::Arm& arm : junction.arms) {
                const Leg inwards{arm.outwards.link, !arm.outwards.forward};
                const Link& link = bare.network.links[inwards.link];
                const bool isMinor = isOnRoundabout(bare.network, junction)
                                         ? !link.isRoundabout
                                         : link.element != main || sort > 0.72;
                if (sort < 0.8 && isMinor && bare.network.laneCount(inwards) > 0 &&
                    !link.road.isSingleTrack()) {
                    const Polyline& lane = bare.network.lanes[bare.network.laneOf(inwards, 0)].line;
                    streets::fit(scenario_,
                                 stopLineAt(Street::of(scenario_),
                                            lane.at(std::max(lane.length() - 1, lane.length() / 2)),
                                            sort < 0.6 ? Control::GiveWay : Control::Stop));
                }
            }
        }
    }

    void addCrossings() {
        const Street street = Street::of(scenario_);
        for (std::size_t left = 1 + random_.below(3); left > 0; --left) {
            const Lane& lane = street.network.lanes[random_.below(street.network.lanes.size())];
            if (const Link& link = street.network.links[lane.leg.link];
                !link.isRoundabout && link.road.layer == 0 && lane.line.length() > 20) {
                const bool isAtMouth = street.network.junctionAfter(lane.leg) && chance(0.6);
                streets::fit(scenario_,
                             crossingAt(street, lane.line.at(isAtMouth ? lane.line.length() - 7
                                                                       : lane.line.length() / 2)));
            }
        }
    }

    void addParkedCar() {
        const RoadNetwork network = RoadNetwork::of(scenario_);
        const Lane& lane = network.lanes[random_.below(network.lanes.size())];
        const Road& road = network.links[lane.leg.link].road;
        const bool canBePassed =
            network.laneCount(lane.leg) > 1 ||
            (road.lanesBackward > 0 && road.median == 0 && !road.isSingleTrack());
        if (chance(0.3) && canBePassed && lane.number == 0 && lane.line.length() > 110) {
            const double along =
                lane.line.length() * (network.laneCount(lane.leg) > 1 ? 0.5 : between(0.4, 0.85));
            scenario_.elements.push_back(
                {Vehicle{.heading = degreesOf(lane.line.directionAt(along)), .brake = 1},
                 {lane.line.at(along)}});
        }
    }

    Random random_;
    Scenario scenario_;
};

} // namespace

Scenario generated(int seed) {
    return Town(seed).build();
}

Scenario signalGrid(int roadsEachWay) {
    constexpr double block = 150, lane = 3.5, setBack = 9;
    Scenario grid{{.title = {}, .duration = period}};
    const double reach = block * (roadsEachWay + 1) / 2;
    const auto placeOf = [reach](int road) { return block * (road + 1) - reach; };
    for (int quarter = 0; quarter < 4; ++quarter) {
        const auto at = [quarter](double along, double across) {
            return rounded(turned({along, across}, unitAt(90 * quarter)), 3);
        };
        for (int road = 0; road < roadsEachWay; ++road) {
            const double middle = placeOf(road);
            if (quarter < 2) {
                grid.elements.push_back({Road{}, {at(-reach, middle), at(reach, middle)}});
            }
            grid.elements.push_back({TrafficSource{.suvs = 0, .vans = 0, .trucks = 0, .buses = 0},
                                     {at(5 - reach, middle - lane / 2)}});
            for (int other = 0; other < roadsEachWay; ++other) {
                const double line = placeOf(other) - setBack;
                grid.elements.push_back({StopLine{Control::Signal, 1 + quarter % 2},
                                         {at(line, middle - lane), at(line, middle)}});
                if (quarter == 0) {
                    grid.elements.push_back(
                        {SignalPlan{{{27, 3, 0}, {27, 3, 0}}}, {at(placeOf(other), middle)}});
                }
            }
        }
    }
    return grid;
}

Scenario withFlows(Scenario scenario, int seed) {
    constexpr double inset = 7;
    const RoadNetwork network = RoadNetwork::of(scenario);
    const Scenario bare = scenario;
    const Scenery scenery(bare, {});
    std::vector<LanePlace> entries;
    std::vector<LanePlace> exits;
    for (std::uint32_t index = 0; index < network.lanes.size(); ++index) {
        const Lane& lane = network.lanes[index];
        if (lane.number == 0 && lane.line.length() > 2 * inset &&
            !network.junctionBefore(lane.leg)) {
            entries.push_back({index, {inset, 0}});
        }
        if (lane.number == 0 && !network.junctionAfter(lane.leg)) {
            exits.push_back({index, {lane.line.length() * 0.9, 0}});
        }
    }
    Random random(seed, 1, 0);
    for (const LanePlace& entry : entries) {
        const Lane& lane = network.lanes[entry.lane];
        // A town's back streets bring less than its main roads.
        const double usual =
            network.roadOf(entry.lane).speedLimit < 7 || network.roadOf(entry.lane).isSingleTrack()
                ? 20
                : 120 * std::sqrt(network.laneCount(lane.leg));
        TrafficSource source{.flow = usual * (0.5 + random.share()) *
                                     std::min(1.0, 16.0 / static_cast<double>(entries.size())),
                             .period = period};
        for (int tries = 0; tries < 6 && !exits.empty(); ++tries) {
            const LanePlace& exit = exits[random.below(exits.size())];
            const Vec2 goal = network.lanes[exit.lane].line.at(exit.foot.along);
            if (const auto place = network.laneAt(goal);
                place && !legsTo(network, entry, *place).empty()) {
                source.destinations.push_back({goal.x, goal.y, 1});
            }
        }
        const Vec2 start = lane.line.at(inset);
        const bool hasRoom =
            !scenery.obstructs(OrientedBox{start,
                                           lane.line.directionAt(inset),
                                           {8, 1.5 + 3.5 * (network.laneCount(lane.leg) - 1)}});
        if (!source.destinations.empty() && hasRoom &&
            network.laneAt(start).value_or(LanePlace{}).lane == entry.lane) {
            scenario.elements.push_back({source, {start}});
        }
    }
    scenario.settings.seed = seed;
    scenario.settings.duration = 4 * period;
    return scenario;
}

Scenario withPedestrians(Scenario scenario, int seed) {
    constexpr std::size_t mostCrossings = 6;
    const Street street = Street::of(scenario);
    Random random(seed, 2, 0);
    for (std::size_t index = 0; index < street.crosswalks.size();
         index += 1 + street.crosswalks.size() / mostCrossings) {
        const OrientedBox& area = street.crosswalks[index].area;
        const double side = random.share() < 0.5 ? 1 : -1;
        const auto across = [&](double out) {
            return Points{area.toWorld({out, -1}), area.toWorld({out, 1})};
        };
        const double out = side * (area.half.x + 1.5);
        if (!street.network.laneGrid.overlapping(area.bounds()).empty() &&
            street.network.lanesAt(area.toWorld({out, 0})).empty() &&
            street.network.lanesAt(area.toWorld({-out, 0})).empty()) {
            Scenario tried = scenario;
            Source source{{.exit = QStringLiteral("over-%1").arg(index)},
                          15,
                          15 / period,
                          20 * random.share()};
            tried.elements.push_back({Exit{}, across(-out), source.exit});
            tried.elements.push_back(
                {source, OrientedBox{area.toWorld({out, 0}), area.forward, {0.5, 1}}.polygon()});
            scenario = runs::problemsOf(tried).contains("error") ? scenario : tried;
        }
    }
    return scenario;
}

QString firstFault(const Scenario& scenario) {
    const auto recording = runs::record(scenario, {.threads = 1, .keepFrames = false});
    const TrafficSummary summary = TrafficSummary::of(*recording);
    const Parties parties(*recording);
    if (!summary.impacts.empty()) {
        const Impact& impact = summary.impacts.front();
        return QStringLiteral("%1 meet at %2 s, at %3, %4")
            .arg(parties.namesOf(impact.parties))
            .arg(impact.time)
            .arg(impact.place.x)
            .arg(impact.place.y);
    }
    const auto left = std::ranges::count_if(summary.vehicles, [](const VehicleSummary& each) {
        return each.end.intent != Intent::Gone && each.end.intent != Intent::Rolling;
    });
    return left == 0 ? QString()
                     : QStringLiteral("%1 have not left at %2 s")
                           .arg(left)
                           .arg(recording->outcome()->time);
}

} // namespace muster::networks
