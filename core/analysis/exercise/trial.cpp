#include "core/analysis/exercise/trial.h"

#include "core/analysis/incidents.h"
#include "core/analysis/summary.h"
#include "core/analysis/tally.h"
#include "core/simulation/vehicle_reader.h"

namespace muster {
namespace {

std::vector<double> eachSecond(double end, const std::function<double(double)>& valueAt) {
    std::vector<double> values(static_cast<std::size_t>(std::ceil(end)) + 1);
    for (std::size_t second = 0; second < values.size(); ++second) {
        values[second] = valueAt(static_cast<double>(second));
    }
    return values;
}

Trial evacuationTrial(const std::shared_ptr<const Recording>& recording,
                      const DelayFinder& delays) {
    const Summary summary = Summary::of(*recording);
    Tally tally;
    tally.update(*recording);
    Trial trial{
        summary.safeTime.value_or(recording->scenario().settings.duration), !summary.safeTime,
        eachSecond(summary.safeTime.value_or(summary.time),
                   [&tally](double time) { return static_cast<double>(tally.insideAt(time)); }),
        delays.in(recording)};
    for (const LeftBehind& person : recording->outcome()->leftBehind) {
        if (person.fate != Fate::InRefuge) {
            trial.losses.push_back({Loss::Cause::LeftInside, person.position, person.level, 1});
        }
    }
    return trial;
}

Trial journeyTrial(const Recording& recording) {
    constexpr double crawl = 1.5;
    std::vector<std::uint32_t> drivers;
    for (std::uint32_t vehicle = 0;
         vehicle < recording.layout().vehicles - recording.layout().sourced; ++vehicle) {
        recording.vehicle(vehicle).hasDriver() ? drivers.push_back(vehicle) : void();
    }
    Trial trial{.hasFailed = drivers.empty()};
    double firstCrash = Box::far;
    for (const Incident& incident :
         incidentsOf(TrafficSummary::of(recording, recording.events()))) {
        if (incident.severity == Severity::Crash &&
            std::ranges::any_of(incident.parties, [&](Party party) {
                return party.type == Party::Type::Vehicle &&
                       std::ranges::binary_search(drivers, party.index);
            })) {
            trial.hasFailed ? void()
                            : trial.losses.push_back({Loss::Cause::Crash, incident.place, 0, 1});
            trial.hasFailed = true;
            firstCrash = std::min(firstCrash, incident.time);
        }
    }
    const std::vector<std::vector<VehicleSample>> tracks = samplesOf(recording, drivers);
    const auto count = static_cast<double>(tracks.size());
    for (const std::vector<VehicleSample>& track : tracks) {
        const auto arrival = std::ranges::find_if(track, [](const VehicleSample& sample) {
            return sample.intent == Intent::Gone ||
                   (sample.intent == Intent::Arrived && length(sample.velocity) < 0.1);
        });
        // The last sample of one that drives off is the one before it has gone.
        const bool hasGone =
            recording.outcome()
                ->vehicles[drivers[static_cast<std::size_t>(&track - tracks.data())]]
                .intent == Intent::Gone;
        trial.hasFailed = trial.hasFailed || (arrival == track.end() && !hasGone);
        trial.score =
            std::max(trial.score, (arrival != track.end() ? *arrival : track.back()).time());
        for (auto next = track.begin();
             next != arrival && next + 1 != track.end() && next->time() < firstCrash; ++next) {
            if (length(next->velocity) < crawl) {
                trial.losses.push_back({Loss::Cause::HeldUp, next->position, 0,
                                        ((next + 1)->time() - next->time()) / count});
            }
        }
    }
    trial.curve = eachSecond(trial.score, [&](double time) {
        double metres = 0;
        for (const std::vector<VehicleSample>& track : tracks) {
            metres += std::ranges::lower_bound(track.begin(), track.end() - 1, time, {},
                                               &VehicleSample::time)
                          ->travelled /
                      count;
        }
        return metres;
    });
    trial.score = trial.hasFailed ? recording.scenario().settings.duration : trial.score;
    trial.losses = gathered(std::move(trial.losses));
    return trial;
}

Trial dangerTrial(const Recording& recording) {
    const TrafficSummary traffic = TrafficSummary::of(recording, recording.events());
    const std::vector<Incident> incidents = incidentsOf(traffic);
    const auto pointsBy = [&incidents](double time) {
        constexpr std::array bySeverity{Trial::conflictPoints, Trial::seriousPoints,
                                        Trial::crashPoints};
        double points = 0;
        for (const Incident& incident : incidents) {
            points += incident.time <= time
                          ? bySeverity.at(static_cast<std::size_t>(incident.severity))
                          : 0;
        }
        return points;
    };
    // Or a blocked road would be the safest.
    Trial trial{pointsBy(Box::far) + static_cast<double>(traffic.heldBack), false,
                eachSecond(recording.duration(), pointsBy)};
    for (const Incident& incident : incidents) {
        constexpr std::array causes{Loss::Cause::Conflict, Loss::Cause::SeriousConflict,
                                    Loss::Cause::Crash};
        trial.losses.push_back(
            {causes.at(static_cast<std::size_t>(incident.severity)), incident.place, 0, 1});
    }
    return trial;
}

} // namespace

Trial Trial::of(const std::shared_ptr<const Recording>& recording, Objective goal,
                const DelayFinder& delays) {
    return goal == Objective::EvacuationTime ? evacuationTrial(recording, delays)
           : goal == Objective::JourneyTime  ? journeyTrial(*recording)
                                             : dangerTrial(*recording);
}

} // namespace muster
