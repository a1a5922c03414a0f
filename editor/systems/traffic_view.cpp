#include "editor/report/pdf/chapters.h"
#include "editor/style/units.h"
#include "editor/systems/views.h"
#include "editor/text/traffic_text.h"

namespace muster {
namespace {

QString describeTraffic(const Recording& recording, const TrafficSummary& summary) {
    const Parties parties(recording);
    QString text;
    for (const Impact& impact : summary.impacts) {
        text += '\n' +
                Text::tr("Impact at %1: %2")
                    .arg(inSeconds(impact.time, 3), headlineOf(impact, parties)) +
                '\n';
        for (std::size_t side = 0; side < impact.parties.size(); ++side) {
            const auto figures = figuresOf(impact, side, parties);
            text +=
                figures.isEmpty() ? QString() : "  " + parties.nameOf(impact.parties[side]) + '\n';
            for (const auto& [label, value] : figures) {
                text += "    " + label.leftJustified(16) + value + '\n';
            }
        }
    }
    text += summary.nearMisses.empty() && summary.encounters.empty() ? "" : "\n";
    for (const NearMiss& miss : summary.nearMisses) {
        text +=
            Text::tr("Conflict at %1: %2").arg(inSeconds(miss.time), headlineOf(miss, parties)) +
            '\n';
    }
    for (const NearMiss& miss : summary.encounters) {
        text +=
            Text::tr("Encounter at %1: %2").arg(inSeconds(miss.time), headlineOf(miss, parties)) +
            '\n';
    }
    QList<QStringList> rows{{Text::tr("Vehicle"), Text::tr("Final x, m"), Text::tr("y, m"),
                             Text::tr("Heading, °"), Text::tr("Speed, km/h"),
                             Text::tr("Travelled, m")}};
    for (const VehicleSummary& vehicle : summary.vehicles) {
        const VehicleSample& end = vehicle.end;
        rows.push_back({vehicle.name, figureCell(end.position.x, 2), figureCell(end.position.y, 2),
                        figureCell(end.heading(), 1),
                        end.intent == Intent::Gone
                            ? describe(end.intent)
                            : figureCell(length(end.velocity) * kmPerHour, 1),
                        figureCell(end.travelled, 1)});
    }
    const QStringList remarks = remarksOnEnds(summary);
    return text + '\n' + tableOf(rows) +
           (remarks.isEmpty() ? QString() : '\n' + remarks.join('\n') + '\n');
}

class TrafficView : public SystemView {
public:
    [[nodiscard]] QLatin1String name() const override { return QLatin1String("traffic"); }
    [[nodiscard]] std::unique_ptr<Chapter> chapter() const override { return trafficChapter(); }

    void addText(const Recording& recording, RunText& text) const override {
        const Settings& settings = recording.scenario().settings;
        const TrafficSummary summary = TrafficSummary::of(recording);
        if (summary.vehicles.empty()) {
            return;
        }
        text.conditions +=
            Text::tr("Weather \"%1\", tyre grip %2")
                .arg(Settings::weathers.at(static_cast<std::size_t>(settings.weather)).key,
                     localNumber(settings.grip())) +
            '\n';
        const auto add = [&text](const Table& table, int textColumns) {
            text.tables += table.size() > 1 ? '\n' + tableOf(table, textColumns) : QString();
        };
        if (sourcedVehiclesOf(recording).empty()) {
            text.tables += describeTraffic(recording, summary);
        } else {
            add(movementTable(MovementFigures::of(recording)), 3);
            add(incidentTable(recording.scenario(), summary), 2);
        }
        add(counterTable(recording), 1);
    }
};

} // namespace

const SystemView& trafficView() {
    static const TrafficView view;
    return view;
}

} // namespace muster
