#pragma once

#include "app/file_workflow.h"
#include "editor/canvas/plan_view.h"
#include "editor/exercise/attempt_session.h"

#include <QMainWindow>

namespace muster {

/// The trainee's view of an exercise. Its attempts go to a file of their own.
class ExerciseWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Throws InputError if the document's exercise cannot be scored.
    explicit ExerciseWindow(const Document& source);
    ~ExerciseWindow() override;

    [[nodiscard]] AttemptSession& session() { return session_; }
    [[nodiscard]] PlanView& view() { return *view_; }
    [[nodiscard]] Player& player() { return player_; }

Q_SIGNALS:
    /// By then, the attempts have been saved or given up.
    void closed();
    void wantsEditor();
    void wantsFile(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* createTaskColumn();
    QWidget* createDebrief();
    void createMenus(QMenu* playMenu);
    /// Asks about attempts that are not saved. False if the trainee would rather stay.
    bool mayLeave();
    void score();
    bool save(bool elsewhere);

    std::unique_ptr<Document> record_;
    AttemptSession session_;
    Checker checker_;
    Player player_;
    PlanScene scene_;
    PlanView* view_;
    Autosave autosave_;
    FileWorkflow* files_;
};

} // namespace muster
