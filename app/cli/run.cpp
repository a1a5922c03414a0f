#include "core/simulation/run.h"
#include "app/cli/outputs.h"
#include "app/cli/verb.h"
#include "core/analysis/drill/drill_orders.h"
#include "core/analysis/summary.h"
#include "core/export/jupedsim_files.h"
#include "core/export/run_exports.h"
#include "core/export/summary_json.h"
#include "editor/style/numbers.h"
#include "editor/text/body_text.h"
#include "editor/text/drill_text.h"
#include "editor/text/findings_text.h"
#include "editor/text/traffic_text.h"
#include "editor/text/verdict_text.h"
#include "editor/text/wayfinding_text.h"

#include <QDeadlineTimer>

namespace muster::cli {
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
    text += summary.nearMisses.empty() ? "" : "\n";
    for (const NearMiss& miss : summary.nearMisses) {
        text +=
            Text::tr("Near miss at %1: %2").arg(inSeconds(miss.time), headlineOf(miss, parties)) +
            '\n';
    }
    QList<QStringList> rows{{Text::tr("Vehicle"), Text::tr("Ends at x, m"), Text::tr("y, m"),
                             Text::tr("Heading, °"), Text::tr("Speed, km/h"),
                             Text::tr("Travelled, m")}};
    for (const VehicleSummary& vehicle : summary.vehicles) {
        const VehicleSample& end = vehicle.end;
        rows.push_back({vehicle.name, figureCell(end.position.x, 2), figureCell(end.position.y, 2),
                        figureCell(end.heading(), 1),
                        end.intent == Intent::Gone
                            ? muster::describe(end.intent)
                            : figureCell(length(end.velocity) * kmPerHour, 1),
                        figureCell(end.travelled, 1)});
    }
    return text + '\n' + tableOf(rows);
}

QString describeLog(const Recording& recording, const Summary& summary) {
    constexpr std::size_t mostEntries = 100;
    const Table entries = logTable(recording, mostEntries);
    const bool hasSteps = summary.drill && !summary.drill->steps.empty();
    return (hasSteps ? muster::describe(*summary.drill) + "\n\n" +
                           tableOf(stepTable(*recording.scenario().settings.drill, *summary.drill))
                     : QString()) +
           (entries.size() > 1 ? '\n' + tableOf(entries) : QString());
}

QString describe(const Recording& recording, const Summary& summary) {
    const Settings& settings = recording.scenario().settings;
    QString text = settings.title.isEmpty() ? QString() : settings.title + '\n';
    for (const Intervention& each : inOrderOfTime(settings.interventions)) {
        text += std::ranges::count(summary.inVain, each) == 0 &&
                        (!each.is<acts::Order>() || !summary.drill)
                    ? Text::tr("At %1, %2.").arg(inSeconds(each.time), each.describe()) + '\n'
                    : QString();
    }
    if (!summary.hasNoEvacuation) {
        text +=
            Text::tr("Seed %1, crowd profile \"%2\"")
                .arg(settings.seed)
                .arg(Settings::profiles.at(static_cast<std::size_t>(settings.crowdProfile)).key) +
            '\n';
    }
    if (!summary.traffic.vehicles.empty()) {
        text += Text::tr("Weather \"%1\", tyre grip %2")
                    .arg(Settings::weathers.at(static_cast<std::size_t>(settings.weather)).key,
                         localNumber(settings.grip())) +
                '\n';
    }
    if (settings.drill && hasOrders(settings)) {
        text +=
            Text::tr("%1: %2").arg(
                settings.trainee.isEmpty() ? Text::tr("Trainee") : settings.trainee,
                Text::tr(Drill::modes.at(static_cast<std::size_t>(settings.drill->mode)).label)) +
            '\n';
    }
    text += summary.verdict() +
            verdictSentences(Judgement::ofRun(summary, settings.availableTime)) + '\n';
    for (const QString& caveat : caveatsOn(recording.scenario())) {
        text += caveat + '\n';
    }
    if (summary.smoke.people > 0) {
        text += "  " + muster::describe(summary.smoke, recording.scenario()) + '\n';
    }
    for (const StrandedGroup& group : summary.stranded) {
        text += "  " + group.describe() + '\n';
    }
    for (const BodySummary& body : summary.bodies) {
        text += "  " + muster::describe(body) + '\n';
    }
    text += summary.bodies.empty() ? QString() : "  " + describeEnergy(summary.bodies) + '\n';
    text += describeLog(recording, summary);
    QList<QStringList> rows{{Text::tr("Name"), Text::tr("People"), Text::tr("First, s"),
                             Text::tr("Last, s"), Text::tr("Flow, /s")}};
    for (const LineSummary& line : summary.lines) {
        rows.push_back({line.name, QString::number(line.count), figureCell(line.first, 1),
                        figureCell(line.last, 1), figureCell(line.flow, 2)});
    }
    text += summary.lines.empty() ? QString() : '\n' + tableOf(rows);
    for (const SignSummary& sign : summary.signs) {
        text += (&sign == summary.signs.data() ? "\n" : "") + muster::describe(sign) + '\n';
    }
    if (summary.hasSources) {
        const Table incidents = incidentTable(recording.scenario(), summary.traffic);
        return incidents.size() > 1 ? text + '\n' + tableOf(incidents) : text;
    }
    return summary.traffic.vehicles.empty() ? text
                                            : text + describeTraffic(recording, summary.traffic);
}

auto tellProgress() {
    constexpr std::chrono::seconds interval(5);
    return [interval, next = QDeadlineTimer(interval)](double time, std::size_t inside) mutable {
        if (next.hasExpired()) {
            next.setRemainingTime(interval);
            tell(Text::tr("Simulated to %1 s, with %n person(s) inside", nullptr,
                          static_cast<int>(inside))
                     .arg(std::round(time)));
        }
    };
}

ExitStatus simulate(const Arguments& arguments) {
    const auto recording =
        std::make_shared<Recording>(std::make_shared<const Scenario>(arguments.scenario()));
    std::vector<RunExport> formats = runExports();
    std::erase_if(formats,
                  [&arguments](const RunExport& format) { return !arguments.has(format.option); });
    const std::optional<int> level = arguments.level(recording->scenario());
    for (const RunExport& format : formats) {
        if (format.needs == RunExport::Needs::PeopleOfALevel) {
            aboutFile(arguments.file(), [&] { levelToExport(recording->scenario(), level); });
        }
    }
    if (level &&
        std::ranges::count(formats, RunExport::Needs::PeopleOfALevel, &RunExport::needs) == 0) {
        throw InputError(Text::tr("--level is only for JuPedSim's formats"));
    }
    Outputs outputs(arguments);
    std::map<QString, OutputFile*> files;
    for (const RunExport& format : formats) {
        files[format.option] = outputs.open(format.option, format.kind);
    }
    const RunOptions options{
        .threads = arguments.threads(),
        .keepFrames = std::ranges::any_of(formats, &RunExport::needsFrames) ||
                      (arguments.has("json") && recording->scenario().has<Ship>()),
        .onProblem =
            [&](const Problem& problem) { tell(arguments.file() + ": " + problem.describe()); },
        .onFrame = tellProgress()};
    aboutFile(arguments.file(), [&] { run(*recording, options); });

    const Summary summary = Summary::of(*recording);
    print(arguments.has("json") ? QString::fromUtf8(formatSummaryJson(*recording))
                                : describe(*recording, summary));
    for (const RunExport& format : formats) {
        format.write({recording, level, *files.at(format.option), {}});
    }
    return summary.evacuated == summary.total || summary.hasNoEvacuation ? Done : PeopleInside;
}

} // namespace

Verb runVerb() {
    QList<QCommandLineOption> options{seedOption(), branchOption(), threadsOption(), jsonOption()};
    for (const RunExport& format : runExports()) {
        options.push_back({format.option, format.help, QStringLiteral("OUT.") + format.suffix});
    }
    options.push_back({"level", Text::tr("The level to write in JuPedSim's formats."), "N"});
    options.push_back(forceOption());
    return {"run", Text::tr("Simulate a scenario and print a summary."), options, simulate};
}

} // namespace muster::cli
