#include "core/training/trial.h"

#include "core/geometry/polygon.h"
#include "core/roads/road_surface.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/crowd/tally.h"
#include "core/systems/traffic/incidents.h"
#include "core/systems/traffic/vehicle_reader.h"

namespace muster {
namespace {

std::vector<double> eachSecond(double end, const std::function<double(double)>& valueAt) {
    std::vector<double> values(static_cast<std::size_t>(std::ceil(end)) + 1);
    for (std::size_t second = 0; second < values.size(); ++second) {
        values[second] = valueAt(static_cast<double>(second));
    }
    return values;
}

std::vector<std::vector<VehicleSample>> tracksOnThePlan(const Recording& recording,
                                                        std::span<const std::uint32_t> vehicles) {
    std::vector<std::vector<VehicleSample>> tracks = samplesOf(recording, vehicles);
    for (std::vector<VehicleSample>& track : tracks) {
        for (VehicleSample& sample : track) {
            sample.position = sample.position + recording.origin();
        }
    }
    return tracks;
}

Trial evacuationTrial(const std::shared_ptr<const Recording>& recording,
                      const routing::ExitMap& exits) {
    const EvacuationSummary summary = EvacuationSummary::of(*recording);
    Tally tally;
    tally.update(*recording);
    Trial trial{
        summary.safeTime.value_or(recording->scenario().settings.duration), !summary.safeTime,
        eachSecond(summary.safeTime.value_or(summary.time),
                   [&tally](double time) { return static_cast<double>(tally.insideAt(time)); }),
        delaysIn(recording, exits)};
    for (const LeftBehind& person : leftBehindOf(*recording)) {
        if (person.fate != Fate::InRefuge) {
            trial.losses.push_back({Loss::Cause::LeftInside, person.position, person.level, 1});
        }
    }
    return trial;
}

/// Where one that starts on the roads has a side off them for more than a moment.
std::optional<Vec2> whereItLeaves(const RoadSurface& roads, const std::vector<VehicleSample>& track,
                                  double width) {
    constexpr double moment = 0.3;
    const auto isPaved = [&roads](Vec2 point) {
        return std::ranges::any_of(
            roads.paved, [point](const Points& area) { return polygonContains(area, point); });
    };
    const VehicleSample* lastOn = nullptr;
    for (const VehicleSample& sample : track) {
        const Vec2 aside = leftOf(unitAt(sample.heading())) * (width / 2);
        if (isPaved(sample.position + aside) && isPaved(sample.position - aside)) {
            lastOn = &sample;
        } else if (lastOn == nullptr) {
            break;
        } else if (sample.time() > lastOn->time() + moment) {
            return lastOn->position;
        }
    }
    return std::nullopt;
}

/// Where drivers stand at the end who have stood for longer than any red light lasts.
Points blockagesIn(const Recording& recording, const TrafficSummary& traffic) {
    const double patience = std::min(90.0, recording.scenario().settings.duration / 2);
    std::vector<std::uint32_t> standing;
    for (std::uint32_t vehicle = 0; vehicle < traffic.vehicles.size(); ++vehicle) {
        const VehicleSample& end = traffic.vehicles[vehicle].end;
        const bool isDriven = end.intent != Intent::Rolling && end.intent != Intent::Scripted &&
                              end.intent < Intent::Crashed;
        if (isDriven && length(end.velocity) < 0.1) {
            standing.push_back(vehicle);
        }
    }
    Points places;
    for (const std::vector<VehicleSample>& track : tracksOnThePlan(recording, standing)) {
        const auto since = std::ranges::lower_bound(track, track.back().travelled - 1, {},
                                                    &VehicleSample::travelled);
        if (recording.outcome()->ending == Ending::AtRest ||
            track.back().time() - since->time() > patience) {
            places.push_back(track.back().position);
        }
    }
    return places;
}

Trial journeyTrial(const Recording& recording) {
    constexpr double crawl = 1.5;
    std::vector<std::uint32_t> drivers;
    for (std::uint32_t vehicle = 0;
         vehicle < vehicleElementsOf(recording).size() - sourcedVehiclesOf(recording).size();
         ++vehicle) {
        if (vehicleOf(recording, vehicle).hasDriver()) {
            drivers.push_back(vehicle);
        }
    }
    Trial trial{.hasFailed = drivers.empty()};
    double firstCrash = Box::far;
    for (const Incident& incident : incidentsOf(TrafficSummary::of(recording))) {
        if (incident.severity == Severity::Crash &&
            std::ranges::any_of(incident.parties, [&](Party party) {
                return party.type == Party::Type::Vehicle &&
                       std::ranges::binary_search(drivers, party.index);
            })) {
            if (!trial.hasFailed) {
                trial.losses.push_back({Loss::Cause::Crash, incident.place, 0, 1});
            }
            trial.hasFailed = true;
            firstCrash = std::min(firstCrash, incident.time);
        }
    }
    const std::vector<std::vector<VehicleSample>> tracks = tracksOnThePlan(recording, drivers);
    const auto count = static_cast<double>(tracks.size());
    const RoadSurface roads = RoadSurface::of(RoadNetwork::of(recording.scenario()));
    for (const std::vector<VehicleSample>& track : tracks) {
        const std::uint32_t vehicle = drivers[static_cast<std::size_t>(&track - tracks.data())];
        if (const auto place =
                !trial.hasFailed && vehicleOf(recording, vehicle).path.empty()
                    ? whereItLeaves(roads, track,
                                    VehicleSpec::of(vehicleOf(recording, vehicle)).width)
                    : std::nullopt) {
            trial.hasFailed = true;
            trial.losses.push_back({Loss::Cause::OffRoad, *place, 0, 1});
        }
        const auto arrival = std::ranges::find_if(track, [](const VehicleSample& sample) {
            return sample.intent == Intent::Gone ||
                   (sample.intent == Intent::Arrived && length(sample.velocity) < 0.1);
        });
        // The last sample of one that drives off is the one before it has gone.
        const bool hasGone = vehicleEndsOf(recording)[vehicle].intent == Intent::Gone;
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
    const TrafficSummary traffic = TrafficSummary::of(recording);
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

    Trial trial{pointsBy(Box::far) + static_cast<double>(traffic.heldBack), false,
                eachSecond(recording.duration(), pointsBy)};
    // Or a blocked road would be the safest.
    for (const Vec2 place : blockagesIn(recording, traffic)) {
        trial.hasFailed = true;
        trial.losses.push_back({Loss::Cause::Blocked, place, 0, 1});
    }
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
                const routing::ExitMap& exits) {
    return goal == Objective::EvacuationTime ? evacuationTrial(recording, exits)
           : goal == Objective::JourneyTime  ? journeyTrial(*recording)
                                             : dangerTrial(*recording);
}

} // namespace muster
