#include "core/verification/crash_scenes.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/wall.h"
#include "core/model/vehicle_spec.h"

namespace muster::crashes {
namespace {

constexpr double duration = 5;

Scenario sceneOf(std::vector<Element> elements) {
    return {{.title = {}, .duration = duration}, std::move(elements)};
}

/// The CRASH3 size classes of the 1970s, from SAE 870045.
struct OldClass {
    double length, width, cgToFront, cgToFrontAxle, cgToRearAxle;
    /// Front, side and rear.
    std::array<Stiffness, 3> stiffness;
};
constexpr OldClass mini{4.06,  1.54,  1.93,
                        1.146, 1.222, {{{52'800, 320e3}, {13'500, 255e3}, {64'100, 260e3}}}};
constexpr OldClass subcompact{4.44,  1.71,  2.12,
                              1.176, 1.273, {{{45'400, 300e3}, {24'600, 460e3}, {68'400, 280e3}}}};
constexpr OldClass intermediate{5.41,  1.96,  2.51,
                                1.374, 1.504, {{{62'400, 230e3}, {25'100, 350e3}, {62'500, 90e3}}}};

/// Delta-V as Brach and Smith, and as McHenry, corrected it; the yaw rate at separation.
struct StagedCar {
    const OldClass* build;
    double mass, yawInertia, speed, heading;
    Vec2 position;
    std::array<double, 2> deltaV;
    double yawRate;
};

/// docs/verification.md names the sources.
constexpr std::array<std::pair<StagedCar, StagedCar>, 10> stagedCars{{
    // Test 1
    {{&intermediate, 2096, 5054, 8.85, 0, {}, {5.27, 5.5}, -1.57},
     {&subcompact, 1398, 2659, 8.85, -120, {4.244, 0.304}, {6.62, 7.55}, 0}},
    // Test 3
    {{&intermediate, 2244, 5413, 9.48, 0, {}, {4.2, 4.25}, -0.42},
     {&subcompact, 1415, 2692, 0, -10, {4.91, -0.81}, {6.88, 7.06}, -0.42}},
    // Test 4
    {{&intermediate, 2259, 5447, 17.3, 0, {}, {8.31, 8.36}, -0.65},
     {&subcompact, 1447, 2752, 0, -10, {4.89, -0.93}, {9.66, 9.92}, -0.52}},
    // Test 5
    {{&intermediate, 2086, 5031, 17.75, 0, {}, {7.06, 7.24}, -0.21},
     {&mini, 1147, 1484, 0, -10, {4.707, -0.82}, {11.13, 11.4}, -1.22}},
    // Test 6
    {{&intermediate, 1950, 4703, 9.61, 0, {}, {4.11, 4.07}, -0.52},
     {&subcompact, 1190, 2263, 9.61, -120, {4.18, 0.19}, {6.53, 6.39}, -3.14}},
    // Test 8
    {{&intermediate, 2031, 4899, 9.3, 0, {}, {6.97, 6.66}, -1.99},
     {&intermediate, 2136, 5152, 9.3, -90, {3.496, 0.626}, {4.78, 4.92}, -0.31}},
    // Test 9
    {{&mini, 1023, 1323, 9.48, 0, {}, {8.72, 8.9}, -3.14},
     {&intermediate, 2222, 5359, 9.48, -90, {2.916, 2.006}, {3.84, 3.67}, 0.79}},
    // Test 10
    {{&mini, 1046, 1352, 14.89, 0, {}, {12.83, 15.2}, -5.24},
     {&intermediate, 2141, 5162, 14.89, -90, {2.916, 2.166}, {5.86, 5.59}, 1.26}},
    // Test 11
    {{&subcompact, 1379, 2624, 9.12, 0, {}, {11.18, 10.95}, 0.52},
     {&intermediate, 2200, 5305, 9.12, 170, {4.768, 0.209}, {7.2, 7.02}, 0}},
    // Test 12
    {{&subcompact, 1420, 2700, 14.08, 0, {}, {18.77, 18.24}, 1.57},
     {&intermediate, 2046, 4935, 14.08, 170, {4.77, -0.25}, {11.26, 11.93}, 1.05}},
}};

Element elementOf(const QString& id, const StagedCar& car) {
    Element element = vehicleAt(id, car.position, car.heading, car.speed);
    auto& vehicle = *element.as<Vehicle>();
    vehicle.mass = car.mass;
    vehicle.yawInertia = car.yawInertia;
    vehicle.length = car.build->length;
    vehicle.width = car.build->width;
    vehicle.cgToFront = car.build->cgToFront;
    vehicle.cgToFrontAxle = car.build->cgToFrontAxle;
    vehicle.wheelbase = rounded(car.build->cgToFrontAxle + car.build->cgToRearAxle, 3);
    std::ranges::transform(car.build->stiffness, vehicle.stiffness.begin(),
                           [](Stiffness face) { return std::vector{face.a, face.b}; });
    return element;
}

} // namespace

Element vehicleAt(const QString& id, Vec2 position, double heading, double speed,
                  VehicleClass vehicleClass) {
    return {Vehicle{vehicleClass, heading, speed}, {position}, id};
}

Scenario camryBarrier() {
    Element camry = vehicleAt("camry", {-2.5, 0}, 0, 15.858);
    auto& vehicle = *camry.as<Vehicle>();
    vehicle.mass = 1719;
    vehicle.length = 4.896;
    vehicle.width = 1.837;
    vehicle.wheelbase = 2.825;
    vehicle.cgToFrontAxle = 1.246;
    return sceneOf({{Obstacle{}, Box{{0, -3}, {2, 3}}.corners(), "barrier"}, camry});
}

std::vector<StagedCollision> ricsac() {
    std::vector<StagedCollision> collisions;
    for (const auto& [first, second] : stagedCars) {
        Scenario scenario = sceneOf({elementOf("1", first), elementOf("2", second)});
        scenario.settings.friction = 0.87;
        collisions.push_back(
            {std::move(scenario),
             {(first.deltaV[0] + first.deltaV[1]) / 2, (second.deltaV[0] + second.deltaV[1]) / 2},
             {first.yawRate, second.yawRate}});
    }
    return collisions;
}

Scenario intoPole(double offset, double speed) {
    return sceneOf({{Pole{}, {{0, offset}}, "pole"}, vehicleAt("car", {-2.5, 0}, 0, speed)});
}

Scenario intoWallEnd(double offset, double speed) {
    return sceneOf(
        {{Wall{0.05}, {{0, offset}, {10, offset}}, "wall"}, vehicleAt("car", {-2.5, 0}, 0, speed)});
}

Scenario intoWall(double speed, double heading, double thickness, VehicleClass vehicleClass) {
    return sceneOf({{Wall{thickness}, {{0, -400}, {0, 400}}, "wall"},
                    vehicleAt("car", {vehicleClass == VehicleClass::Car ? -2.5 : -7, 0}, heading,
                              speed, vehicleClass)});
}

Scenario carAndTruck() {
    return sceneOf({vehicleAt("car", {-6, 0}, 0, 14),
                    vehicleAt("truck", {0, -3}, 90, 10, VehicleClass::Truck)});
}

Scenario sideImpact() {
    return sceneOf({vehicleAt("a", {-5, 0}, 0, 14), vehicleAt("b", {0, -1.5}, 90, 7)});
}

Scenario offsetHeadOn() {
    return sceneOf({vehicleAt("a", {-3, 0}, 0, 14), vehicleAt("b", {3, 0.9}, 180, 14)});
}

Scenario pedestrian(double speed) {
    Scenario scenario =
        sceneOf({vehicleAt("car", {-2.31, 0}, 0, speed), {Person{}, {{0, 0}}, "walker"}});
    scenario.elements[0].as<Vehicle>()->brake = 1;
    scenario.settings.duration = 2 * duration;
    return scenario;
}

Scenario mirrored(Scenario scenario) {
    for (Element& element : scenario.elements) {
        for (Vec2& point : element.points) {
            point.y = -point.y;
        }
        if (auto* vehicle = element.as<Vehicle>()) {
            vehicle->heading = -vehicle->heading;
        }
    }
    return scenario;
}

} // namespace muster::crashes
