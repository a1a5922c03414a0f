#include "core/verification/motion_cases.h"

#include "core/text.h"
#include "core/traffic/traffic_model.h"
#include "core/verification/crash_results.h"
#include "core/verification/crash_scenes.h"

namespace muster::crashes {
namespace {

/// In per cent.
constexpr double closedFormTolerance = 1.5;

Vec2 centreOfTurn(const RigidBody& body) {
    return body.position + leftOf(body.velocity) / body.spin;
}

/// A semitrailer that has settled on a circle at a walking pace, with its wheels at this angle.
class CirclingTrailer {
public:
    explicit CirclingTrailer(double steer) : traffic_(sceneOf({{vehicleAt(steer), {{}}}})) {
        while (traffic_.time() < 100) {
            RigidBody& body = traffic_.bodyOf(0);
            body.velocity =
                body.velocity + body.forward * (pace - dot(body.velocity, body.forward));
            traffic_.step();
        }
    }

    [[nodiscard]] const MovingVehicle& tractor() const { return traffic_.vehicles().front(); }
    [[nodiscard]] double radiusOf(const MovingVehicle& unit, Vec2 local) const {
        return distance(unit.body.toWorld(local), centreOfTurn(tractor().body));
    }

private:
    static constexpr double pace = 1;

    static Vehicle vehicleAt(double steer) {
        Vehicle vehicle{.vehicleClass = VehicleClass::Semitrailer, .speed = pace};
        vehicle.controls = {
            {0, steer, 0, rollingDrag * massOf(vehicle) * gravity / VehicleSpec::of(vehicle).pull}};
        return vehicle;
    }

    TrafficModel traffic_;
};

/// On a circle that it takes ever faster: the speed and the radius as its inner wheels lift for
/// good.
std::pair<double, double> tippingOf(Vehicle vehicle) {
    vehicle.speed = 8;
    vehicle.controls = {{0, 7, 0, 0}};
    Scenario scenario = sceneOf({{vehicle, {{}}}});
    scenario.settings.friction = limits::friction;
    TrafficModel traffic(scenario);
    std::pair<double, double> last;
    while (traffic.vehicles().front().sampleAt(0).roll == 0 && traffic.time() < 600) {
        const MovingVehicle& moving = traffic.vehicles().front();
        const double along = dot(moving.body.velocity, moving.body.forward);
        last = {along, along / std::max(moving.body.spin, 1e-9)};
        RigidBody& body = traffic.bodyOf(0);
        body.velocity = body.velocity + body.forward * (8 + 0.1 * traffic.time() - along);
        traffic.step();
    }
    return last;
}

} // namespace

Findings lockedWheels() {
    constexpr double speed = 20;
    Findings findings;
    for (const Weather weather : {Weather::Dry, Weather::Rain, Weather::Snow, Weather::Ice}) {
        const Scenario scenario{{.title = {}, .weather = weather},
                                {{Vehicle{.speed = speed, .abs = false, .brake = 1}, {{0, 0}}}}};
        findings.push_back(
            Finding::near(Text::tr("Locked wheels, %1: distance to stop, m")
                              .arg(Settings::weathers.at(static_cast<std::size_t>(weather)).key),
                          resultOf(scenario).vehicles.front().end.position.x,
                          speed * speed / (2 * scenario.settings.grip() * gravity), 1));
    }
    return findings;
}

Findings skidOnSlope() {
    constexpr double speed = 20;
    Findings findings;
    for (const double grade : {-0.1, 0.1}) {
        const Scenario scenario{{.title = {}, .grade = {grade, 0}},
                                {{Vehicle{.speed = speed, .abs = false, .brake = 1}, {{0, 0}}}}};
        findings.push_back(Finding::near(
            Text::tr("Locked wheels on a grade of %1 %: distance to stop, m").arg(100 * grade),
            resultOf(scenario).vehicles.front().end.position.x,
            speed * speed / (2 * (scenario.settings.grip() + grade) * gravity),
            closedFormTolerance));
    }
    return findings;
}

Findings offTracking() {
    // With these, the outer corner of the cab runs just inside the circle of Directive 96/53/EC.
    const CirclingTrailer turn(19.78);
    const MovingVehicle& tractor = turn.tractor();
    const MovingVehicle& trailer = *tractor.trailer;
    const double front = turn.radiusOf(tractor, {tractor.spec.cgToFrontAxle, 0});
    const double offset = *tractor.spec.hitch + tractor.spec.cgToRearAxle();
    const double wanted = std::sqrt(front * front - std::pow(tractor.spec.wheelbase, 2) +
                                    offset * offset - std::pow(trailer.spec.wheelbase, 2));
    const Vec2 centre = centreOfTurn(tractor.body);
    double outer = 0;
    for (const MovingVehicle* unit : {&tractor, &trailer}) {
        for (const Vec2 corner : unit->outline().corners()) {
            outer = std::max(outer, distance(corner, centre));
        }
    }
    return {Finding::near(Text::tr("Semitrailer on a circle: off-tracking, m"),
                          front - turn.radiusOf(trailer, {-trailer.spec.cgToRearAxle(), 0}),
                          front - wanted, closedFormTolerance),
            Finding::atMost(Text::tr("EU turning circle: outer radius, m"), outer, 12.5),
            Finding::above(Text::tr("EU turning circle: inner radius, m"),
                           distance(trailer.outline().closestTo(centre), centre), 5.3)};
}

Findings tippingOnCurve() {
    Findings findings;
    for (const double share : {1.0, 0.75}) {
        const Vehicle truck{.vehicleClass = VehicleClass::Truck,
                            .cgHeight = 1.8,
                            .track = 2,
                            .tippingShare = share};
        const auto [speed, radius] = tippingOf(truck);
        findings.push_back(Finding::near(
            Text::tr("Truck on a curve, tipping share %1: speed at which it tips, m/s").arg(share),
            speed, std::sqrt(share * gravity * radius * 2 / (2 * 1.8)), closedFormTolerance));
    }
    return findings;
}

/// It locks its wheels and falls, and is measured from then on.
Findings motorcycleSlide() {
    const Vehicle motorcycle{.vehicleClass = VehicleClass::Motorcycle,
                             .speed = 25,
                             .abs = false,
                             .brake = 1,
                             .slidingFriction = 0.45};
    TrafficModel traffic(sceneOf({{motorcycle, {{}}}}));
    const MovingVehicle& moving = traffic.vehicles().front();
    while (!moving.rider && !traffic.isOver()) {
        traffic.step();
    }
    const RigidBody fallen = moving.body;
    while (!traffic.isOver()) {
        traffic.step();
    }
    return {Finding::near(Text::tr("Fallen motorcycle: length of its slide, m"),
                          moving.rider ? distance(fallen.position, moving.body.position) : -1,
                          squaredLength(fallen.velocity) / (2 * 0.45 * gravity),
                          closedFormTolerance)};
}

} // namespace muster::crashes
