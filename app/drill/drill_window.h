#pragma once

#include "app/training/trainee_window.h"
#include "app/workflows/file_workflow.h"
#include "editor/canvas/plan_view.h"
#include "editor/drill/commander.h"
#include "editor/drill/drill_session.h"

#include <QButtonGroup>

namespace muster {

class DrillDebrief;
class View3D;

/// The trainee's view of a deck. What they do goes to a file of their own.
class DrillWindow : public TraineeWindow {
    Q_OBJECT

public:
    /// Throws InputError if the document is no deck to drill on.
    explicit DrillWindow(const Document& source);
    ~DrillWindow() override;

    [[nodiscard]] DrillSession& session() { return session_; }
    [[nodiscard]] PlanView& view() { return *view_; }
    [[nodiscard]] Player& player() { return player_; }

private:
    bool mayLeave() override;
    QWidget* createColumn();
    QWidget* createModes();
    QWidget* createCalls();
    QWidget* createViews();
    void createMenus(QMenu* playMenu);
    void start(Drill::Mode mode);
    void showState();
    bool save(bool elsewhere);

    std::unique_ptr<Document> draft_;
    Checker checker_;
    Player player_;
    PlanScene scene_;
    PlanView* view_;
    DrillSession session_;
    Commander commander_;
    OrderTool tool_;
    Autosave autosave_;
    FileWorkflow* files_;

    QButtonGroup modes_;
    QWidget *briefing_ = nullptr, *hint_ = nullptr, *toolbox_ = nullptr, *orders_ = nullptr,
            *gap_ = nullptr;
    DrillDebrief* debrief_ = nullptr;
    QAction* undo_ = nullptr;
    /// The run that the debrief tells of.
    std::weak_ptr<const Recording> debriefed_;
};

} // namespace muster
