#include "core/simulation/run.h"

#include "app/cli/verb.h"
#include "core/analysis/summary.h"
#include "core/io/people_csv.h"
#include "core/io/recording_file.h"
#include "core/io/summary_json.h"
#include "core/io/tracks_csv.h"
#include "editor/report/traffic_text.h"
#include "editor/report/wayfinding_text.h"
#include "editor/style/numbers.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <map>

namespace muster::cli {
namespace {

QString figure(std::optional<double> value, int decimals) {
    return value ? localNumber(*value, decimals) : QStringLiteral("-");
}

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
        rows.push_back({vehicle.name, figure(end.position.x, 2), figure(end.position.y, 2),
                        figure(end.heading(), 1),
                        end.intent == Intent::Gone ? muster::describe(end.intent)
                                                   : figure(length(end.velocity) * kmPerHour, 1),
                        figure(end.travelled, 1)});
    }
    return text + '\n' + tableOf(rows);
}

QString describe(const Recording& recording, const Summary& summary) {
    const Settings& settings = recording.scenario().settings;
    QString text = settings.title.isEmpty() ? QString() : settings.title + '\n';
    if (!summary.isTrafficOnly) {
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
    text += summary.verdict() + '\n';
    for (const StrandedGroup& group : summary.stranded) {
        text += "  " + group.describe() + '\n';
    }
    QList<QStringList> rows{{Text::tr("Line"), Text::tr("People"), Text::tr("First, s"),
                             Text::tr("Last, s"), Text::tr("Flow, /s")}};
    for (const LineSummary& line : summary.lines) {
        rows.push_back({line.name, QString::number(line.count), figure(line.first, 1),
                        figure(line.last, 1), figure(line.flow, 2)});
    }
    text += summary.lines.empty() ? QString() : '\n' + tableOf(rows);
    for (const SignSummary& sign : summary.signs) {
        text += (&sign == summary.signs.data() ? "\n" : "") + muster::describe(sign) + '\n';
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

ExitStatus act(const Arguments& arguments) {
    RunOptions options{.keepFrames = arguments.has("tracks") || arguments.has("record")};
    if (arguments.has("threads")) {
        options.threads = static_cast<int>(
            arguments.number("threads", {.type = FieldType::Integer, .min = 1, .max = 256}));
    }
    const auto recording =
        std::make_shared<Recording>(std::make_shared<const Scenario>(arguments.scenario()));
    // Opened first, so that a bad path costs no run.
    std::map<QString, OutputFile> outputs;
    QHash<QString, QString> optionsByPath;
    for (const QString option : {"tracks", "record", "people", "decisions"}) {
        if (!arguments.has(option)) {
            continue;
        }
        const QString path = arguments.output(option);
        if (const QString other =
                std::exchange(optionsByPath[QFileInfo(path).absoluteFilePath()], option);
            !other.isEmpty()) {
            throw InputError(Text::tr("--%1 and --%2 name the same file").arg(other, option));
        }
        outputs.try_emplace(option, path);
    }
    options.onProblem = [&](const Problem& problem) {
        tell(arguments.file() + ": " + problem.describe());
    };
    options.onFrame = tellProgress();
    aboutFile(arguments.file(), [&] { run(*recording, options); });

    const Summary summary = Summary::of(*recording);
    print(arguments.has("json") ? QString::fromUtf8(formatSummaryJson(*recording))
                                : describe(*recording, summary));
    for (auto& [option, file] : outputs) {
        option == "record"   ? saveRecording(*recording, file)
        : option == "tracks" ? saveTracks(recording, file)
        : option == "people" ? savePeople(*recording, file)
                             : saveDecisions(*recording, file);
    }
    return summary.evacuated == summary.total || summary.isTrafficOnly ? Done : PeopleInside;
}

} // namespace

Verb runVerb() {
    return {"run",
            Text::tr("Simulate a scenario and print a summary."),
            {seedOption(),
             {"threads", Text::tr("Use this many threads. The result is the same with any number."),
              "N"},
             {"json", Text::tr("Print the summary as JSON.")},
             {"tracks", Text::tr("Write the position of all that moves, ten times a second."),
              "OUT.csv"},
             {"people", Text::tr("Write who each person was, and where and when they left."),
              "OUT.csv"},
             {"decisions",
              Text::tr("Write each time that someone chose another way or came upon a sign."),
              "OUT.csv"},
             {"record", Text::tr("Save a recording that the window can play."), "OUT.mrec"}},
            act};
}

} // namespace muster::cli
