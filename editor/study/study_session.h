#pragma once

#include "core/study/study.h"

#include <QObject>
#include <QTimer>

#include <thread>

namespace muster {

/// Runs a study in the background. Each run is kept on disk as it is done, so that the same study
/// goes on from there after a cancel or a kill.
class StudySession : public QObject {
    Q_OBJECT

public:
    explicit StudySession(QObject* parent = nullptr);

    /// Null until there is one.
    [[nodiscard]] const Study* study() const { return study_ ? &*study_ : nullptr; }
    [[nodiscard]] bool isBusy() const { return poll_.isActive(); }
    /// Those of its scenarios that do not keep them from running.
    [[nodiscard]] const QStringList& problems() const { return problems_; }

    void start(StudyPlan plan);
    /// Does what is missing of the study that it has, with this many runs of each variant.
    void resume(std::uint32_t runs);
    void cancel() { thread_.request_stop(); }
    /// Shows the study in a folder, such as the command line writes.
    void open(const QString& folder);
    /// Shows the latest study that was made of this scenario, if there is one.
    void recall(std::shared_ptr<const Scenario> scenario);
    /// That study, complete or not, without showing it. Throws InputError.
    static std::optional<Study> latestOf(const std::shared_ptr<const Scenario>& scenario);
    /// If the study is of this scenario, it takes on its title and available time.
    void redescribe(const std::shared_ptr<const Scenario>& scenario);

Q_SIGNALS:
    /// More results, or a change in whether it is busy.
    void changed();
    /// Another study has taken the place of the one before.
    void replaced();
    void failed(const QString& message);

private:
    /// What the thread has for the window.
    struct Post {
        std::optional<Study> study{};
        QString folder{};
        QStringList problems{};
        std::vector<RunReport> reports{};
        QString failure{};
        bool isOver = false;
    };

    void launch(std::function<void(const Task&)> work);
    /// With no folder, in the one that is kept for it.
    void conductIn(const QString& folder, StudyPlan plan);
    void post(const std::function<void(Post&)>& write);
    void collect();

    std::optional<Study> study_;
    QString folder_;
    QStringList problems_;
    std::mutex mutex_;
    Post post_;
    QTimer poll_;
    std::jthread thread_;
};

} // namespace muster
