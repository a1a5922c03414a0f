#include "core/verification/mechanics_scenes.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/tie.h"
#include "core/model/kinds/wall.h"

namespace muster::lab {
namespace {

Settings settingsOf(const char* title, double duration, Vec2 pull = {}) {
    return {.title = title, .duration = duration, .gravity = pull};
}

Element discAt(const char* id, Vec2 position, double radius, const LooseBody& body) {
    return {LooseDisc{body, radius}, {rounded(position, 6)}, id};
}

} // namespace

Scenario projectile() {
    return {settingsOf("Lab: a projectile", 4.5, {0, -earth}),
            {{Obstacle{}, Box{{-3, -1}, {66, 0}}.corners(), "ground"},
             discAt("ball", {0, 0.4}, 0.4,
                    {.velocity = rounded(unitAt(45) * 20, 6), .restitution = 0.6})}};
}

Scenario billiard(double speed, bool withPost) {
    constexpr double way = 700;
    Scenario scenario{settingsOf(withPost ? "Lab: an elastic ball and a round post"
                                          : "Lab: an elastic ball in a box",
                                 way / speed),
                      {{Wall{}, closedLine(Box{{0, 0}, {10, 7}}.corners()), "box"},
                       discAt("ball", {2, 2}, 0.3,
                              {.velocity = rounded(unitAt(33) * speed, 6), .restitution = 1})}};
    if (withPost) {
        scenario.elements.push_back({Pole{1.5}, {{6, 3.8}}, "post"});
    }
    return scenario;
}

Scenario circle() {
    return {settingsOf("Lab: circular motion", 630),
            {discAt("ball", {200, 0}, 10, {.velocity = {0, 200}}), {Rod{}, {{0, 0}, {200, 0}}}}};
}

Scenario pendulum() {
    return {settingsOf("Lab: a pendulum that swings wide", 1360, {0, -100}),
            {discAt("bob", {0, -400}, 20, {.velocity = {200, 0}}), {Rod{}, {{0, 0}, {0, -400}}}}};
}

Scenario slopes() {
    const Vec2 down = unitAt(-slopeDegrees);
    Scenario scenario{settingsOf("Lab: sliding and rolling down a slope", 2.5, {0, -earth}), {}};
    const auto onSlope = [&](double left, Vec2 local) {
        return rounded(Vec2{left, 8} + turned(local, down), 6);
    };
    for (const double left : {0.0, 16.0}) {
        scenario.elements.push_back({Obstacle{}, {{left, 0}, onSlope(left, {16, 0}), {left, 8}}});
    }
    Points corners = Box{{0.5, 0}, {2, 0.8}}.corners();
    std::ranges::transform(corners, corners.begin(), std::bind_front(onSlope, 0));
    scenario.elements.push_back({LooseBlock{{.friction = 0.3}}, corners, "block"});
    scenario.elements.push_back(discAt("disc", onSlope(16, {1.25, 0.6}), 0.6, {.friction = 0.5}));
    return scenario;
}

Scenario spring() {
    return {settingsOf("Lab: a mass on a spring", 15),
            {{Wall{}, {{0, -1}, {0, 1}}},
             discAt("mass", {4, 0}, 0.3, {.mass = 2}),
             {CoilSpring{{}, 50, 3}, {{0.1, 0}, {4, 0}}}}};
}

} // namespace muster::lab
