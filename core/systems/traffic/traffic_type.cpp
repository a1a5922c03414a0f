#include "core/systems/traffic/traffic_type.h"

#include "core/io/csv.h"
#include "core/model/kinds/zebra.h"
#include "core/model/names.h"
#include "core/simulation/simulation.h"
#include "core/simulation/validation.h"
#include "core/systems/traffic/incidents.h"
#include "core/systems/traffic/movement_figures.h"
#include "core/systems/traffic/traffic_format.h"
#include "core/systems/traffic/traffic_json.h"
#include "core/systems/traffic/traffic_system.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "core/text.h"
#include "core/traffic/vehicle_checks.h"

#include <QLocale>

namespace muster {
namespace {

/// A row for each crash and conflict.
void saveIncidents(const Recording& recording, OutputFile& file) {
    const Parties parties(recording);
    const RoadPlaces places(recording.scenario());
    file.write(outputs::incidents.start);
    for (const Incident& incident : incidentsOf(TrafficSummary::of(recording))) {
        file.write(csvRow(
            {csvFigure(incident.time), severityKeys.at(static_cast<std::size_t>(incident.severity)),
             incidentKinds.at(static_cast<std::size_t>(incident.kind)).key,
             csvCell(parties.nameOf(incident.parties[0])),
             csvCell(parties.nameOf(incident.parties[1])), csvFigure(incident.place.x),
             csvFigure(incident.place.y), csvCell(places.at(incident.place).name)}));
    }
    file.commit();
}

void saveMovements(const Recording& recording, OutputFile& file) {
    file.write(outputs::movements.start);
    for (const MovementFigures& each : MovementFigures::of(recording)) {
        file.write(csvRow({csvCell(each.junction), csvCell(nameOf(each.from)),
                           csvCell(nameOf(each.to)), std::to_string(std::lround(each.vehicles)),
                           csvFigure(each.delay), std::to_string(std::lround(each.queue95)),
                           QString(each.levelOfService()).toStdString()}));
    }
    file.commit();
}

bool hasVehicles(const Recording& recording) {
    return !vehicleElementsOf(recording).empty();
}

class TrafficType : public SystemType {
public:
    [[nodiscard]] QLatin1String name() const override { return QLatin1String("traffic"); }

    void check(const Scenario& scenario, Validation& validation, const Task& task) const override {
        std::ranges::move(checkTraffic(scenario, task, &validation.street),
                          std::back_inserter(validation.problems));
    }

    [[nodiscard]] std::unique_ptr<System> start(Simulation& simulation, Validation& validation,
                                                const Task& task) const override {
        // A signalled crossing holds people even if no vehicle comes.
        return simulation.scenario().hasTraffic() || simulation.scenario().has<Zebra>()
                   ? std::make_unique<TrafficSystem>(simulation, validation.street, task)
                   : nullptr;
    }

    [[nodiscard]] std::size_t frameWeight(const Scenario& scenario) const override {
        // Only a few of those from sources are on the plan at a time.
        return 50 * (scenario.indicesOf<Vehicle>().size() +
                     std::min<std::size_t>(scenario.vehiclesFromSources(), 100));
    }
    [[nodiscard]] std::vector<TableFormat> tableFormats() const override {
        return trafficTableFormats();
    }
    void verify(const Recording& recording, Tables& /*derived*/, const Task& task) const override {
        verifyTraffic(recording, task);
    }

    [[nodiscard]] bool leavesAnyoneBehind(const Recording& recording) const override {
        return !recording.whole(tables::gridlock).empty();
    }

    void addVerdict(const Recording& recording, VerdictText& verdict) const override {
        if (!recording.scenario().hasTraffic()) {
            return;
        }
        const TrafficSummary summary = TrafficSummary::of(recording);
        const Outcome& outcome = *recording.outcome();
        const bool isItsOwn = !recording.scenario().isEvacuation();
        const bool isFlow =
            !sourcedVehiclesOf(recording).empty() && outcome.ending != Ending::Stopped;
        if (isItsOwn && isFlow) {
            verdict.findings << Text::tr("%n vehicle(s) in %1 s.", nullptr,
                                         static_cast<int>(summary.entered))
                                    .arg(QLocale().toString(outcome.time, 'f', 0));
        }
        verdict.findings << summary.verdict();
        if (isItsOwn && !isFlow && outcome.ending != Ending::AtRest && !summary.gridlock) {
            verdict.findings << Text::tr("Vehicles were still under way at %1 s.")
                                    .arg(QLocale().toString(outcome.time, 'f', 1));
        }
    }

    void addJson(const Recording& recording, OrderedJson& json) const override {
        json.update(trafficJson(recording));
        const QStringList names = elementNames(recording.scenario());
        for (const auto& [element, count] : vehicleCountsOf(recording)) {
            json["lines"][names[element].toStdString()]["vehicles"] = count;
        }
    }

    [[nodiscard]] Tracks tracks(const std::shared_ptr<const Recording>& recording) const override {
        Tracks tracks{{},
                      [reader = VehicleReader(*recording)](
                          std::size_t frame, std::vector<Tracks::Point>& points) mutable {
                          for (const auto& [vehicle, motion, travels] :
                               reader.vehiclesAt(static_cast<double>(frame) * frameTime)) {
                              points.push_back({vehicle, 0, motion.position, motion.heading(),
                                                length(motion.velocity)});
                          }
                      },
                      true};
        const Parties parties(*recording);
        for (std::uint32_t vehicle = 0; vehicle < vehicleElementsOf(*recording).size(); ++vehicle) {
            tracks.names << parties.nameOf({Party::Type::Vehicle, vehicle});
        }
        return tracks;
    }

    [[nodiscard]] std::vector<RunExport> exports() const override {
        using Request = const RunExport::Request&;
        return {{"incidents", "csv", outputs::incidents, Text::tr("Crashes and Conflicts"),
                 Text::tr("Write each crash and conflict, with its place and kind."), hasVehicles,
                 false, [](Request r) { saveIncidents(*r.recording, r.file); }},
                {"movements", "csv", outputs::movements, Text::tr("Movements"),
                 Text::tr("Write the vehicle count, delay, queue and level of service of each "
                          "movement at a junction."),
                 hasVehicles, false, [](Request r) { saveMovements(*r.recording, r.file); }}};
    }
};

} // namespace

const SystemType& trafficType() {
    static const TrafficType type;
    return type;
}

} // namespace muster
