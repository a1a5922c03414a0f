#include "core/verification/staged_cases.h"

#include "core/optimise/reconstruction.h"
#include "core/text.h"
#include "core/verification/crash_results.h"
#include "core/verification/crash_scenes.h"
#include "core/verification/staged_crashes.h"

namespace muster::crashes {
namespace {

class MeanError {
public:
    void add(double error) {
        sum_ += std::abs(error);
        worst_ = std::max(worst_, std::abs(error));
        ++count_;
    }
    [[nodiscard]] double mean() const { return sum_ / count_; }
    [[nodiscard]] double worst() const { return worst_; }

private:
    double sum_ = 0, worst_ = 0;
    int count_ = 0;
};

} // namespace

Findings againstCamry() {
    const ImpactEffect effect = firstImpactOf(camryBarrier()).effects[0];
    return {
        Finding::near(Text::tr("Camry barrier: delta-V, m/s"), length(effect.deltaV), 18.56, 5),
        Finding::near(Text::tr("Camry barrier: dynamic crush, m"), effect.crush.dynamic, 0.741, 10),
        Finding::near(Text::tr("Camry barrier: residual crush, m"), effect.crush.residual, 0.472,
                      15),
        Finding::within(Text::tr("Camry barrier: restitution"), restitutionOf(effect), 0.1, 0.2),
        Finding::near(Text::tr("Camry barrier: energy-equivalent speed, m/s"),
                      effect.ees.value_or(0), 15.858 * std::sqrt(1 - 0.17 * 0.17), 5)};
}

Findings againstRicsac() {
    MeanError all;
    MeanError heldOut;
    MeanError yawRate;
    for (StagedCollision& collision : ricsac()) {
        collision.scenario.settings.duration = 1;
        const Impact impact = firstImpactOf(collision.scenario);
        for (std::size_t side = 0; side < impact.effects.size(); ++side) {
            if (const StagedCollision::Car& car = collision.cars.at(side); car.deltaV) {
                const double error =
                    100 * (length(impact.effects.at(side).deltaV) / *car.deltaV - 1);
                all.add(error);
                if (collision.isHeldOut) {
                    heldOut.add(error);
                }
                yawRate.add(impact.effects.at(side).spin - car.yawRate);
            }
        }
    }
    return {
        Finding::atMost(Text::tr("RICSAC: mean error of delta-V, %"), all.mean(), 10),
        Finding::atMost(Text::tr("RICSAC 5, 9 and 12, not fitted: mean error of delta-V, %"),
                        heldOut.mean(), 15),
        Finding::atMost(Text::tr("RICSAC: mean error of yaw rate, rad/s"), yawRate.mean(), 0.7)};
}

/// Within 2 m, or a quarter of the run-out.
Findings againstRunOuts() {
    constexpr std::array<std::pair<int, std::size_t>, 3> knownMisses{{{1, 0}, {3, 1}, {10, 0}}};
    Findings findings;
    for (const StagedCollision& collision : ricsac()) {
        if (!collision.cars[0].rest) {
            continue;
        }
        const TrafficSummary result = resultOf(collision.scenario);
        for (std::size_t side = 0; side < collision.cars.size(); ++side) {
            if (const std::optional<Vec2> rest = collision.cars.at(side).rest) {
                const bool misses =
                    std::ranges::count(knownMisses, std::pair(collision.number, side)) > 0;
                findings.push_back(
                    Finding::atMost(Text::tr("RICSAC %1, car %2: rest position off by, m")
                                        .arg(collision.number)
                                        .arg(side + 1),
                                    distance(result.vehicles[side].end.position, *rest),
                                    std::max(2.0, length(*rest) / 4))
                        .knownToMiss(misses));
            }
        }
    }
    return findings;
}

/// The bands hold all 33 tests but for the two that spun least. The masses span those tests, but
/// the build is always that of the class, which suits neither the lightest car nor the heaviest.
Findings againstSmallOverlaps() {
    constexpr double lightest = 1311, heaviest = 2244;
    Findings findings;
    for (const double mass : {lightest, 1650.0, 1800.0, 1961.0, heaviest}) {
        const bool misses = mass == lightest || mass == heaviest;
        const ImpactEffect effect = firstImpactOf(smallOverlap(mass)).effects[0];
        findings.push_back(
            Finding::within(Text::tr("IIHS small overlap, %1 kg: delta-V, m/s").arg(mass),
                            length(effect.deltaV), 11.5, 17.3)
                .knownToMiss(misses));
        findings.push_back(
            Finding::within(Text::tr("IIHS small overlap, %1 kg: yaw rate, rad/s").arg(mass),
                            effect.spin, 1.48, 4.26)
                .knownToMiss(misses));
    }
    return findings;
}

Findings againstSideBarriers() {
    MeanError errors;
    for (const SideTest& test : sideBarrierTests()) {
        errors.add(firstImpactOf(test.scenario).effects[0].crush.residual - test.deepestCrush);
    }
    return {Finding::atMost(Text::tr("Five NHTSA side tests, not fitted: mean error of crush, m"),
                            errors.mean(), 0.1)};
}

Findings againstThrows() {
    Findings findings;
    for (const auto& [vehicleClass, trajectory] :
         {std::pair(VehicleClass::Car, Trajectory::Wrap),
          std::pair(VehicleClass::Bus, Trajectory::Forward)}) {
        for (const double speed : {30, 50, 70}) {
            const Impact impact = firstImpactOf(pedestrian(speed / kmPerHour, vehicleClass));
            findings.push_back(Finding::near(
                (trajectory == Trajectory::Wrap
                     ? Text::tr("Wrapped at %1 km/h: speed by Toor and Araszewski, km/h")
                     : Text::tr("Pushed ahead at %1 km/h: speed by Toor and Araszewski, km/h"))
                    .arg(speed),
                impact.trajectory == trajectory
                    ? kmPerHour * speedOfThrow(impact.throwDistance, trajectory)
                    : 0,
                speed, 10));
        }
    }
    return findings;
}

Findings againstRails() {
    const auto deflectionOf = [](double setting) {
        const TrafficSummary result = resultOf(intoRail(setting));
        return result.rails.empty() ? 0 : result.rails.front().deflection;
    };
    return {
        Finding::near(Text::tr("Car into a W-beam: deflection, m"), deflectionOf(0.92), 0.92, 10),
        Finding::near(Text::tr("Car into a box beam: deflection, m"), deflectionOf(0.6), 0.6, 10)};
}

/// A car that stood has its error as a share of the other's speed.
Findings reconstructRicsac() {
    Findings findings;
    MeanError errors;
    for (const StagedCollision& collision : ricsac()) {
        if (!collision.cars[0].rest) {
            continue;
        }
        const Reconstruction found = Reconstruction::of(collision.scenario);
        for (std::size_t side = 0; side < collision.cars.size(); ++side) {
            const auto [best, least, most] = found.findings[side].atImpact;
            const double truth = collision.cars.at(side).speed;
            errors.add(100 * (best - truth) /
                       (truth > 0 ? truth : collision.cars.at(1 - side).speed));
            findings.push_back(
                Finding::within(Text::tr("RICSAC %1, car %2, found at %3 m/s: true speed")
                                    .arg(collision.number)
                                    .arg(side + 1)
                                    .arg(plainNumber(rounded(best, 2))),
                                truth, least, most)
                    .knownToMiss(collision.number == 10 && side == 0));
        }
    }
    findings.push_back(Finding::atMost(Text::tr("Reconstruction: worst error of the speeds, %"),
                                       errors.worst(), 25)
                           .knownToMiss(true));
    findings.push_back(Finding::atMost(Text::tr("Reconstruction: mean error of the speeds, %"),
                                       errors.mean(), 10));
    return findings;
}

} // namespace muster::crashes
