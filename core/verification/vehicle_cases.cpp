#include "core/verification/vehicle_cases.h"

#include "core/simulation/run.h"
#include "core/systems/traffic/traffic_summary.h"
#include "core/text.h"
#include "core/traffic/traffic_model.h"
#include "core/verification/crash_scenes.h"

namespace muster {
namespace {

using namespace crashes;

TrafficSummary resultOf(Scenario scenario) {
    Recording recording(std::make_shared<const Scenario>(std::move(scenario)));
    run(recording, {.threads = 1, .keepFrames = false});
    return TrafficSummary::of(recording);
}

/// All zero if there was none.
Impact firstImpactOf(const Scenario& scenario) {
    const TrafficSummary result = resultOf(scenario);
    return result.impacts.empty() ? Impact{} : result.impacts.front();
}

double restitutionOf(const ImpactEffect& effect) {
    return -effect.deltaV.x / effect.speed - 1;
}

std::vector<Scenario> namedScenes() {
    return {camryBarrier(), carAndTruck(),     sideImpact(),
            offsetHeadOn(), intoPole(0.3, 14), intoWall(20, 60, 0.2)};
}

Findings camry() {
    const ImpactEffect effect = firstImpactOf(camryBarrier()).effects[0];
    return {
        Finding::near(Text::tr("Camry barrier: delta-V, m/s"), length(effect.deltaV), 18.56, 5),
        Finding::near(Text::tr("Camry barrier: dynamic crush, m"), effect.crush.dynamic, 0.741, 10),
        Finding::near(Text::tr("Camry barrier: residual crush, m"), effect.crush.residual, 0.472,
                      15),
        Finding::within(Text::tr("Camry barrier: restitution"), restitutionOf(effect), 0.1, 0.2)};
}

Findings stagedCollisions() {
    const std::vector<StagedCollision> collisions = ricsac();
    const double cars = 2 * static_cast<double>(collisions.size());
    double deltaV = 0;
    double yawRate = 0;
    for (const StagedCollision& collision : collisions) {
        const Impact impact = firstImpactOf(collision.scenario);
        for (std::size_t car = 0; car < impact.effects.size(); ++car) {
            deltaV +=
                std::abs(length(impact.effects[car].deltaV) / collision.deltaV[car] - 1) / cars;
            yawRate += std::abs(impact.effects[car].spin - collision.yawRate[car]) / cars;
        }
    }
    return {Finding::atMost(Text::tr("RICSAC: mean error of delta-V, %"), 100 * deltaV, 15),
            Finding::atMost(Text::tr("RICSAC: mean error of yaw rate, rad/s"), yawRate, 0.7)};
}

Findings conservation() {
    std::vector<Scenario> scenes{carAndTruck(), sideImpact(), offsetHeadOn()};
    std::ranges::transform(ricsac(), std::back_inserter(scenes), &StagedCollision::scenario);
    double drift = 0;
    double gain = -Box::far;
    for (Scenario& scenario : scenes) {
        scenario.settings.friction = 0;
        TrafficModel traffic(scenario);
        const auto totals = [&traffic] {
            std::tuple<Vec2, double, double> sums;
            auto& [momentum, size, energy] = sums;
            for (const MovingVehicle& vehicle : traffic.vehicles()) {
                momentum = momentum + vehicle.body.velocity * vehicle.body.mass;
                size += vehicle.speed() * vehicle.body.mass;
                energy += vehicle.body.kineticEnergy() + vehicle.elasticEnergy;
            }
            return sums;
        };
        const auto [startMomentum, size, startEnergy] = totals();
        for (double least = startEnergy; traffic.time() < 2;) {
            traffic.step();
            const auto [momentum, unused, energy] = totals();
            drift = std::max(drift, distance(momentum, startMomentum) / size);
            gain = std::max(gain, (energy - least) / startEnergy);
            least = std::min(least, energy);
        }
    }
    return {Finding::atMost(Text::tr("No grip: drift of momentum, %"), 100 * drift, 0.1),
            Finding::atMost(Text::tr("No grip: rise of energy, %"), rounded(100 * gain, 3), 0)};
}

/// The farthest that a vehicle ends from where it does in the other scene, once `back` has undone
/// the difference between the scenes.
double largestShift(const std::function<Scenario(const Scenario&)>& change,
                    const std::function<Vec2(Vec2)>& back) {
    double largest = 0;
    for (const Scenario& scenario : namedScenes()) {
        const TrafficSummary usual = resultOf(scenario);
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
        const std::vector<Impact> impacts = traffic.takeEvents().impacts;
        return impacts.empty() ? 0 : length(impacts.front().effects[0].deltaV);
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

Findings thinWall() {
    int passed = 0;
    for (std::size_t vehicleClass = 0; vehicleClass < Vehicle::classes.size(); ++vehicleClass) {
        for (const double heading : {0, 25, 50, 75}) {
            Scenario scenario =
                intoWall(250 / kmPerHour, heading, 0.05, static_cast<VehicleClass>(vehicleClass));
            scenario.settings.duration = 1;
            passed += resultOf(scenario).vehicles.front().end.position.x >= 0 ? 1 : 0;
        }
    }
    return {
        Finding::atMost(Text::tr("5 cm wall at 250 km/h: vehicles through it, of 20"), passed, 0)};
}

Findings thrownPedestrian() {
    Findings findings;
    for (const double kilometresPerHour : {30, 50, 70}) {
        const Impact impact = firstImpactOf(pedestrian(kilometresPerHour / kmPerHour));
        const double friction = slidingFrictionOn(Settings{}.grip());
        const double highest = std::sqrt(2 * friction * gravity * impact.throwDistance);
        findings.push_back(Finding::within(
            Text::tr("Pedestrian at %1 km/h: speed, by Searle's band, m/s").arg(kilometresPerHour),
            kilometresPerHour / kmPerHour, highest / std::hypot(1, friction), highest));
    }
    return findings;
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
    return {{"camry", camry},
            {"ricsac", stagedCollisions},
            {"conservation", conservation},
            {"symmetry", symmetry},
            {"convergence", convergence},
            {"locked wheels", lockedWheels},
            {"thin wall", thinWall},
            {"pedestrian", thrownPedestrian},
            {"poles and bumps", polesAndBumps}};
}

} // namespace muster
