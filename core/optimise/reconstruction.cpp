#include "core/optimise/reconstruction.h"

#include "core/model/names.h"
#include "core/text.h"

#include <numeric>

namespace muster {
namespace {

using Trial = CrashTrials::Trial;

/// The middle 95 % of the samples and all the rivals, widened by the model's own error.
Reconstruction::Speed rangeOf(const CrashSearch& search,
                              const std::function<double(const Trial&)>& speedOf) {
    constexpr double tail = 0.025;
    const double best = speedOf(search.best);
    std::vector<double> speeds(search.samples.size());
    std::ranges::transform(search.samples, speeds.begin(), speedOf);
    std::ranges::sort(speeds);
    const auto outer = static_cast<std::size_t>(tail * static_cast<double>(speeds.size()));
    double least = std::min(best, speeds[outer]);
    double most = std::max(best, speeds[speeds.size() - 1 - outer]);
    for (const Trial& rival : search.rivals) {
        least = std::min(least, speedOf(rival));
        most = std::max(most, speedOf(rival));
    }
    const double ofModel = Reconstruction::modelError * best;
    return {best, std::max(0.0, best - std::hypot(best - least, ofModel)),
            best + std::hypot(most - best, ofModel)};
}

/// Within a quarter either way, or within what a speedometer shows.
bool isNarrow(const Reconstruction::Speed& speed) {
    constexpr double widestShare = 0.5;
    constexpr double alwaysNarrow = 3;
    return !speed.isOpen() &&
           speed.most - speed.least <= std::max(alwaysNarrow, widestShare * speed.best);
}

Reconstruction::Finding findingOf(std::size_t witness, const ImpactScene& scene,
                                  const CrashTrials& crash, const CrashSearch& search,
                                  const Scenario& fitted) {
    const std::uint32_t element = scene.witnesses[witness];
    const std::size_t vehicle = crash.parameters()[witness].vehicle;
    const auto atImpact = [vehicle](const Trial& trial) {
        return trial.aftermath.wrecks[vehicle].speed;
    };
    Reconstruction::Finding finding{elementNames(scene.scenario)[element], element,
                                    rangeOf(search, atImpact)};
    const Vehicle& entered = *scene.scenario.elements[element].as<Vehicle>();
    const Vehicle& best = *fitted.elements[element].as<Vehicle>();
    for (const CrashTrials::Parameter& each : crash.parameters()) {
        finding.brake = each.kind == CrashTrials::Parameter::Kind::Brake && each.vehicle == vehicle
                            ? best.brake
                            : finding.brake;
    }
    if (const std::optional<double> way = scene.brakingWayOf(element)) {
        finding.brakingWay = *way;
        finding.beforeBraking = rangeOf(search, [&](const Trial& trial) {
            return std::sqrt(std::pow(atImpact(trial), 2) +
                             2 * crash.brakingFactorOf(vehicle, trial.guess) * gravity * *way);
        });
    }
    finding.shift = distance(scene.scenario.elements[element].points.front(),
                             fitted.elements[element].points.front());
    finding.turn = std::remainder(best.heading - entered.heading, 360);
    return finding;
}

} // namespace

Reconstruction Reconstruction::of(const Scenario& scenario, int threads, const Task& task) {
    const ImpactScene scene = ImpactScene::of(scenario, task);
    const QStringList names = elementNames(scenario);
    for (const std::uint32_t witness : scene.witnesses) {
        if (scene.brakingWayOf(witness).value_or(1) <= 0) {
            throw InputError(
                Text::tr("The braking mark of \"%1\" begins beyond the point of impact.")
                    .arg(names[witness]));
        }
    }
    const CrashTrials crash(scene, task);
    const CrashSearch search = CrashSearch::of(crash, threads, task);
    const Trial& best = search.best;
    Reconstruction result{.verdict = Verdict::Decided,
                          .deviations = best.comparison.deviations,
                          .handCalculations = handCalculationsOf(scene, crash, best),
                          .trials = search.trials,
                          .samples = search.samples.size(),
                          .scenario = crash.scenarioWith(best.guess),
                          .vehicles = scene.vehicles,
                          .people = scene.people};
    const bool fitsWell = std::ranges::all_of(result.deviations, &Deviation::isTolerable);
    for (std::size_t witness = 0; witness < scene.witnesses.size(); ++witness) {
        Finding& finding =
            result.findings.emplace_back(findingOf(witness, scene, crash, search, result.scenario));
        finding.isDecided = fitsWell && isNarrow(finding.atImpact);
        result.verdict = finding.isDecided ? result.verdict : Verdict::Undecided;
    }
    if (!fitsWell) {
        const std::vector<double>& residuals = best.comparison.residuals;
        const double ofEvidence =
            std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
        result.verdict = ofEvidence > static_cast<double>(result.deviations.size())
                             ? Verdict::NoFit
                             : Verdict::PoorFit;
    }
    for (const std::uint32_t vehicle : scene.vehicles) {
        const double speed = scene.scenario.elements[vehicle].as<Vehicle>()->speed;
        if (speed > 0 && std::ranges::count(scene.witnesses, vehicle) == 0) {
            result.givenSpeeds.emplace_back(names[vehicle], speed);
        }
    }
    return result;
}

std::optional<double> Reconstruction::errorOf(const Finding& finding, Deviation::Kind kind) const {
    const auto found = std::ranges::find_if(deviations, [&](const Deviation& each) {
        return each.subject == finding.element && each.kind == kind;
    });
    return found != deviations.end() ? std::optional(found->error) : std::nullopt;
}

} // namespace muster
