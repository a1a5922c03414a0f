#include "core/verification/vehicle_cases.h"

#include "core/text.h"
#include "core/traffic/traffic_model.h"
#include "core/verification/crash_results.h"
#include "core/verification/crash_scenes.h"
#include "core/verification/motion_cases.h"
#include "core/verification/staged_cases.h"
#include "core/verification/staged_crashes.h"

namespace muster {
namespace {

using namespace crashes;

std::vector<Scenario> namedScenes() {
    return {camryBarrier(), carAndTruck(),     sideImpact(),
            offsetHeadOn(), intoPole(0.3, 14), intoWall(20, 60, 0.2)};
}

/// One runs into the other's side at a slant, off its middle.
Scenario meetingOf(VehicleClass first, VehicleClass second) {
    const VehicleSpec struck = VehicleSpec::of({second});
    const double back = VehicleSpec::of({first}).cgToFront + struck.width / 2 + 1.5;
    return sceneOf({vehicleAt("a", unitAt(10) * -back, 10, 12, first),
                    vehicleAt("b", {0, -0.3}, 90, 2, second)});
}

struct Totals {
    Vec2 momentum;
    /// Of the sizes of the momenta.
    double sum = 0;
    double energy = 0;

    void add(double mass, Vec2 velocity, double moreEnergy) {
        momentum = momentum + velocity * mass;
        sum += mass * length(velocity);
        energy += mass * squaredLength(velocity) / 2 + moreEnergy;
    }
    static Totals of(const TrafficModel& traffic) {
        Totals totals;
        for (const std::uint32_t index : traffic.unitsOnPlan()) {
            const MovingVehicle& unit = traffic.unitAt(index);
            totals.add(unit.body.mass, unit.body.velocity,
                       unit.body.inertia * unit.body.spin * unit.body.spin / 2 +
                           unit.elasticEnergy);
        }
        for (const Casualty& rider : traffic.casualties()) {
            totals.add(rider.mass, rider.velocity, 0);
        }
        return totals;
    }
};

Findings conservation() {
    std::vector<Scenario> scenes{carAndTruck(), sideImpact(), offsetHeadOn()};
    std::ranges::transform(ricsac(), std::back_inserter(scenes), &StagedCollision::scenario);
    for (std::size_t pair = 0; pair < Vehicle::classes.size() * Vehicle::classes.size(); ++pair) {
        scenes.push_back(meetingOf(static_cast<VehicleClass>(pair / Vehicle::classes.size()),
                                   static_cast<VehicleClass>(pair % Vehicle::classes.size())));
    }
    double drift = 0;
    double gain = -Box::far;
    for (Scenario& scenario : scenes) {
        scenario.settings.friction = 0;
        TrafficModel traffic(scenario);
        const Totals start = Totals::of(traffic);
        for (double least = start.energy; traffic.time() < 2;) {
            traffic.step();
            const Totals now = Totals::of(traffic);
            drift = std::max(drift, distance(now.momentum, start.momentum) / start.sum);
            gain = std::max(gain, (now.energy - least) / start.energy);
            least = std::min(least, now.energy);
        }
        traffic.finish();
        firstImpactOf(TrafficSummary{{}, traffic.takeEvents().impacts, {}});
    }
    return {Finding::atMost(Text::tr("No grip, every pair of classes: drift of momentum, %"),
                            100 * drift, 0.1),
            Finding::atMost(Text::tr("No grip, every pair of classes: rise of energy, %"),
                            rounded(100 * gain, 3), 0)};
}

/// The farthest that a vehicle ends from where it does in the other scene, once `back` has undone
/// the difference between the scenes.
double largestShift(const std::function<Scenario(const Scenario&)>& change,
                    const std::function<Vec2(Vec2)>& back) {
    double largest = 0;
    for (const Scenario& scenario : namedScenes()) {
        const TrafficSummary usual = resultOf(scenario);
        firstImpactOf(usual);
        const TrafficSummary changed = resultOf(change(scenario));
        for (std::size_t i = 0; i < usual.vehicles.size(); ++i) {
            largest = std::max(largest, distance(usual.vehicles[i].end.position,
                                                 back(changed.vehicles[i].end.position)));
        }
    }
    return largest;
}

Findings symmetry() {
    static constexpr Vec2 onTheMap{691'000, 5'400'000};
    return {Finding::atMost(
                Text::tr("Mirrored: shift of the end positions, m"),
                largestShift(mirrored, [](Vec2 point) { return Vec2{point.x, -point.y}; }), 0.01),
            Finding::atMost(
                Text::tr("At map coordinates: shift of the end positions, m"),
                largestShift(
                    [](const Scenario& scenario) { return scenario.relativeTo(Vec2{} - onTheMap); },
                    [](Vec2 point) { return point - onTheMap; }),
                0.001)};
}

Findings convergence() {
    const auto deltaVOf = [](const Scenario& scenario, crash::Resolution resolution) {
        TrafficModel traffic(scenario, {}, resolution);
        while (traffic.time() < 1) {
            traffic.step();
        }
        traffic.finish();
        return length(
            firstImpactOf(TrafficSummary{{}, traffic.takeEvents().impacts, {}}).effects[0].deltaV);
    };
    std::vector<Scenario> scenes = namedScenes();
    std::ranges::transform(ricsac(), std::back_inserter(scenes), &StagedCollision::scenario);
    double byStep = 0;
    double byParticles = 0;
    for (const Scenario& scenario : scenes) {
        const double usual = deltaVOf(scenario, {});
        byStep = std::max(byStep, std::abs(deltaVOf(scenario, {.stepDivisor = 2}) / usual - 1));
        byParticles = std::max(
            byParticles,
            std::abs(deltaVOf(scenario, {.spacing = crash::particleSpacing / 2}) / usual - 1));
    }
    return {Finding::atMost(Text::tr("Half the step: change of delta-V, %"), 100 * byStep, 2),
            Finding::atMost(Text::tr("Twice the particles: change of delta-V, %"),
                            100 * byParticles, 2)};
}

Findings thinWall() {
    int passed = 0;
    for (std::size_t vehicleClass = 0; vehicleClass < Vehicle::classes.size(); ++vehicleClass) {
        const auto kind = static_cast<VehicleClass>(vehicleClass);
        for (const double heading : {0, 25, 50, 75}) {
            Scenario scenario = intoWall((kind == VehicleClass::Bicycle ? 120 : 250) / kmPerHour,
                                         heading, 0.05, kind);
            scenario.settings.duration = 1;
            const TrafficSummary result = resultOf(scenario);
            firstImpactOf(result);
            passed += result.vehicles.front().end.position.x >= 0 ? 1 : 0;
        }
    }
    return {
        Finding::atMost(Text::tr("5 cm wall at top speed: vehicles through it, of 32"), passed, 0)};
}

Findings polesAndBumps() {
    std::vector<double> rebounds;
    for (const double offset : {0.0, 0.02, 0.05, 0.07, 0.1}) {
        rebounds.push_back(restitutionOf(firstImpactOf(intoPole(offset, 14)).effects[0]));
    }
    const auto [least, most] = std::ranges::minmax(rebounds);
    return {Finding::within(Text::tr("Pole, 0 to 10 cm off centre: least restitution"), least, 0.05,
                            0.25),
            Finding::atMost(Text::tr("Pole, 0 to 10 cm off centre: spread of restitution"),
                            most - least, 0.05),
            Finding::within(Text::tr("End of a 5 cm wall: restitution"),
                            restitutionOf(firstImpactOf(intoWallEnd(0.03, 14)).effects[0]), 0.05,
                            0.25),
            Finding::atMost(Text::tr("Bump at 2.2 m/s: residual crush, m"),
                            firstImpactOf(intoWall(2.24, 0, 0.2)).effects[0].crush.residual, 0)};
}

} // namespace

std::vector<VerificationCase> vehicleCases() {
    return {{"camry", againstCamry},
            {"ricsac", againstRicsac},
            {"run-outs", againstRunOuts},
            {"small overlaps", againstSmallOverlaps},
            {"side barriers", againstSideBarriers},
            {"pedestrian", againstThrows},
            {"guard rails", againstRails},
            {"locked wheels", lockedWheels},
            {"slope", skidOnSlope},
            {"trailer", offTracking},
            {"tipping", tippingOnCurve},
            {"motorcycle", motorcycleSlide},
            {"conservation", conservation},
            {"symmetry", symmetry},
            {"convergence", convergence},
            {"thin wall", thinWall},
            {"poles and bumps", polesAndBumps}};
}

std::vector<VerificationCase> reconstructionCases() {
    return {{"reconstruction", reconstructRicsac}};
}

} // namespace muster
