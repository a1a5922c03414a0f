#include "core/import/opendrive_controls.h"

#include "core/import/map_controls.h"

namespace muster::opendrive {
namespace {

/// A fixture, at the middle of its road's carriageway.
struct Placed {
    Fixture::Kind kind = Fixture::Kind::Other;
    Vec2 place;
    /// The way that the traffic goes that it is for; zero for both ways.
    Vec2 heading;
    int layer = 0;
    bool isInJunction = false;
};

std::vector<Placed> fixturesOf(const Map& map, const std::vector<SurveyedRoad>& roads,
                               Skipped& skipped) {
    constexpr std::size_t mostFixtures = 10'000;
    QHash<QString, Fixture::Kind> kinds;
    for (const RoadRecord& road : map.roads) {
        for (const Fixture& fixture : road.fixtures) {
            if (!fixture.isReference) {
                kinds[fixture.id] = fixture.kind;
            }
        }
    }
    std::vector<Placed> all;
    for (const SurveyedRoad& road : roads) {
        for (const Fixture& fixture : road.record->fixtures) {
            const Fixture::Kind kind =
                fixture.isReference ? kinds.value(fixture.id, Fixture::Kind::Other) : fixture.kind;
            if (kind == Fixture::Kind::Other) {
                skipped[Text::tr("other signs and signals")] += fixture.isReference ? 0 : 1;
                continue;
            }
            if (all.size() == mostFixtures) {
                map.fail(
                    road.record->line,
                    Text::tr(
                        "it has more than %1 signals, signs and crosswalks, which is the limit")
                        .arg(mostFixtures));
            }
            const SurveyedRoad::Station& station =
                *std::ranges::upper_bound(road.stations.begin(), road.stations.end() - 1, fixture.s,
                                          {}, &SurveyedRoad::Station::to);
            all.push_back({kind, road.line.at(fixture.s, station.carriageway.middle()),
                           road.line.poseAt(fixture.s).forward * fixture.facing, station.layer,
                           road.record->isInJunction});
        }
    }
    return all;
}

/// The nearest way into a junction that it can be meant for. A signal may hang beyond the junction.
std::optional<Leg> approachAt(const RoadNetwork& network, const Placed& fixture) {
    constexpr double pastTheMouth = 5;
    const bool isLight = fixture.kind == Fixture::Kind::Light;
    std::optional<Leg> nearest;
    double least = farthestLine;
    for (const Junction& junction : network.junctions) {
        if (junction.arms.size() < 3 || fixture.layer < junction.lowestLayer ||
            fixture.layer > junction.highestLayer) {
            continue;
        }
        for (const auto& [outwards, mouth] : junction.arms) {
            const Leg leg{outwards.link, !outwards.forward};
            const double away = distance(mouth.position, fixture.place);
            const bool facesIt =
                fixture.heading == Vec2{} || dot(fixture.heading, mouth.forward) < -0.5;
            const bool isBefore = fixture.isInJunction ||
                                  distanceTo(network.links[leg.link], fixture.place) < pastTheMouth;
            if (away < least && network.laneCount(leg) > 0 && (isLight || (facesIt && isBefore))) {
                least = away;
                nearest = leg;
            }
        }
    }
    return nearest;
}

/// One within a junction is moved out to its nearest mouth.
bool addCrosswalk(MapControls& controls, const Placed& crosswalk) {
    constexpr double reach = 12;
    const RoadNetwork& network = controls.network();
    const Link* nearest = nullptr;
    for (const std::uint32_t lane :
         network.laneGrid.overlapping(Box{crosswalk.place, crosswalk.place}.grown(reach))) {
        const Link& link = network.links[network.lanes[lane].leg.link];
        if (link.road.layer == crosswalk.layer &&
            distanceTo(link, crosswalk.place) <
                (nearest != nullptr ? distanceTo(*nearest, crosswalk.place) : reach)) {
            nearest = &link;
        }
    }
    if (nearest != nullptr) {
        controls.addCrossing(*nearest, crosswalk.place, false);
    }
    return nearest != nullptr;
}

} // namespace

void addControls(Scenario& scenario, const Map& map, const std::vector<SurveyedRoad>& roads,
                 Skipped& skipped, const Task& task) {
    using enum Fixture::Kind;
    const std::vector<Placed> fixtures = fixturesOf(map, roads, skipped);
    MapControls controls(scenario);
    const RoadNetwork& network = controls.network();
    const auto each = [&](const std::set<Fixture::Kind>& kinds, const QString& leftOut,
                          const auto& add) {
        for (const Placed& fixture : fixtures) {
            task.throwIfCancelled();
            skipped[leftOut] += kinds.contains(fixture.kind) && !add(fixture) ? 1 : 0;
        }
    };
    each({Crosswalk}, Text::tr("crossings within a junction"),
         [&](const Placed& crosswalk) { return addCrosswalk(controls, crosswalk); });
    each({Light}, Text::tr("signals at no junction or crossing"), [&](const Placed& light) {
        const std::optional<Leg> leg = approachAt(network, light);
        if (leg) {
            controls.signalJunction(network.junctionAfter(*leg).value_or(0));
        }
        return leg || controls.signalCrossingNear(light.place);
    });
    each({WalkLight}, Text::tr("pedestrian signals with no crossing"),
         [&](const Placed& light) { return controls.signalCrossingNear(light.place); });
    controls.addSignalPlans();
    each({Stop, GiveWay}, Text::tr("stop and give-way signs at no junction, or at signals"),
         [&](const Placed& sign) {
             const std::optional<Leg> leg = approachAt(network, sign);
             if (!leg || controls.hasSignals(network.junctionAfter(*leg).value_or(0))) {
                 return false;
             }
             controls.addSign(*leg, sign.kind == Stop ? Control::Stop : Control::GiveWay);
             return true;
         });
}

} // namespace muster::opendrive
