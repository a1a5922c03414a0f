#include "core/optimise/avoidability.h"

#include "core/model/evidence.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/training_checks.h"
#include "core/optimise/reconstruction.h"
#include "core/parallel.h"
#include "core/simulation/run.h"
#include "core/systems/traffic/traffic_summary.h"
#include "core/systems/traffic/vehicle_reader.h"

namespace muster {
namespace {

using Margin = Avoidability::Margin;
/// Ways to put a value into the scenario. The first that can run is taken.
using Variation = std::function<std::vector<Scenario>(double value)>;

/// The first row of its timed controls that brakes or steers.
std::optional<double> evasionBy(const Vehicle& vehicle) {
    const auto row = std::ranges::find_if(vehicle.controls, [](const std::vector<double>& each) {
        return each[Vehicle::Brake] > 0 || each[Vehicle::Steer] != 0;
    });
    return row != vehicle.controls.end() ? std::optional((*row)[Vehicle::Time]) : std::nullopt;
}

/// With time for what follows the crash, but no more vehicles from its sources.
Scenario lastingUntil(double time, Scenario scenario) {
    for (Element& element : scenario.elements) {
        if (auto* source = element.as<TrafficSource>();
            source != nullptr && time > scenario.settings.duration) {
            source->period = std::max(1.0, source->secondsOpen(scenario.settings.duration));
        }
    }
    scenario.settings.duration = std::clamp(time, scenario.settings.duration, limits::duration);
    return scenario;
}

class Replay {
public:
    Replay(const Recording& recording, const Impact& impact, bool isReconstructed, int threads,
           const Task& task)
        : recording_(recording), impact_(impact), isReconstructed_(isReconstructed),
          threads_(threads), task_(task) {}

    [[nodiscard]] Avoidability::Case caseOf(std::uint32_t vehicle) const {
        const std::vector<VehicleSample> track = samplesOf(recording_, std::array{vehicle}).front();
        const Vehicle& settings = vehicleOf(recording_, vehicle);
        constexpr double withoutDanger = 2;
        std::optional<double> danger =
            settings.controls.empty() ? dangerSeenBy(vehicle, track) : evasionBy(settings);
        if (danger && isReconstructed_) {
            danger = std::max(0.0, *danger - settings.reaction);
        }
        const double moment = std::min(impact_.time, danger.value_or(impact_.time - withoutDanger));
        const VehicleSample& anchor =
            *(std::ranges::upper_bound(track.begin() + 1, track.end(), moment + 1e-6, {},
                                       &VehicleSample::time) -
              1);
        Avoidability::Case found{Parties(recording_).nameOf({Party::Type::Vehicle, vehicle}),
                                 anchor.time(), danger && *danger < impact_.time,
                                 settings.hasDriver() && settings.driver == Conduct::Distracted};
        constexpr double crawl = 0.6;
        if (const double speed = length(anchor.velocity); speed > crawl) {
            constexpr double halfKmPerHour = 0.5 / kmPerHour;
            found.speed = search(speed, crawl, speed, halfKmPerHour, [&](double value) {
                return slowed(vehicle, value / speed, track, anchor);
            });
        }
        found.hasControls = evasionBy(settings) > 0;
        if (found.hasControls || (settings.hasDriver() && settings.controls.empty())) {
            constexpr double slowestAttentive = 3;
            const double actual = found.hasControls ? *evasionBy(settings) : settings.reaction;
            found.reaction = search(
                actual, 0, found.isDistracted && !found.hasControls ? slowestAttentive : actual,
                0.01, [&](double value) { return std::vector{reacting(vehicle, value)}; });
        }
        return found;
    }

private:
    /// When a driver who needs no time to react would begin the braking that ends in an emergency
    /// stop, or else any braking.
    [[nodiscard]] std::optional<double>
    dangerSeenBy(std::uint32_t vehicle, const std::vector<VehicleSample>& track) const {
        if (const Vehicle& settings = vehicleOf(recording_, vehicle); !settings.hasDriver()) {
            return settings.brake > 0 ? std::optional(0.0) : std::nullopt;
        }
        Recording alert(std::make_shared<const Scenario>(reacting(vehicle, 0)));
        run(alert, {.threads = 1, .stopAt = impact_.time}, {task_.stop});
        const std::vector<VehicleSample> other = samplesOf(alert, std::array{vehicle}).front();
        auto first = std::ranges::find(other, Intent::Emergency, &VehicleSample::intent);
        if (first != other.end()) {
            // Gentle braking may come first, and seem for a while to be enough.
            constexpr double sameDanger = 3;
            constexpr double markedSlowing = 0.1;
            const auto before = std::adjacent_find(
                other.begin(), first, [&](const VehicleSample& a, const VehicleSample& b) {
                    return b.time() > first->time() - sameDanger &&
                           (b.intent == Intent::Following || b.intent == Intent::Pedestrians) &&
                           length(a.velocity) - length(b.velocity) > markedSlowing;
                });
            first = before != first ? before + 1 : first;
        } else {
            first = std::ranges::mismatch(other, track,
                                          [](const VehicleSample& a, const VehicleSample& b) {
                                              return length(a.velocity) > length(b.velocity) - 0.02;
                                          })
                        .in1;
        }
        // A sample holds what was decided at the one before.
        return first == other.end() || first->time() > impact_.time
                   ? std::nullopt
                   : std::optional((first - (first == other.begin() ? 0 : 1))->time());
    }

    /// Moved up along its own track by as much as it would fall behind; or, if it cannot start
    /// there, left where it is.
    [[nodiscard]] std::vector<Scenario> slowed(std::uint32_t vehicle, double share,
                                               const std::vector<VehicleSample>& track,
                                               const VehicleSample& anchor) const {
        const std::uint32_t index = vehicleElementsOf(recording_)[vehicle];
        Scenario inPlace = recording_.scenario();
        Vehicle& settings = *inPlace.elements[index].as<Vehicle>();
        if (settings.cruiseSpeed || (settings.hasDriver() && settings.speed == 0)) {
            settings.cruiseSpeed = std::max(
                0.5, rounded(share * settings.cruiseSpeed.value_or(length(anchor.velocity)), 3));
        }
        settings.speed = rounded(settings.speed * share, 3);
        const double headStart = (1 - share) * anchor.travelled;
        const auto next = std::ranges::lower_bound(track, headStart, {}, &VehicleSample::travelled);
        Scenario moved = inPlace;
        Element& element = moved.elements[index];
        const Vec2 forward = unitAt(next->heading());
        element.points = {rounded(
            next->position + recording_.origin() - forward * (next->travelled - headStart), 3)};
        element.as<Vehicle>()->heading = rounded(next->heading(), 2);
        Points& path = element.as<Vehicle>()->path;
        while (path.size() > 1 && dot(path.front() - element.points.front(), forward) < 1) {
            path.erase(path.begin());
        }
        return {std::move(moved), std::move(inPlace)};
    }

    [[nodiscard]] Scenario reacting(std::uint32_t vehicle, double time) const {
        Scenario scenario = recording_.scenario();
        Vehicle& settings =
            *scenario.elements[vehicleElementsOf(recording_)[vehicle]].as<Vehicle>();
        if (settings.controls.empty()) {
            settings.reaction = rounded(time, 3);
            // They keep to their way as before, but brake for what they see.
            settings.driver =
                settings.driver == Conduct::Distracted ? Conduct::Reckless : settings.driver;
            return scenario;
        }
        const double from = *evasionBy(settings);
        const double sooner = rounded(time, 3);
        std::erase_if(settings.controls, [&](const std::vector<double>& row) {
            return row[Vehicle::Time] >= sooner && row[Vehicle::Time] < from;
        });
        for (std::vector<double>& row : settings.controls) {
            row[Vehicle::Time] =
                rounded(row[Vehicle::Time] - (row[Vehicle::Time] >= from ? from - sooner : 0), 3);
        }
        return scenario;
    }

    /// The scenario, if neither party crashes in it: with each other, or with anything else.
    [[nodiscard]] std::optional<Scenario> ifAvoided(const std::vector<Scenario>& ways,
                                                    const Task& task) const {
        constexpr double aftermath = 30;
        for (const Scenario& way : ways) {
            const Scenario scenario = lastingUntil(impact_.time + aftermath, way);
            Recording recording(std::make_shared<const Scenario>(scenario));
            try {
                run(recording,
                    {.threads = 1, .keepFrames = false, .stopAt = impact_.time + aftermath}, task);
            } catch (const InputError&) {
                continue;
            }
            task.throwIfCancelled();
            const bool crashes =
                std::ranges::any_of(eventsOf(recording).impacts, [this](const Impact& other) {
                    return std::ranges::any_of(impact_.parties, [&other](Party party) {
                        return party.type != Party::Type::Scenery &&
                               std::ranges::count(other.parties, party) > 0;
                    });
                });
            return crashes ? std::nullopt : std::optional(scenario);
        }
        return std::nullopt;
    }

    /// In even steps first, because a crash may come back at a lower value; then by halving.
    [[nodiscard]] Margin search(double actual, double lowest, double highest, double fineness,
                                const Variation& vary) const {
        constexpr std::size_t steps = 24;
        const auto valueAt = [&](std::size_t step) {
            return std::lerp(lowest, highest, static_cast<double>(step) / steps);
        };
        std::vector<std::uint8_t> isAvoided(steps + 1);
        inParallel(isAvoided.size(), threads_, {task_.stop},
                   [&](std::size_t step, const Task& own) {
                       isAvoided[step] = ifAvoided(vary(valueAt(step)), own) ? 1 : 0;
                   });
        const auto firstCrash =
            static_cast<std::size_t>(std::ranges::find(isAvoided, 0) - isAvoided.begin());
        if (firstCrash == 0) {
            return {actual};
        }
        double safe = valueAt(firstCrash - 1);
        for (double unsafe = valueAt(std::min(firstCrash, steps)); unsafe - safe > fineness / 4;) {
            const double middle = (safe + unsafe) / 2;
            (ifAvoided(vary(middle), task_) ? safe : unsafe) = middle;
        }
        return {actual, safe, ifAvoided(vary(safe), task_)};
    }

    const Recording& recording_;
    const Impact& impact_;
    bool isReconstructed_;
    int threads_;
    const Task& task_;
};

Avoidability avoidabilityOf(const Scenario& scenario, bool isReconstructed, const QString& vehicle,
                            int threads, const Task& task) {
    requireNoManoeuvres(scenario);
    const auto shared = std::make_shared<const Scenario>(scenario);
    Recording recording(shared);
    run(recording, {.threads = threads}, {task.stop});
    task.throwIfCancelled();
    const Parties parties(recording);
    const auto isAskedFor = [&](Party party) {
        return party.type == Party::Type::Vehicle &&
               sourcedVehicleOf(recording, party.index) == nullptr &&
               (vehicle.isEmpty() || parties.nameOf(party) == vehicle);
    };
    const std::vector<Impact> impacts = TrafficSummary::of(recording).impacts;
    const auto impact = std::ranges::find_if(
        impacts, [&](const Impact& each) { return std::ranges::any_of(each.parties, isAskedFor); });
    if (impact == impacts.end()) {
        throw InputError(
            vehicle.isEmpty()
                ? Text::tr(
                      "There is nothing to avoid: no vehicle that is drawn crashes in this run.")
                : Text::tr(
                      "There is nothing to avoid: no vehicle named \"%1\" crashes in this run.")
                      .arg(vehicle));
    }
    if (constexpr double shortestApproach = 0.3; impact->time < shortestApproach) {
        throw InputError(Text::tr("The run starts at the crash, so it does not show the approach. "
                                  "Draw the vehicles further back."));
    }
    Avoidability result{
        impact->time, parties.namesOf(impact->parties), {}, shared, isReconstructed};
    for (std::size_t side = 0; side < impact->parties.size(); ++side) {
        task.report(side, impact->parties.size());
        if (isAskedFor(impact->parties[side])) {
            result.cases.push_back(Replay(recording, *impact, isReconstructed, threads, task)
                                       .caseOf(impact->parties[side].index));
        }
    }
    return result;
}

} // namespace

Avoidability Avoidability::of(const Scenario& scenario, const QString& vehicle, int threads,
                              const Task& task) {
    return avoidabilityOf(scenario, false, vehicle, threads, task);
}

Avoidability Avoidability::ofEvidenceOrRun(const Scenario& scenario, const QString& vehicle,
                                           int threads, const Task& task) {
    constexpr double shareOfSearch = 0.9;
    return hasEvidence(scenario)
               ? of(Reconstruction::of(scenario, threads, task.part(0, shareOfSearch)), vehicle,
                    threads, task.part(shareOfSearch, 1))
               : of(scenario, vehicle, threads, task);
}

Avoidability Avoidability::of(const Reconstruction& reconstruction, const QString& vehicle,
                              int threads, const Task& task) {
    if (reconstruction.verdict == Reconstruction::Verdict::NoFit) {
        throw InputError(Text::tr("No speeds explain the evidence, so the avoidability analysis "
                                  "has no speeds to start from."));
    }
    try {
        return avoidabilityOf(reconstruction.approach(), true, vehicle, threads, task);
    } catch (const InputError& error) {
        throw InputError(Text::tr("The vehicles cannot be traced back in a straight line from the "
                                  "impact. Draw their approach, using the reconstructed speeds. %1")
                             .arg(error.message()));
    }
}

} // namespace muster
