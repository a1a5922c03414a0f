#include "app/cli/slurm.h"
#include "app/cli/study_options.h"
#include "core/study/study_folder.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace muster::cli {
namespace {

Shard shardOf(const Arguments& arguments) {
    static const QRegularExpression form(R"(^\s*(\d{1,6})\s*/\s*(\d{1,6})\s*$)");
    const auto match = form.match(arguments.text("shard"));
    const Shard shard{match.captured(1).toUInt(), match.captured(2).toUInt()};
    if (shard.number < 1 || shard.number > shard.count || shard.count > limits::shards) {
        throw InputError(
            Text::tr("--shard: \"%1\" is not I/N, such as 2/8, with I from 1 to N, and N up to %2")
                .arg(arguments.text("shard"))
                .arg(limits::shards));
    }
    return shard;
}

void refuseTogether(const Arguments& arguments, const QString& option, const QStringList& others) {
    for (const QString& other : others) {
        if (arguments.has(option) && arguments.has(other)) {
            throw InputError(Text::tr("--%1 and --%2 do not go together").arg(option, other));
        }
    }
}

/// What the command leaves unsaid stays as the folder has it.
void takeUp(StudyPlan& plan, const StudyPlan& stored, const Arguments& arguments) {
    if (StudyFolder::fingerprintOf(stored) != StudyFolder::fingerprintOf(plan)) {
        return;
    }
    plan.runs = arguments.has("runs") ? plan.runs : stored.runs;
    if (!plan.base().settings.availableTime) {
        Scenario scenario = plan.base();
        scenario.settings.availableTime = stored.base().settings.availableTime;
        plan.designs.front().scenario = std::make_shared<const Scenario>(std::move(scenario));
    }
}

StudyFolder beginIn(const QString& path, const StudyPlan& plan, const Arguments& arguments,
                    std::optional<std::uint32_t> shards = std::nullopt) {
    // A folder that is the input is never started afresh.
    return StudyFolder::begin(path, plan, shards,
                              arguments.has("force") && !QFileInfo(arguments.file()).isDir());
}

ExitStatus runShard(const Arguments& arguments, const StudyPlan& plan, const QString& path) {
    const Shard shard = shardOf(arguments);
    const StudyFolder folder = beginIn(path, plan, arguments, shard.count);
    Study study = folder.read();
    const std::size_t runs = study.missing(shard).size();
    aboutFile(arguments.file(), [&] {
        folder.complete(study, shard, arguments.threads(),
                        progressOf(Text::tr("Shard %1 of %2").arg(shard.number).arg(shard.count)));
    });
    print(arguments.has("json") ? QStringLiteral("{\"shard\": %1, \"shards\": %2, \"runs\": %3}\n")
                                      .arg(shard.number)
                                      .arg(shard.count)
                                      .arg(runs)
                                : Text::tr("Shard %1 of %2 is complete, after %n run(s).", nullptr,
                                           static_cast<int>(runs))
                                          .arg(shard.number)
                                          .arg(shard.count) +
                                      '\n');
    return Done;
}

ExitStatus runOnSlurm(const Arguments& arguments, const StudyPlan& plan, const QString& path,
                      StudyOutputs& outputs) {
    constexpr std::uint32_t usualShards = 10;
    const QString sbatch = findSbatch();
    std::optional<std::uint32_t> shards;
    if (arguments.has("shards")) {
        shards = static_cast<std::uint32_t>(arguments.number(
            "shards", {.type = FieldType::Integer, .min = 1, .max = limits::shards}));
    } else if (!StudyFolder::holdsStudy(path) || StudyFolder::open(path).shards() == 1) {
        shards = std::min(usualShards, plan.runs);
    }
    requireRoomForJobs(path, outputs.files());
    const StudyFolder folder = beginIn(path, plan, arguments, shards);
    const SlurmJobs jobs = submit(sbatch, folder, arguments.texts("sbatch"), arguments.has("wait"));
    if (arguments.has("wait")) {
        return outputs.present(completeStudyIn(folder));
    }
    print(arguments.has("json") ? jobs.json() : jobs.describe(path) + '\n');
    return Done;
}

ExitStatus study(const Arguments& arguments) {
    refuseTogether(arguments, "shard", {"slurm", "csv", "places"});
    refuseTogether(arguments, "slurm", {"threads"});
    for (const QString option : {"shards", "sbatch", "wait"}) {
        if (arguments.has(option) && !arguments.has("slurm")) {
            throw InputError(Text::tr("--%1 needs --slurm").arg(option));
        }
    }
    if (arguments.has("slurm") && !arguments.has("wait") &&
        (arguments.has("csv") || arguments.has("places"))) {
        throw InputError(Text::tr("With --slurm, --csv and --places need --wait. Or pass them to "
                                  "\"muster merge\" later."));
    }
    StudyPlan plan = planOf(arguments);
    const bool isFolder = QFileInfo(arguments.file()).isDir();
    const QString path =
        isFolder                                            ? arguments.file()
        : arguments.has("output") || arguments.has("shard") ? arguments.text("output")
        : arguments.has("slurm") ? QFileInfo(arguments.file()).completeBaseName() + ".study"
                                 : QString();
    if (!isFolder && StudyFolder::holdsStudy(path) && !path.isEmpty()) {
        takeUp(plan, StudyFolder::open(path).plan(), arguments);
    }
    // Each shard of a folder would only say the same again.
    if (!isFolder || !arguments.has("shard")) {
        tellProblemsOf(plan, arguments.file());
    }
    StudyOutputs outputs(arguments, path);
    if (arguments.has("shard") || arguments.has("slurm")) {
        return arguments.has("shard") ? runShard(arguments, plan, path)
                                      : runOnSlurm(arguments, plan, path, outputs);
    }
    const std::optional<StudyFolder> folder =
        path.isEmpty() ? std::nullopt : std::optional(beginIn(path, plan, arguments));
    Study results = folder ? folder->read() : Study(plan);
    if (results.done() > 0) {
        tell(Text::tr("%1 has %2 of the %3 runs already.")
                 .arg(path, QString::number(results.done()),
                      QString::number(results.plan().runCount())));
    }
    aboutFile(arguments.file(), [&] {
        if (folder) {
            folder->complete(results, {}, arguments.threads(), progressOf(Text::tr("Running")));
        } else {
            results = conduct(plan, arguments.threads(),
                              progressOf(Text::tr("Running (with -o DIR, it could be resumed)")));
        }
    });
    return outputs.present(results);
}

ExitStatus merge(const Arguments& arguments) {
    StudyOutputs outputs(arguments);
    return outputs.present(completeStudyIn(StudyFolder::open(arguments.file())));
}

} // namespace

Verb studyVerb() {
    return {
        "study",
        Text::tr("Run many seeds, or many values of a field. To resume a study, give its folder as "
                 "FILE."),
        planOptions() + StudyOutputs::options() +
            QList<QCommandLineOption>{
                threadsOption(),
                {{"o", "output"},
                 Text::tr("Save each finished run in this folder. Repeat the command to resume the "
                          "study."),
                 "DIR"},
                {"shard",
                 Text::tr("Run only shard I of N, and save it in the folder. I counts from 1."),
                 "I/N"},
                {"slurm", Text::tr("Submit the missing shards as a Slurm job array, followed by a "
                                   "job that merges them.")},
                {"shards", Text::tr("How many shards Slurm gets. The default is 10."), "N"},
                {"sbatch",
                 Text::tr("Pass this on to sbatch, as in --sbatch=--time=30. It may be repeated."),
                 "OPTION"},
                {"wait", Text::tr("Wait for Slurm, and print the results.")}},
        study};
}

Verb mergeVerb() {
    return {"merge",
            Text::tr("Print the results in a study's folder, or name the shards that are missing."),
            StudyOutputs::options(), merge, Verb::Takes::Folder};
}

} // namespace muster::cli
