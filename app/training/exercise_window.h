#pragma once

#include "app/training/trainee_window.h"
#include "app/workflows/file_workflow.h"
#include "editor/canvas/plan_view.h"
#include "editor/exercise/attempt_session.h"

namespace muster {

class View3D;

/// The trainee's view of an exercise. Its attempts go to a file of their own.
class ExerciseWindow : public TraineeWindow {
    Q_OBJECT

public:
    /// Throws InputError if the document's exercise cannot be scored.
    explicit ExerciseWindow(const Document& source);
    ~ExerciseWindow() override;

    [[nodiscard]] AttemptSession& session() { return session_; }
    [[nodiscard]] PlanView& view() { return *view_; }
    [[nodiscard]] Player& player() { return player_; }

private:
    QWidget* createTaskColumn();
    QWidget* createDebrief();
    void createMenus(QMenu* playMenu);
    bool mayLeave() override;
    void showEyeHeight(bool isShown);
    /// The selected one or, with `orAny`, the one that was placed last, or else where people start.
    void standBeforeSign(bool orAny);
    void score();
    bool save(bool elsewhere);

    std::unique_ptr<Document> record_;
    AttemptSession session_;
    Checker checker_;
    Player player_;
    PlanScene scene_;
    PlanView* view_;
    /// Made when it is first asked for.
    View3D* view3d_ = nullptr;
    Autosave autosave_;
    FileWorkflow* files_;
};

} // namespace muster
