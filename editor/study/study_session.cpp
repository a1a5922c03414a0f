#include "editor/study/study_session.h"

#include "core/io/files.h"
#include "core/study/study_folder.h"

#include <QDateTime>
#include <QStandardPaths>

namespace muster {
namespace {

QDir keptStudies() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/studies";
}

/// What the folders of all studies of one scenario start with. Another build of Muster might give
/// other runs, so it starts afresh.
QString prefixFor(const std::shared_ptr<const Scenario>& scenario) {
    return StudyFolder::fingerprintOf({{{{}, scenario}}}) + '-' +
           QString::number(QFileInfo(QCoreApplication::applicationFilePath())
                               .lastModified()
                               .toSecsSinceEpoch()) +
           '-';
}

/// Empty if there is none.
QString latestFolderOf(const std::shared_ptr<const Scenario>& scenario) {
    return keptStudies()
        .entryInfoList({prefixFor(scenario) + '*'}, QDir::Dirs, QDir::Time)
        .value(0)
        .filePath();
}

std::optional<Study> studyIn(const QString& folder,
                             const std::shared_ptr<const Scenario>& scenario) {
    if (folder.isEmpty() || !StudyFolder::holdsStudy(folder)) {
        return std::nullopt;
    }
    Study study = StudyFolder::open(folder).read();
    study.redescribe(scenario);
    return study;
}

QString keptFolderFor(const StudyPlan& plan) {
    constexpr qsizetype mostKept = 20;
    const QDir kept = keptStudies();
    kept.mkpath(".");
    QFile::setPermissions(kept.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QString name =
        prefixFor(plan.designs.front().scenario) + StudyFolder::fingerprintOf(plan);
    for (const QString& old :
         kept.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time)
             .mid(mostKept)) {
        if (old != name) {
            QDir(kept.filePath(old)).removeRecursively();
        }
    }
    return kept.filePath(name);
}

} // namespace

StudySession::StudySession(QObject* parent) : QObject(parent) {
    poll_.setInterval(std::chrono::milliseconds(250));
    connect(&poll_, &QTimer::timeout, this, &StudySession::collect);
}

void StudySession::post(const std::function<void(Post&)>& write) {
    const std::scoped_lock lock(mutex_);
    write(post_);
}

void StudySession::launch(std::function<void(const Task&)> work) {
    thread_ = {};
    post_ = {};
    thread_ = std::jthread([this, work = std::move(work)](const std::stop_token& stop) {
        QString failure;
        try {
            work({stop});
        } catch (const std::exception& error) {
            failure = stop.stop_requested() ? QString() : messageOf(error);
        }
        post([&failure](Post& letter) {
            letter.failure = failure;
            letter.isOver = true;
        });
    });
    poll_.start();
    Q_EMIT changed();
}

void StudySession::conductIn(const QString& folder, StudyPlan plan) {
    launch([this, folder, plan = std::move(plan)](const Task& task) {
        const QStringList problems = plan.check(task);
        const StudyFolder store =
            StudyFolder::begin(folder.isEmpty() ? keptFolderFor(plan) : folder, plan);
        // It dates the folder, which a new line in a file would not.
        if (folder.isEmpty()) {
            writeWholeFile(store.path() + "/started", {});
        }
        Study study = store.read();
        post([&](Post& letter) { letter = {study, store.path(), problems}; });
        store.complete(study, {}, 0, task, [this](const RunReport& report) {
            post([&report](Post& letter) { letter.reports.push_back(report); });
        });
    });
}

void StudySession::start(StudyPlan plan) {
    conductIn({}, std::move(plan));
}

void StudySession::resume(std::uint32_t runs) {
    StudyPlan plan = study_->plan();
    plan.runs = runs;
    conductIn(folder_, std::move(plan));
}

void StudySession::open(const QString& folder) {
    launch([this, folder](const Task& /*task*/) {
        Study study = StudyFolder::open(folder).read();
        post([&](Post& letter) { letter = {std::move(study), folder}; });
    });
}

void StudySession::recall(std::shared_ptr<const Scenario> scenario) {
    launch([this, scenario = std::move(scenario)](const Task& /*task*/) {
        const QString folder = latestFolderOf(scenario);
        if (std::optional<Study> study = studyIn(folder, scenario)) {
            post([&](Post& letter) { letter = {std::move(study), folder}; });
        }
    });
}

std::optional<Study> StudySession::latestOf(const std::shared_ptr<const Scenario>& scenario) {
    return studyIn(latestFolderOf(scenario), scenario);
}

void StudySession::redescribe(const std::shared_ptr<const Scenario>& scenario) {
    // One from elsewhere may have been given an available time that the file lacks.
    if (study_ && study_->plan().base().runsLike(*scenario) &&
        (scenario->settings.availableTime || folder_.startsWith(keptStudies().path()))) {
        study_->redescribe(scenario);
    }
    Q_EMIT changed();
}

void StudySession::collect() {
    Post letter;
    post([&letter](Post& waiting) { letter = std::exchange(waiting, {}); });
    const bool isAnother = letter.study.has_value();
    if (isAnother) {
        study_ = std::move(letter.study);
        folder_ = letter.folder;
        problems_ = letter.problems;
    }
    for (const RunReport& report : letter.reports) {
        study_->add(report);
    }
    if (letter.isOver) {
        poll_.stop();
    }
    if (isAnother) {
        Q_EMIT replaced();
    }
    if (isAnother || letter.isOver || !letter.reports.empty()) {
        Q_EMIT changed();
    }
    if (!letter.failure.isEmpty()) {
        Q_EMIT failed(letter.failure);
    }
}

} // namespace muster
