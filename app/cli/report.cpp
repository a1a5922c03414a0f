#include "editor/report/pdf/report.h"
#include "app/cli/study_options.h"
#include "core/recording/file/recording_file.h"
#include "core/simulation/run.h"

namespace muster::cli {
namespace {

ExitStatus report(const Arguments& arguments) {
    const QString path = arguments.text("output");
    if (!hasSuffix(path, ".pdf")) {
        throw InputError(Text::tr("%1: a report's name must end in .pdf").arg(path));
    }
    ReportSubject subject{.recording = nullptr,
                          .scenario = {},
                          .fileName = QFileInfo(QDir::cleanPath(arguments.file())).fileName(),
                          .threshold = arguments.threshold(),
                          .threads = arguments.threads()};
    if (arguments.has("paper")) {
        subject.paper = QPageSize(std::array{QPageSize::A4, QPageSize::A3, QPageSize::Letter}.at(
            arguments.choice("paper", {"a4", "a3", "letter"})));
    }
    Outputs files(arguments);
    OutputFile& file = *files.open("output", outputs::report);
    const bool asksForStudy =
        arguments.has("runs") || arguments.has("sweep") || arguments.has("against");
    if (isRecordingFile(arguments.file()) && !asksForStudy && !arguments.has("seed") &&
        !arguments.has("branch")) {
        subject.recording = loadRecording(arguments.file());
        subject.scenario = subject.recording->scenario();
        subject.filed = subject.scenario;
        if (arguments.has("available-time")) {
            subject.scenario.settings.availableTime =
                arguments.number("available-time", Settings::availableTimeField);
        }
    } else {
        const StudyPlan plan = planOf(arguments);
        subject.scenario = plan.base();
        const std::optional<StudyFolder> folder =
            QFileInfo(arguments.file()).isDir() ? std::optional(StudyFolder::open(arguments.file()))
                                                : std::nullopt;
        subject.filed = folder ? folder->plan().base() : arguments.filedScenario();
        // Other things that move make a report, but no study.
        if (asksForStudy ||
            std::ranges::none_of(subject.scenario.elements, [](const Element& each) {
                return each.has(Trait::Moves) && !each.has(Trait::OfStreet);
            })) {
            tellProblemsOf(plan, arguments.file());
        }
        if (folder) {
            if (asksForStudy) {
                throw InputError(
                    Text::tr("--runs: add runs to the folder with \"muster study\" first"));
            }
            subject.study = completeStudyIn(*folder);
            subject.study->redescribe(plan.designs.front().scenario);
        }
        const auto recording = std::make_shared<Recording>(plan.designs.front().scenario);
        aboutFile(arguments.file(), [&] {
            if (asksForStudy) {
                subject.study = conduct(plan, arguments.threads(), progressOf(Text::tr("Running")));
            }
            run(*recording, {.threads = arguments.threads()});
        });
        subject.recording = recording;
    }
    file.write(composeReport(subject, progressOf(Text::tr("Writing the report"))));
    file.commit();
    return Done;
}

} // namespace

Verb reportVerb() {
    return {"report",
            Text::tr("Write a PDF report of a scenario, a recording or a study's folder."),
            QList<QCommandLineOption>{
                {{"o", "output"}, Text::tr("The report to write."), "OUT.pdf"},
                {"paper", Text::tr("a4, a3 or letter. The default follows your locale."), "SIZE"},
                thresholdOption(),
                threadsOption(),
                forceOption()} +
                planOptions(),
            report};
}

} // namespace muster::cli
