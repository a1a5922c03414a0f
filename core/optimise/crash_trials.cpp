#include "core/optimise/crash_trials.h"

#include "core/model/kinds/grip_patch.h"
#include "core/model/kinds/occupants.h"
#include "core/optimise/reconstruction.h"
#include "core/traffic/traffic_model.h"

namespace muster {

CrashTrials::CrashTrials(const ImpactScene& scene)
    : scene_(scene), bare_{scene.scenario.settings, {}} {
    const Scenario local = scene.scenario.relativeTo(scene.scenario.localOrigin());
    for (const std::uint32_t vehicle : scene.vehicles) {
        bare_.elements.push_back(local.elements[vehicle]);
    }
    Box reach;
    for (const auto [vehicle, rest] : scene.witnesses) {
        const Element& found = local.elements[rest];
        const Vec2 start = local.elements[vehicle].points.front();
        const Target& target = targets_.emplace_back(
            Target{static_cast<std::uint32_t>(std::ranges::find(scene.vehicles, vehicle) -
                                              scene.vehicles.begin()),
                   *found.as<RestPosition>(), found.points.front(),
                   distance(start, found.points.front())});
        unknowns_ += target.rest.brakingKnown ? 1 : 2;
        reach.include(Box{start, start}.grown(2 * target.way + 50));
    }
    std::ranges::copy_if(local.elements, std::back_inserter(bare_.elements),
                         [&reach](const Element& element) {
                             return (element.is<GripPatch>() || !element.keepsToLevel0()) &&
                                    !element.isAnnotation() && !element.is<Occupants>() &&
                                    element.bounds().overlaps(reach);
                         });
}

void CrashTrials::enter(std::span<const double> guess,
                        const std::function<Element&(std::size_t)>& elementOf) const {
    std::size_t nextBrake = speeds();
    for (std::size_t i = 0; i < targets_.size(); ++i) {
        Vehicle& vehicle = *elementOf(i).as<Vehicle>();
        vehicle.speed = rounded(guess[i], 3);
        if (!targets_[i].rest.brakingKnown) {
            vehicle.brake = rounded(guess[nextBrake++], 3);
            vehicle.controls.clear();
        }
    }
}

Scenario CrashTrials::scenarioWith(std::span<const double> guess) const {
    Scenario scenario = scene_.scenario;
    enter(guess, [&](std::size_t i) -> Element& {
        return scenario.elements[scene_.witnesses[i].vehicle];
    });
    return scenario;
}

CrashTrials::Trial CrashTrials::attempt(std::span<const double> guess, double grip) const {
    Scenario scenario = bare_;
    enter(guess, [&](std::size_t i) -> Element& { return scenario.elements[targets_[i].vehicle]; });
    scenario.settings.friction = grip * scenario.settings.grip();
    for (Element& element : scenario.elements) {
        if (element.is<GripPatch>()) {
            element.as<GripPatch>()->friction *= grip;
        }
    }
    TrafficModel traffic(std::move(scenario));
    // One that is far past its rest position tells enough.
    const auto isLost = [&](const Target& target) {
        return distance(traffic.vehicles()[target.vehicle].body.position, target.position) >
               3 * target.way + 30;
    };
    constexpr double longestRunOut = 300;
    while (!traffic.isOver() && traffic.time() < longestRunOut &&
           std::ranges::none_of(targets_, isLost)) {
        traffic.step();
    }
    traffic.finish();
    std::vector<Impact> impacts = traffic.takeEvents().impacts;
    std::ranges::stable_sort(impacts, {}, &Impact::time);

    Trial trial{{guess.begin(), guess.end()},
                grip,
                std::pow((grip - 1) / Reconstruction::gripTolerance, 2)};
    for (const auto& [index, rest, position, way] : targets_) {
        std::optional<double> speed;
        double crush = 0;
        for (const Impact& impact : impacts) {
            for (std::size_t side = 0; side < impact.parties.size(); ++side) {
                if (impact.parties[side] == Party{Party::Type::Vehicle, index}) {
                    speed = speed.value_or(impact.effects[side].speed);
                    crush = std::max(crush, impact.effects[side].crush.residual);
                }
            }
        }
        const MovingVehicle& vehicle = traffic.vehicles()[index];
        trial.speeds.push_back(speed.value_or(vehicle.settings.speed));
        Errors& errors = trial.errors.emplace_back(
            Errors{distance(vehicle.body.position, position),
                   degreesApart(vehicle.body.forward, unitAt(rest.heading)),
                   rest.crush ? std::optional(crush - *rest.crush) : std::nullopt});
        for (const double share :
             {errors.position / rest.tolerance.value_or(0.5 + 0.05 * way),
              rest.headingTolerance < 180 ? errors.heading / rest.headingTolerance : 0,
              errors.crush.value_or(0) / rest.crushTolerance}) {
            trial.misfit += share * share;
            errors.areTolerable = errors.areTolerable && std::abs(share) <= 1;
        }
    }
    return trial;
}

} // namespace muster
