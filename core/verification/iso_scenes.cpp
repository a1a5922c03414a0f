#include "core/verification/iso_scenes.h"

#include "core/model/kinds/crowd.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/smoke.h"
#include "core/verification/imo_scenes.h"
#include "core/verification/rimea_scenes.h"

namespace muster::guidelines {

using namespace scenes;

Scenario turnedCorridor(double degrees) {
    Scenario scenario = corridor(1);
    for (Element& element : scenario.elements) {
        for (Vec2& point : element.points) {
            point = turned(point, unitAt(degrees));
        }
    }
    return scenario;
}

Scenario evenlySpread() {
    Scenario scenario{.elements = {room(0, 0, 100, 100), exitAt("out", {100, 0}, {100, 100})}};
    for (int x = 5; x < 100; x += 10) {
        for (int y = 5; y < 100; y += 10) {
            scenario.elements.push_back({Person{{.type = "public"}}, {{1.0 * x, 1.0 * y}}});
        }
    }
    return scenario;
}

Scenario rampBehind(bool isWheelchair) {
    // Nobody has a speed of their own for ramps, so the wheelchair keeps the ramp's all the way.
    const Element ahead =
        with(personAt("ahead", {4.5, 2}, isWheelchair ? 0.4 : 1.25),
             [&](Occupants& people) { people.type = isWheelchair ? "chair" : "adult"; });
    Scenario scenario{.elements = {{Floor{}, rectangle(0, 0, 5, 4), {}, 1},
                                   {Ramp{{.width = 1.5}}, {{17, 2}, {5, 2}}},
                                   {Floor{}, rectangle(17, 0, 22, 4)},
                                   exitAt("out", {22, 1.5}, {22, 2.5}),
                                   onLevel(1, atSpeed(1.25, crowdIn(rectangle(0, 0, 4, 4), 24))),
                                   onLevel(1, ahead)}};
    scenario.settings.levels = {{1, {}, 1}};
    scenario.settings.types = {{.id = "chair", .width = 0.8, .usesStairs = false}};
    return scenario;
}

Scenario facingExits(Vec2 walker) {
    return {.elements = {room(0, 0, 10, 15), exitAt("1", {0, 11.5}, {0, 12.5}),
                         exitAt("2", {10, 11.5}, {10, 12.5}), personAt("walker", walker, 1)}};
}

Scenario steepStair(bool isUpwards, double width) {
    Scenario scenario = roomAndStair(isUpwards, width, 3, CrowdProfile::Design);
    Occupants& people = peopleOf(named(scenario, "room"));
    people.speed = people.speedUp = people.speedDown = Distribution{.first = 1};
    return scenario;
}

Scenario threeZones(double density) {
    return {
        .elements = {room(0, 0, 60, 2), counterAt("B", {40, 0}, {40, 2}),
                     exitAt("out", {60, 0}, {60, 2}),
                     atSpeed(1, crowdIn(rectangle(0, 0, 60, 2), static_cast<int>(120 * density)))}};
}

Scenario groupWithASlowMember() {
    Scenario scenario{.elements = {room(0, 0, 15, 20),
                                   exitAt("out", {7, 0}, {8, 0}),
                                   {Crowd{{.type = "group"}, 5, 5}, rectangle(5.5, 18, 9.5, 20)},
                                   atSpeed(0.2, crowdIn(rectangle(0, 8, 15, 12), 10))}};
    scenario.settings.types = {{.id = "quick", .speed = {.first = 1.25}},
                               {.id = "slow", .speed = {.first = 0.5}},
                               {.id = "group", .mix = {{"quick", 4}, {"slow", 1}}}};
    return scenario;
}

Scenario smokyCorridor(double speed, double extinction) {
    return {.elements = {room(-1, 0, 100, 2),
                         exitAt("out", {100, 0.5}, {100, 1.5}),
                         {Smoke{{{0, extinction}}}, rectangle(-1, 0, 101, 2)},
                         personAt("walker", {0, 1}, speed)}};
}

} // namespace muster::guidelines
