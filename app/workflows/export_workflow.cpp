#include "app/workflows/export_workflow.h"

#include "core/sample_text.h"
#include "core/simulation/run.h"
#include "editor/report/pdf/report.h"
#include "editor/report/picture.h"
#include "editor/report/video.h"

#include <QDir>
#include <QSettings>
#include <QWidget>

namespace muster {

ExportWorkflow::ExportWorkflow(const Document& document, Player& player, const PlanScene& scene,
                               const FileWorkflow& files, QWidget& window)
    : QObject(&window), document_(document), player_(player), scene_(scene), files_(files),
      window_(window) {}

void ExportWorkflow::save(QWidget* parent, const QString& title, const QString& part,
                          const QStringList& filters, const Writer& write) {
    saveTo(askWhere(parent, title, part, filters).path, parent, write);
}

dialogs::SavePath ExportWorkflow::askWhere(QWidget* parent, const QString& title,
                                           const QString& part, const QStringList& filters) const {
    return dialogs::askSavePath(
        parent, title, files_.suggestedPath({shownText(player_.runs().branch()), part}), filters);
}

void ExportWorkflow::saveTo(const QString& path, QWidget* parent, const Writer& write) {
    if (!path.isEmpty() &&
        dialogs::runWithProgress(parent, tr("Saving…"), tr("The file was not saved."),
                                 std::bind_front(write, path))) {
        Q_EMIT notice(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    }
}

bool ExportWorkflow::mayUseRun() {
    return !player_.runs().isOutOfDate() ||
           dialogs::ask(&window_, tr("This run is out of date."),
                        tr("It shows the scenario as it was before your latest changes."),
                        {tr("&Use It Anyway"), tr("Cancel")}) == 0;
}

std::optional<int> ExportWorkflow::levelShown() const {
    return scene_.layout().offsets().size() == 1 ? std::optional(document_.level()) : std::nullopt;
}

void ExportWorkflow::exportRun(const RunExport& format) {
    const bool namesLevel = format.levelIn != nullptr && document_.levels().size() > 1;
    if (mayUseRun()) {
        save(&window_,
             namesLevel ? tr("Export %1 of This Level").arg(format.label)
                        : tr("Export %1").arg(format.label),
             format.option == std::string_view("record") ? "" : format.option,
             {tr("%1 (*.%2)").arg(format.label, format.suffix)},
             [&format, run = player_.runs().recording(), level = document_.level(),
              latest = player_.runs().isOutOfDate() ? nullptr : player_.runs().scenario()](
                 const QString& path, const Task& task) {
                 OutputFile file(path);
                 format.write({run, level, file, task, latest.get()});
             });
    }
}

void ExportWorkflow::exportPicture() {
    const bool hasRun = player_.runs().recording() && !player_.runs().isOutOfDate();
    Snapshot snapshot = hasRun ? SnapshotReader(player_.runs().recording())
                                     .at(player_.clock().time(), player_.view().shownColouring())
                               : Snapshot::atStartOf(document_.scenario());
    snapshot.map = hasRun ? player_.view().maps().shown() : nullptr;
    // The title, labels and backdrops may have changed since the run.
    save(&window_, tr("Export Picture"), {},
         {tr("PNG pictures (*.png)"), tr("SVG drawings (*.svg)")},
         [&snapshot, scenario = player_.runs().scenario(),
          options =
              PlanPicture::Options{.level = levelShown(), .showsCoverage = scene_.showsCoverage()}](
             const QString& path, const Task& /*task*/) {
             savePicture(*scenario, options, snapshot, path, defaultPictureWidth);
         });
}

void ExportWorkflow::exportVideo() {
    try {
        findFfmpeg();
    } catch (const Error& error) {
        dialogs::showError(&window_, tr("No video can be made."), error.message());
        return;
    }
    const PlaybackClock& clock = player_.clock();
    VideoOptions options{.speed = PlaybackClock::speeds.at(clock.speed()),
                         .colourBy = player_.view().colourBy(),
                         .map = player_.view().maps().shown() ? player_.view().maps().kind()
                                                              : std::nullopt,
                         .threshold = player_.view().maps().threshold(),
                         .picture = {levelShown()}};
    options.range = clock.loops() ? TimeRange{clock.loopStart(), clock.loopEnd()} : options.range;
    if (mayUseRun()) {
        save(&window_, clock.loops() ? tr("Export Video of the Loop") : tr("Export Video"), {},
             {tr("MP4 videos (*.mp4)")},
             [&options, run = player_.runs().recording(),
              current = player_.runs().isOutOfDate() ? nullptr : player_.runs().scenario()](
                 const QString& path, const Task& task) {
                 saveVideo(run, current ? *current : run->scenario(), options, path, task);
             });
    }
}

void ExportWorkflow::exportReport() {
    saveReport(&window_, player_.runs().scenario(), std::nullopt);
}

void ExportWorkflow::exportReportOf(Study study, QWidget* parent) {
    const std::shared_ptr<const Scenario> scenario = study.plan().designs.front().scenario;
    saveReport(parent, scenario, std::move(study));
}

void ExportWorkflow::saveReport(QWidget* parent, std::shared_ptr<const Scenario> scenario,
                                std::optional<Study> study) {
    const std::shared_ptr<const Recording>& played = player_.runs().recording();
    const Outcome* outcome = played ? played->outcome() : nullptr;
    const bool isOfIt = outcome != nullptr && outcome->ending != Ending::Stopped &&
                        outcome->ending != Ending::Failed && played->scenario().runsLike(*scenario);
    // A file that has since been changed would not give this report.
    const bool isOfDocument = *scenario == *player_.runs().scenario();
    ReportSubject subject{isOfIt ? played : nullptr, *scenario,
                          isOfDocument && !document_.isModified()
                              ? QFileInfo(document_.path()).fileName()
                              : QString(),
                          std::move(study), player_.view().maps().threshold()};
    if (isOfDocument && !player_.runs().branch().isEmpty()) {
        subject.filed = document_.scenario();
    }
    constexpr const char* paperKey = "paper";
    std::array papers{QPageSize::A4, QPageSize::A3, QPageSize::Letter};
    std::ranges::rotate(
        papers, std::ranges::find(papers, QSettings().value(paperKey, subject.paper.id()).toInt()));
    QStringList filters;
    for (const QPageSize::PageSizeId paper : papers) {
        filters << tr("PDF on %1 paper (*.pdf)").arg(QPageSize::key(paper));
    }
    const dialogs::SavePath where = askWhere(parent, tr("Report"), {}, filters);
    subject.paper = QPageSize(papers.at(static_cast<std::size_t>(where.filter)));
    if (!where.path.isEmpty()) {
        QSettings().setValue(paperKey, subject.paper.id());
    }
    saveTo(where.path, parent, [&subject, &scenario](const QString& path, const Task& task) {
        OutputFile file(path);
        if (!subject.recording) {
            const auto recording = std::make_shared<Recording>(std::move(scenario));
            run(*recording, {}, {task.stop});
            subject.recording = recording;
            task.throwIfCancelled();
        }
        file.write(composeReport(subject, task));
        file.commit();
    });
}

} // namespace muster
