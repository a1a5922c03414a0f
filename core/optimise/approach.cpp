// Runs a reconstructed crash backwards, to where it could still have been avoided.
#include "core/model/kinds/traffic_source.h"
#include "core/optimise/reconstruction.h"

namespace muster {
namespace {

struct Braking {
    double before = 0, time = 0, way = 0;
};

Braking brakingOf(const Reconstruction& found, std::uint32_t vehicle) {
    const double speed = found.scenario.elements[vehicle].as<Vehicle>()->speed;
    const auto finding =
        std::ranges::find(found.findings, vehicle, &Reconstruction::Finding::element);
    if (finding == found.findings.end() || !finding->beforeBraking ||
        finding->beforeBraking->best <= speed) {
        return {speed};
    }
    // In whole ticks, which is how controls act.
    const double exact = 2 * finding->brakingWay / (finding->beforeBraking->best + speed);
    const double time = rounded(exact, 2);
    const double before = std::lerp(speed, finding->beforeBraking->best, time / exact);
    return {before, time, (before + speed) / 2 * time};
}

void rewind(Element& element, const Braking& braking, double time, double slope) {
    Vehicle& vehicle = *element.as<Vehicle>();
    vehicle.controls.clear();
    vehicle.brake = braking.before == 0 ? 1 : 0;
    if (braking.before == 0) {
        return;
    }
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const double steady = time - braking.time;
    // What the engine cannot hold, or need not, changes the speed.
    const double needed = (rollingDrag + slope) * gravity;
    const double most = Tyres(vehicle, spec).fullPull(braking.before) / massOf(vehicle);
    const double gain = std::clamp(needed, 0.0, most) - needed;
    vehicle.speed =
        rounded(std::clamp(braking.before - gain * steady, 0.0, limits::vehicleSpeed), 4);
    vehicle.controls.push_back({0, 0, 0, rounded(std::clamp(needed / most, 0.0, 1.0), 5)});
    if (braking.time > 0) {
        vehicle.controls.push_back({rounded(steady, 2), 0, 1, 0});
    }
    const double way = braking.way + (vehicle.speed + braking.before) / 2 * steady;
    element.points = {rounded(element.points.front() - unitAt(vehicle.heading) * way, 4)};
    vehicle.trailerAngle = 0;
}

} // namespace

Scenario Reconstruction::approach() const {
    constexpr double shortest = 3, spare = 1, aftermath = 5;
    double time = shortest;
    for (const std::uint32_t vehicle : vehicles) {
        time =
            std::max(time, rounded(brakingOf(*this, vehicle).time +
                                       scenario.elements[vehicle].as<Vehicle>()->reaction + spare,
                                   1));
    }
    const Vec2 origin = scenario.localOrigin();
    const LocalWorld world(scenario.relativeTo(origin), {});
    const Ground ground(world.scenario, world.scenery, {});
    Scenario earlier{scenario.settings.essence(), {}};
    earlier.settings.title = scenario.settings.title;
    earlier.settings.interventions.clear();
    earlier.settings.duration = time + aftermath;
    for (std::uint32_t index = 0; index < scenario.elements.size(); ++index) {
        Element element = scenario.elements[index];
        if (std::ranges::count(vehicles, index) > 0) {
            const Vec2 forward = unitAt(element.as<Vehicle>()->heading);
            rewind(element, brakingOf(*this, index), time,
                   dot(ground.slopeAt(element.points.front() - origin), forward));
        } else if (std::ranges::count(people, index) > 0) {
            // They stand at the point of impact.
            element.as<Person>()->premovement =
                Distribution{Distribution::Form::Constant, limits::duration};
        } else if (element.is<Vehicle>() || element.is<TrafficSource>() ||
                   element.is<Occupants>() || element.isAnnotation()) {
            continue;
        }
        earlier.elements.push_back(std::move(element));
    }
    return earlier;
}

} // namespace muster
