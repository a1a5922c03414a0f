#include "core/verification/staged_crashes.h"

#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/rest_position.h"
#include "core/model/vehicle_spec.h"
#include "core/verification/crash_scenes.h"

namespace muster::crashes {
namespace {

/// The CRASH3 size classes of the 1970s, from SAE 870045.
struct OldClass {
    double length, width, cgToFront, cgToFrontAxle, cgToRearAxle;
};
constexpr OldClass mini{4.06, 1.54, 1.93, 1.146, 1.222};
constexpr OldClass subcompact{4.44, 1.71, 2.12, 1.176, 1.273};
constexpr OldClass intermediate{5.41, 1.96, 2.51, 1.374, 1.504};

struct Found {
    Vec2 position;
    double heading = 0;
    bool isAtRest = true;
};

struct StagedCar {
    OldClass build;
    double mass, yawInertia;
    /// Of the face that was struck.
    Stiffness stiffness;
    double speed;
    Vec2 position;
    double heading;
    /// As Brach and Smith, and as McHenry, corrected it.
    std::array<double, 2> deltaV;
    /// At separation.
    double yawRate;
    Face face;
    double crushWidth;
    std::vector<double> crush;
    std::optional<Found> found{};
};

std::vector<std::pair<int, std::array<StagedCar, 2>>> stagedCars() {
    // clang-format off
    return {
        {1,
         {{{intermediate, 2096, 5054, {62400, 230e3}, 8.85, {0, 0}, 0, {5.27, 5.5}, -1.57, Face::Front, 1.17, {0.1, 0.14, 0.18, 0.26, 0.31, 0.38}, Found{{2.522, -0.752}, -28.5}},
           {subcompact, 1398, 2659, {24600, 460e3}, 8.85, {4.244, 0.304}, -120, {6.62, 7.55}, 0, Face::Right, 2.88, {0.01, 0.3, 0.27, 0.3, 0.23, 0.1}, Found{{4.602, -3.185}, -135}}}}},
        {2,
         {{{intermediate, 2096, 5054, {62400, 230e3}, 14.095, {0, 0}, 0, {}, 0, Face::Front, 1.92, {0.01, 0.06, 0.09, 0.18, 0.3, 0.42}, Found{{5.17, -3.79}, -85}},
           {subcompact, 1397, 2659, {24600, 460e3}, 14.095, {4.244, 0.304}, -120, {}, 0, Face::Right, 3.01, {0.17, 0.58, 0.6, 0.54, 0.25, 0}, Found{{8.02, -6.53}, -164}}}}},
        {3,
         {{{intermediate, 2244, 5413, {62400, 230e3}, 9.48, {0, 0}, 0, {4.2, 4.25}, -0.42, Face::Front, 0.76, {0.05, 0.05, 0.04, 0.04, 0.05, 0.06}, Found{{31.36, 1.92}, 4}},
           {subcompact, 1415, 2692, {68400, 280e3}, 0.0, {4.91, -0.81}, -10, {6.88, 7.06}, -0.42, Face::Rear, 0.76, {0.17, 0.17, 0.15, 0.13, 0.1, 0.08}, Found{{52.73, 4.45}, 19}}}}},
        {4,
         {{{intermediate, 2259, 5447, {62400, 230e3}, 17.3, {0, 0}, 0, {8.31, 8.36}, -0.65, Face::Front, 1.05, {0.16, 0.2, 0.25, 0.32, 0.38, 0.46}},
           {subcompact, 1447, 2752, {68400, 280e3}, 0.0, {4.89, -0.93}, -10, {9.66, 9.92}, -0.52, Face::Rear, 1.06, {0.91, 0.81, 0.74, 0.61, 0.5, 0.38}}}}},
        {5,
         {{{intermediate, 2086, 5031, {62400, 230e3}, 17.75, {0, 0}, 0, {7.06, 7.24}, -0.21, Face::Front, 0.85, {0.04, 0.04, 0.05, 0.05, 0.06, 0.07}},
           {mini, 1147, 1484, {64100, 260e3}, 0.0, {4.707, -0.82}, -10, {11.13, 11.4}, -1.22, Face::Rear, 1.35, {0.91, 0.93, 0.8, 0.58, 0.34, 0.15}}}}},
        {6,
         {{{intermediate, 1950, 4703, {62400, 230e3}, 9.61, {0, 0}, 0, {4.11, 4.07}, -0.52, Face::Front, 1.38, {0.01, 0.01, 0.03, 0.04, 0.04, 0.06}, Found{{18.04, -3.35}, -15}},
           {subcompact, 1190, 2263, {24600, 460e3}, 9.61, {4.18, 0.19}, -120, {6.53, 6.39}, -3.14, Face::Right, 1.96, {0.1, 0.3, 0.45, 0.49, 0.43, 0.21}, Found{{5.85, -6.4}, -242}}}}},
        {7,
         {{{intermediate, 1950, 4703, {62400, 230e3}, 13.01, {0, 0}, 0, {5.36, 5.36}, -0.52, Face::Front, 1.68, {0, 0.03, 0.05, 0.1, 0.13, 0.16}},
           {subcompact, 1190, 2263, {24600, 460e3}, 13.01, {4.18, 0.19}, -120, {8.81, 8.85}, -3.35, Face::Right, 2.76, {0, 0.28, 0.45, 0.53, 0.54, 0.2}}}}},
        {8,
         {{{intermediate, 2031, 4899, {62400, 230e3}, 9.3, {0, 0}, 0, {6.97, 6.66}, -1.99, Face::Front, 1.85, {0.07, 0.09}},
           {intermediate, 2136, 5152, {25100, 350e3}, 9.3, {3.496, 0.626}, -90, {4.78, 4.92}, -0.31, Face::Right, 2.15, {0.16, 0.21, 0.23, 0.15, 0.11, 0.02}}}}},
        {9,
         {{{mini, 1023, 1323, {52800, 320e3}, 9.48, {0, 0}, 0, {8.72, 8.9}, -3.14, Face::Front, 1.26, {0.13, 0.15, 0.32, 0.19, 0.19, 0.24}},
           {intermediate, 2222, 5359, {25100, 350e3}, 9.48, {2.916, 2.006}, -90, {3.84, 3.67}, 0.79, Face::Right, 1.38, {0.2, 0.12, 0.12, 0.08, 0.07, 0.04}}}}},
        {10,
         {{{mini, 1046, 1352, {52800, 320e3}, 14.89, {0, 0}, 0, {12.83, 15.2}, -5.24, Face::Front, 1.21, {0.18, 0.26, 0.36, 0.23, 0.23, 0.23}, Found{{1.52, -13.11}, -87}},
           {intermediate, 2141, 5162, {25100, 350e3}, 14.89, {2.916, 2.166}, -90, {5.86, 5.59}, 1.26, Face::Right, 1.35, {0.23, 0.17, 0.15, 0.13, 0.11, 0.01}, Found{{0, -30.33}, -128.5, false}}}}},
        {11,
         {{{subcompact, 1379, 2624, {45400, 300e3}, 9.12, {0, 0}, 0, {11.18, 10.95}, 0.52, Face::Front, 0.83, {0.56, 0.51, 0.47, 0.43, 0.38, 0.32}},
           {intermediate, 2200, 5305, {62400, 230e3}, 9.12, {4.768, 0.209}, 170, {7.2, 7.02}, 0, Face::Front, 0.82, {0.75, 0.67, 0.58, 0.47, 0.36, 0.28}}}}},
        {12,
         {{{subcompact, 1420, 2700, {45400, 300e3}, 14.08, {0, 0}, 0, {18.77, 18.24}, 1.57, Face::Front, 0.81, {0.98, 0.88, 0.75, 0.66, 0.5, 0.36}},
           {intermediate, 2046, 4935, {62400, 230e3}, 14.08, {4.77, -0.25}, 170, {11.26, 11.93}, 1.05, Face::Front, 0.72, {1, 0.84, 0.73, 0.6, 0.49, 0.38}}}}},
    };
    // clang-format on
}

Element elementOf(const QString& id, const StagedCar& car) {
    Element element = vehicleAt(id, car.position, car.heading, car.speed);
    auto& vehicle = *element.as<Vehicle>();
    vehicle.abs = false;
    vehicle.mass = car.mass;
    vehicle.yawInertia = car.yawInertia;
    vehicle.length = car.build.length;
    vehicle.width = car.build.width;
    vehicle.cgToFront = car.build.cgToFront;
    vehicle.cgToFrontAxle = car.build.cgToFrontAxle;
    vehicle.wheelbase = rounded(car.build.cgToFrontAxle + car.build.cgToRearAxle, 3);
    vehicle.stiffness.assign(3, {car.stiffness.a, car.stiffness.b});
    return element;
}

Element evidenceOf(const QString& id, const StagedCar& car, const Found& found) {
    RestPosition rest{.vehicle = id,
                      .heading = found.heading,
                      .isAtRest = found.isAtRest,
                      .crushFace = car.face,
                      .crushWidth = car.crushWidth};
    for (const double depth : car.crush) {
        rest.crushProfile.push_back({depth});
    }
    return {rest, {found.position}};
}

struct StruckCar {
    int test;
    VehicleClass vehicleClass;
    double mass, length, width, wheelbase, cgToFrontAxle;
    /// Of the trolley; and where it strikes, ahead of the centre of gravity.
    double speed, aim;
    double crush;
};

} // namespace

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
    constexpr std::array heldOut{5, 9, 12};
    std::vector<StagedCollision> collisions;
    for (const auto& [number, cars] : stagedCars()) {
        StagedCollision& collision = collisions.emplace_back(
            StagedCollision{number, sceneOf({elementOf("1", cars[0]), elementOf("2", cars[1])})});
        collision.scenario.settings.friction = 0.87;
        collision.scenario.settings.duration = 90;
        collision.isHeldOut = std::ranges::count(heldOut, number) > 0;
        for (std::size_t side = 0; side < cars.size(); ++side) {
            const StagedCar& car = cars.at(side);
            const double deltaV = (car.deltaV[0] + car.deltaV[1]) / 2;
            collision.cars.at(side) = {car.speed, deltaV > 0 ? std::optional(deltaV) : std::nullopt,
                                       car.yawRate, std::ranges::max(car.crush),
                                       car.found && car.found->isAtRest
                                           ? std::optional(car.found->position)
                                           : std::nullopt};
            if (car.found) {
                collision.scenario.elements.push_back(
                    evidenceOf(QString::number(side + 1), car, *car.found));
            }
        }
    }
    return collisions;
}

Scenario smallOverlap(double mass) {
    constexpr double radius = 0.15;
    Element car = vehicleAt("car", {}, 0, 17.89);
    car.as<Vehicle>()->mass = mass;
    const double edge = VehicleSpec::of(*car.as<Vehicle>()).width / 4;
    Points outline;
    for (int degrees = 180; degrees <= 270; degrees += 15) {
        outline.push_back(Vec2{5 + radius, edge + radius} + unitAt(degrees) * radius);
    }
    outline.insert(outline.end(), {{8, edge}, {8, 4}, {5, 4}});
    return sceneOf({{Obstacle{}, outline, "barrier"}, car});
}

/// The crab stands for a car that drives on while it is struck, and here it does.
std::vector<SideTest> sideBarrierTests() {
    constexpr std::array<StruckCar, 5> cars{{
        {7204, VehicleClass::Car, 1460, 4.534, 1.755, 2.65, 1.114, 17.167, -0.101, 0.27},
        {7259, VehicleClass::Car, 1675, 4.806, 1.819, 2.774, 1.24, 17.308, 0.447, 0.23},
        {7341, VehicleClass::Suv, 1916, 5.181, 1.742, 3.198, 1.45, 17.242, 0.271, 0.199},
        {10069, VehicleClass::Car, 1461, 4.572, 1.775, 2.7, 1.153, 17.222, -0.101, 0.176},
        {10074, VehicleClass::Suv, 1699, 4.554, 1.832, 2.697, 1.192, 17.253, -0.042, 0.123},
    }};
    const Vec2 crab = unitAt(27);
    std::vector<SideTest> tests;
    for (const StruckCar& each : cars) {
        const Vehicle car{.vehicleClass = each.vehicleClass,
                          .speed = each.speed * crab.y,
                          .mass = each.mass,
                          .length = each.length,
                          .width = each.width,
                          .wheelbase = each.wheelbase,
                          .cgToFrontAxle = each.cgToFrontAxle};
        const Vehicle trolley{.heading = -90,
                              .speed = each.speed * crab.x,
                              .mass = 1368,
                              .length = 4.115,
                              .width = 1.68};
        const Vec2 start{each.aim, each.width / 2 + VehicleSpec::of(trolley).cgToFront + 0.01};
        tests.push_back(
            {each.test, sceneOf({{car, {{}}, "car"}, {trolley, {start}, "trolley"}}), each.crush});
    }
    return tests;
}

} // namespace muster::crashes
