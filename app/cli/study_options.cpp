#include "app/cli/study_options.h"

#include "core/io/scenario_file.h"
#include "core/study/study_files.h"
#include "editor/text/study_text.h"
#include "editor/text/traffic_text.h"

#include <QRegularExpression>

namespace muster::cli {
namespace {

void addSweep(StudyPlan& plan, const QString& text) {
    try {
        const qsizetype equals = text.lastIndexOf('=');
        if (equals < 0) {
            throw InputError(Text::tr(
                "write it as NAME.FIELD=VALUES, such as east.width=0.8,1,1.2 or weather=dry,ice"));
        }
        const ParameterName& parameter =
            plan.parameter.emplace(ParameterName::parse(text.left(equals), plan.base()));
        plan.values = parseValues(
            text.mid(equals + 1), parameter.foundIn(plan.base()).range, true, [](QString word) {
                bool isValid = false;
                const double value = word.replace(',', '.').toDouble(&isValid);
                if (!isValid) {
                    throw InputError(
                        Text::tr("\"%1\" is not a number such as 12 or 0.5").arg(word));
                }
                return value;
            });
    } catch (const InputError& error) {
        throw InputError(Text::tr("--sweep: %1").arg(error.message()));
    }
}

/// As a shell reads it.
QString inShell(QString path) {
    static const QRegularExpression plain(R"(^[\w./][\w./-]*$)");
    return plain.match(path).hasMatch() ? path : '\'' + path.replace('\'', "'\\''") + '\'';
}

QString describe(const Study& study) {
    const StudyPlan& plan = study.plan();
    QString text =
        plan.base().settings.title.isEmpty() ? QString() : plan.base().settings.title + '\n';
    text +=
        Text::tr("Seeds %1 to %2, crowd profile \"%3\"")
            .arg(plan.seedOf(0))
            .arg(plan.seedOf(plan.runs - 1))
            .arg(Settings::profiles.at(static_cast<std::size_t>(plan.base().settings.crowdProfile))
                     .key) +
        '\n';
    text += plan.variantCount() > 1 ? '\n' + tableOf(variantTable(study)) : QString();
    for (std::uint32_t variant = 0; variant < plan.variantCount(); ++variant) {
        constexpr std::size_t worstListed = 5;
        const VariantFigures figures = VariantFigures::of(study, variant);
        text += '\n' +
                (plan.parameter || plan.variantCount() > 1 ? variantLabel(plan, variant) + '\n'
                                                           : QString()) +
                headlineOf(figures) + '\n';
        text += "  " + remarksOn(figures).join("\n  ") + '\n';
        const std::vector<RunResult> runs = study.worstFirst(variant);
        QStringList seeds;
        for (const RunResult& run : std::span(runs).first(std::min(runs.size(), worstListed))) {
            seeds << QString::number(plan.seedOf(run.id.run));
        }
        text += "  " + Text::tr("The worst seeds: %1").arg(seeds.join(", ")) + '\n';
        text += study.totalsOf(variant).movements.empty()
                    ? QString()
                    : '\n' + tableOf(movementTable(study.movementsOf(variant)), 3);
        text += study.totalsOf(variant).byPlace.empty()
                    ? QString()
                    : '\n' + tableOf(placeTable(study, variant));
    }
    return text;
}

} // namespace

QList<QCommandLineOption> planOptions() {
    return {
        {"runs", Text::tr("How many seeds to run, counting up from the seed in the file."), "N"},
        {"sweep",
         Text::tr("Run each of these values, as in east.width=0.8,1,1.2, friction=0.2:0.8:0.2 or "
                  "weather=dry,ice."),
         "FIELD=VALUES"},
        {"against", Text::tr("Run this design too, on the same seeds."), "OTHER.muster"},
        {"available-time",
         Text::tr("The available safe egress time, instead of the one in the file."), "SECONDS"},
        seedOption(),
        branchOption()};
}

StudyPlan planOf(const Arguments& arguments) {
    StudyPlan plan;
    if (QFileInfo(arguments.file()).isDir()) {
        plan = StudyFolder::open(arguments.file()).plan();
        for (const QString option : {"sweep", "against", "seed", "branch"}) {
            if (arguments.has(option)) {
                throw InputError(
                    Text::tr("--%1: this cannot be changed for an existing study folder")
                        .arg(option));
            }
        }
    } else {
        plan.designs.push_back({QFileInfo(arguments.file()).completeBaseName(),
                                std::make_shared<const Scenario>(arguments.scenario())});
        plan.runs = StudyPlan::usualRunsFor(plan.base());
    }
    if (arguments.has("against")) {
        plan.addDesign(QFileInfo(arguments.text("against")).completeBaseName(),
                       loadScenario(arguments.text("against")));
    }
    if (arguments.has("available-time")) {
        Scenario scenario = plan.base();
        scenario.settings.availableTime =
            arguments.number("available-time", Settings::availableTimeField);
        plan.designs.front().scenario = std::make_shared<const Scenario>(std::move(scenario));
    }
    if (arguments.has("runs")) {
        plan.runs = static_cast<std::uint32_t>(
            arguments.number("runs", {.type = FieldType::Integer, .min = 1, .max = limits::runs}));
    }
    if (arguments.has("sweep")) {
        if (arguments.texts("sweep").size() > 1) {
            throw InputError(Text::tr("--sweep: a study varies one field at a time"));
        }
        addSweep(plan, arguments.text("sweep"));
    }
    return plan;
}

void tellProblemsOf(const StudyPlan& plan, const QString& file) {
    aboutFile(file, [&] {
        for (const QString& problem : plan.check()) {
            tell(file + ": " + problem);
        }
    });
}

Study completeStudyIn(const StudyFolder& folder) {
    Study study = folder.read();
    if (study.isComplete()) {
        return study;
    }
    const QString path = inShell(folder.path());
    QStringList lines;
    for (const std::uint32_t shard : folder.shards() > 1 ? study.missingShards(folder.shards())
                                                         : std::vector<std::uint32_t>{}) {
        lines << Text::tr("%1: shard %2/%3 is missing or incomplete. To run it again: muster study "
                          "%4 --shard %2/%3")
                     .arg(folder.path(), QString::number(shard), QString::number(folder.shards()),
                          path);
    }
    lines << Text::tr("%1: %2 of the %3 runs are missing. To do them all: muster study %4")
                 .arg(folder.path(), QString::number(study.plan().runCount() - study.done()),
                      QString::number(study.plan().runCount()), path);
    throw InputError(lines.join('\n'));
}

QList<QCommandLineOption> StudyOutputs::options() {
    return {jsonOption(),
            {"csv", Text::tr("Write a row for each run."), "OUT.csv"},
            {"places", Text::tr("Write the conflicts and crashes by place and kind."), "OUT.csv"},
            forceOption()};
}

StudyOutputs::StudyOutputs(const Arguments& arguments, const QString& folder)
    : isJson_(arguments.has("json")), files_(arguments) {
    if (!folder.isEmpty()) {
        files_.reserveForStudy(folder);
    }
    runs_ = files_.open("csv", outputs::runs);
    places_ = files_.open("places", outputs::places);
}

ExitStatus StudyOutputs::present(const Study& study) {
    print(isJson_ ? QString::fromUtf8(formatStudyJson(study)) : describe(study));
    if (runs_ != nullptr) {
        saveRuns(study, *runs_);
    }
    if (places_ != nullptr) {
        savePlaces(study, *places_);
    }
    for (std::uint32_t variant = 0; variant < study.plan().variantCount(); ++variant) {
        if (std::ranges::any_of(study.resultsOf(variant), [](const RunResult& run) {
                return run.remaining > 0 || run.ending == Ending::Gridlock;
            })) {
            return Unfinished;
        }
    }
    return Done;
}

} // namespace muster::cli
