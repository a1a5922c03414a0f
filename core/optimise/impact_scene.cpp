#include "core/optimise/impact_scene.h"

#include "core/model/kinds/rest_position.h"
#include "core/model/names.h"
#include "core/model/training_checks.h"
#include "core/simulation/run.h"
#include "core/simulation/validation.h"
#include "core/systems/traffic/vehicle_reader.h"

namespace muster {
namespace {

constexpr std::size_t mostWitnesses = 4;

std::vector<ImpactScene::Witness> witnessesOf(const Scenario& scenario) {
    const QStringList names = elementNames(scenario);
    std::vector<ImpactScene::Witness> witnesses;
    for (const std::uint32_t rest : scenario.indicesOf<RestPosition>()) {
        const qsizetype found = names.indexOf(scenario.elements[rest].as<RestPosition>()->vehicle);
        const auto vehicle = static_cast<std::uint32_t>(found);
        if (found < 0 || !scenario.elements[vehicle].is<Vehicle>() ||
            std::ranges::count(witnesses, vehicle, &ImpactScene::Witness::vehicle) > 0) {
            throw InputError(
                Text::tr("\"%1\" names no vehicle, or one that has a rest position already.")
                    .arg(names[rest]));
        }
        witnesses.push_back({vehicle, rest});
    }
    if (witnesses.empty() || witnesses.size() > mostWitnesses) {
        throw InputError(
            Text::tr("A reconstruction needs the rest positions of 1 to %1 vehicles, and there are "
                     "%2. Add a \"rest\" for each vehicle where it was found.")
                .arg(mostWitnesses)
                .arg(witnesses.size()));
    }
    std::ranges::sort(witnesses, {}, &ImpactScene::Witness::vehicle);
    return witnesses;
}

bool isAtImpact(const Scenario& scenario, const std::vector<ImpactScene::Witness>& witnesses) {
    constexpr double nearlyTouching = 1;
    const std::vector<std::uint32_t> vehicles = scenario.indicesOf<Vehicle>();
    return std::ranges::all_of(witnesses, [&](const ImpactScene::Witness& witness) {
        return std::ranges::any_of(vehicles, [&](std::uint32_t other) {
            return other != witness.vehicle &&
                   distance(scenario.elements[other].footprint(),
                            scenario.elements[witness.vehicle].footprint()) < nearlyTouching;
        });
    });
}

/// A driver holds the wheel still, and brakes once they have reacted, unless they brake already.
void takeOverAt(double time, const VehicleSample& motion, Vehicle& vehicle) {
    Rows later;
    for (std::vector<double> row : vehicle.controls) {
        row[Vehicle::Time] = std::max(0.0, rounded(row[Vehicle::Time] - time, 3));
        if (row[Vehicle::Time] == 0) {
            later.assign(1, row);
        } else {
            later.push_back(row);
        }
    }
    if (vehicle.hasDriver() && later.empty()) {
        const double steer = std::clamp(rounded(motion.steer / radiansPerDegree, 1), -45.0, 45.0);
        const bool brakes = motion.intent == Intent::Emergency || vehicle.reaction == 0;
        later.push_back({0, steer, brakes ? 1 : vehicle.brake, 0});
        if (!brakes) {
            later.push_back({vehicle.reaction, steer, 1, 0});
        }
    }
    vehicle.controls = std::move(later);
    vehicle.route = Route::None;
    vehicle.destination.clear();
    vehicle.path.clear();
}

} // namespace

ImpactScene ImpactScene::of(const Scenario& scenario, const Task& task) {
    requireNoManoeuvres(scenario);
    ImpactScene scene{scenario, {}, witnessesOf(scenario)};
    Validation::of(scenario, task).requireRunnable();
    const std::vector<std::uint32_t> drawn = scenario.indicesOf<Vehicle>();
    const auto isWitness = [&](Party party) {
        return party.type == Party::Type::Vehicle && party.index < drawn.size() &&
               std::ranges::count(scene.witnesses, drawn[party.index], &Witness::vehicle) > 0;
    };
    Recording recording(std::make_shared<const Scenario>(scenario));
    std::optional<Impact> first;
    if (!isAtImpact(scenario, scene.witnesses)) {
        constexpr double longestApproach = 120;
        run(recording, {.stopAt = longestApproach}, task);
        for (const Impact& impact : eventsOf(recording).impacts) {
            if (std::ranges::any_of(impact.parties, isWitness) &&
                (!first || impact.time < first->time)) {
                first = impact;
            }
        }
        if (!first && scene.witnesses.size() > 1) {
            throw InputError(
                Text::tr("The vehicles do not collide as they are drawn. Put them where they met, "
                         "all but touching, or give them speeds at which they meet."));
        }
    }
    // Long enough before the impact that no outlines overlap.
    const double time =
        first
            ? std::max(0.0,
                       rounded(first->time - 0.002 - 0.02 / std::max(first->closingSpeed, 0.1), 3))
            : 0;
    const std::vector<VehicleState> states =
        time > 0 ? VehicleReader(recording).vehiclesAt(time) : std::vector<VehicleState>{};
    for (std::uint32_t index = 0; index < drawn.size(); ++index) {
        Element& element = scene.scenario.elements[drawn[index]];
        Vehicle& vehicle = *element.as<Vehicle>();
        const Party party{Party::Type::Vehicle, index};
        const auto state = std::ranges::find(states, index, &VehicleState::vehicle);
        const bool isHit = first ? std::ranges::count(first->parties, party) > 0 : true;
        if (!isWitness(party) && !isHit && (vehicle.hasDriver() || state == states.end())) {
            continue;
        }
        if (state != states.end()) {
            element.points = {rounded(state->motion.position, 3)};
            vehicle.heading = rounded(state->motion.heading(), 2);
            vehicle.speed = rounded(length(state->motion.velocity), 2);
        }
        takeOverAt(time, state != states.end() ? state->motion : VehicleSample{}, vehicle);
        scene.vehicles.push_back(drawn[index]);
    }
    return scene;
}

} // namespace muster
