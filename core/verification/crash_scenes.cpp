#include "core/verification/crash_scenes.h"
#include "core/model/kinds/barrier.h"
#include "core/model/kinds/person.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/wall.h"
#include "core/model/vehicle_spec.h"

namespace muster::crashes {

Scenario sceneOf(std::vector<Element> elements) {
    return {{.title = {}, .duration = 5}, std::move(elements)};
}

Element vehicleAt(const QString& id, Vec2 position, double heading, double speed,
                  VehicleClass vehicleClass) {
    return {Vehicle{vehicleClass, heading, speed}, {position}, id};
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
                    vehicleAt("car", {vehicleClass == VehicleClass::Car ? -2.5 : -8, 0}, heading,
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

Scenario pedestrian(double speed, VehicleClass vehicleClass) {
    const double start = -VehicleSpec::of({vehicleClass}).cgToFront - 0.21;
    Scenario scenario = sceneOf(
        {vehicleAt("car", {start, 0}, 0, speed, vehicleClass), {Person{}, {{0, 0}}, "walker"}});
    scenario.elements[0].as<Vehicle>()->brake = 1;
    scenario.settings.duration = 10;
    return scenario;
}

Scenario intoRail(double deflection) {
    Element car = vehicleAt("car", {0, -2}, 20, 105 / kmPerHour);
    car.as<Vehicle>()->mass = 1400;
    return sceneOf({{Barrier{{}, deflection}, {{-50, 0}, {100, 0}}, "rail"}, car});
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
