#include "editor/view3d/scene/set.h"

#include "core/model/levels.h"
#include "editor/kinds/street_painter.h"
#include "editor/view3d/models/building.h"
#include "editor/view3d/models/outdoors.h"
#include "editor/view3d/models/street.h"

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

} // namespace

Set Set::of(std::shared_ptr<const Scenario> scenario, const Cutaway& cutaway, const Task& task) {
    const Scenario& plan = *scenario;
    Set set{std::move(scenario), cutaway, Storeys(plan, cutaway), focusOf(plan)};
    set.low = set.storeys.floorOf(set.storeys.shown().front());
    set.high = set.storeys.ceilingOf(set.storeys.shown().back());
    set.horizon = std::max(3000.0, 12 * std::max(set.focus.longerSide(), set.high - set.low));
    set.firstGaze.pitch = cutaway.isApart ? -28 : plan.has<Road>() ? -52 : set.firstGaze.pitch;

    Works works{Mesh(plan.localOrigin())};
    addBuilding(works, plan, set.storeys, task);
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
    constexpr double tallestThing = 12;
    set.sun = SunMap::of(works.mesh, set.focus.grown(3), set.low, set.high + tallestThing);
    // What lies behind all else comes last, so that it is not shaded where it is hidden.
    addLand(works, plan, set.focus.centre(), set.horizon,
            hasStreet ? set.storeys.floorOf(0) : set.low);
    addSky(works.mesh, raised(set.focus.centre(), set.low), set.horizon, plan.settings.weather);

    set.mesh = std::move(works.mesh);
    set.footing = Footing(std::move(works.blocks), std::move(works.treads));
    set.doorways = std::move(works.doorways);
    listSignsAndSmoke(set);
    return set;
}

bool Set::suits(const Scenario& other, const Cutaway& otherCutaway) const {
    const auto lookOf = [](const Settings& settings) {
        return std::tie(settings.weather, settings.trafficSide, settings.levels);
    };
    return cutaway == otherCutaway && lookOf(scenario->settings) == lookOf(other.settings) &&
           scenario->elements == other.elements;
}

} // namespace muster::view3d
