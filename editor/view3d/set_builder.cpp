#include "editor/view3d/set_builder.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/smoke.h"
#include "core/model/levels.h"
#include "editor/kinds/street_painter.h"
#include "editor/view3d/models/building.h"
#include "editor/view3d/models/outdoors.h"
#include "editor/view3d/models/street.h"
#include "editor/view3d/ship/ship.h"
#include "editor/view3d/ship/shore.h"

namespace muster::view3d {
namespace {

Box focusOf(const Scenario& scenario) {
    const Box drawn = scenario.bounds();
    return drawn.isEmpty() ? Box{{-10, -10}, {10, 10}} : drawn.grown(1);
}

void listSignsAndSmoke(Set& set) {
    const Scenario& scenario = *set.scenario;
    for (const int level : scenario.has<Sign>() ? set.storeys.shown() : std::vector<int>{}) {
        const LevelPart part = LevelPart::of(scenario, level);
        for (SignFace face : signFacesOf(part.scenario)) {
            face.element = part.indices[face.element];
            set.signs.push_back(face);
        }
    }
    set.smokes = scenario.indicesOf<Smoke>();
}

/// From over the main deck, since the controls face aft and inboard. With a quay, from the other
/// side, and with as much of it as a line is thrown to.
void frameDeck(Set& set) {
    constexpr double overhead = 2.5;
    const deck::Layout& ship = *set.ship();
    const Points& outline = ship.decks.front().outline;
    const Vec2 middle = polygonCentroid(outline);
    set.focus = ship.deckBounds();
    for (const Vec2 corner : outline) {
        set.framed.insert(set.framed.end(), {raised(corner, 0), raised(corner, overhead)});
    }
    for (const deck::Hand& member : ship.crew) {
        set.framed.push_back(member.start);
    }
    double towardsQuay = -1;
    if (!ship.bollards.empty()) {
        const Vec3 nearest = std::ranges::min(
            ship.bollards, {}, [&](Vec3 bollard) { return distance(bollard.flat(), middle); });
        towardsQuay = std::copysign(1.0, cross(ship.forward, nearest.flat() - middle));
        if (distance(nearest.flat(), middle) < 1.5 * ship.ship.beam) {
            set.framed.push_back(nearest);
            set.focus.include(nearest.flat());
        }
    }
    set.focus = set.focus.grown(1);
    set.firstGaze = {ship.ship.heading + 22 * towardsQuay, -36};
}

void frameAll(Set& set) {
    for (const Vec2 corner : set.focus.corners()) {
        set.framed.insert(set.framed.end(), {raised(corner, set.low), raised(corner, set.high)});
    }
    set.firstGaze.pitch = set.cutaway.isApart         ? -28
                          : set.scenario->has<Road>() ? -52
                                                      : set.firstGaze.pitch;
}

/// What lies behind all else comes last, so that it is not shaded where it is hidden.
void addSurroundings(Works& works, Set& set, bool hasStreet) {
    constexpr double tallestThing = 12;
    const Scenario& plan = *set.scenario;
    double ground = set.low;
    if (const deck::Layout* ship = set.ship()) {
        ground = ship->seaLevel();
        set.sun = SunMap::of(works.mesh, Box::around(ship->hull()).grown(1), ground, tallestThing);
        set.picker.emplace(*ship);
        set.shore = shoreOf(*ship, works.mesh.origin(), set.horizon);
        set.sea = seaOf(*ship, works.mesh.origin(), set.horizon);
    } else {
        set.sun = SunMap::of(works.mesh, set.focus.grown(3), set.low, set.high + tallestThing);
        addLand(works, plan, set.focus.centre(), set.horizon,
                hasStreet ? set.storeys.floorOf(0) : set.low);
    }
    addSky(works.mesh, raised(set.focus.centre(), ground), set.horizon, plan.settings.weather);
}

} // namespace

Set buildSet(std::shared_ptr<const Scenario> scenario, const Cutaway& cutaway, const Task& task) {
    const Scenario& plan = *scenario;
    Set set{std::move(scenario), cutaway, Storeys(plan, cutaway), focusOf(plan)};
    set.low = set.storeys.floorOf(set.storeys.shown().front());
    set.high = set.storeys.ceilingOf(set.storeys.shown().back());
    set.horizon = std::max(3000.0, 12 * std::max(set.focus.longerSide(), set.high - set.low));
    set.deckAsDrawn = DeckMoment::atStartOf(plan);
    if (set.ship() != nullptr) {
        frameDeck(set);
    } else {
        frameAll(set);
    }

    Works works{Mesh(plan.localOrigin())};
    addBuilding(works, set, task);
    if (set.ship() != nullptr) {
        addShip(works, plan, *set.ship());
    }
    const bool hasStreet = plan.has<Road>() && set.storeys.shows(0);
    set.firstCloseness = hasStreet ? 0.45 : 1;
    if (set.storeys.shows(0)) {
        const StreetPainter street(plan);
        addStreet(works, street, plan.settings.weather, set.storeys.floorOf(0));
        set.street = street.street();
        set.trafficAsDrawn = TrafficMoment::atStartOf(plan);
        set.bodiesAsDrawn = BodyMoment::atStartOf(plan);
    }
    task.throwIfCancelled();
    addSurroundings(works, set, hasStreet);

    set.mesh = std::move(works.mesh);
    set.footing = Footing(std::move(works.blocks), std::move(works.treads));
    set.doorways = std::move(works.doorways);
    listSignsAndSmoke(set);
    return set;
}

} // namespace muster::view3d
