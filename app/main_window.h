#pragma once

#include "editor/document/autosave.h"
#include "editor/tools/toolbox.h"

#include <QMainWindow>

namespace muster {

class DockPanels;
class EditMenu;
class FileWorkflow;
class Inspector;
class StartPage;
class StatusLine;
class View3D;

/// Puts the parts of the editor together. It is the start page, the editor, or the viewer of a
/// recording.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Player& player() { return player_; }
    [[nodiscard]] const Checker& checker() const { return checker_; }
    [[nodiscard]] PlanView& view() { return *view_; }
    [[nodiscard]] View3D& view3d() { return *view3d_; }
    [[nodiscard]] FileWorkflow& files() { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Menus;

    void createPanels();
    void createResultPanels();
    void createView3dPanel();
    void createMenus();
    void connectEditMenu(EditMenu& edit, QMenu& arrange);
    void createToolBars(const Menus& menus);
    void addViewActions(QMenu& menu);
    void createWorkflows();

    [[nodiscard]] bool isAtStart() const;
    [[nodiscard]] bool isEditing() const { return !isAtStart() && !isWatching_; }
    /// The plan is there, with room for panels beside it.
    [[nodiscard]] bool showsPlan() const { return !isAtStart() && !only3d_->isChecked(); }
    /// Calls it whenever the mode, the workspace or the scenario has changed.
    void follow(std::function<void()> update);
    /// After an edit the panels wait, since a run may be about to take the place of the last.
    void refresh(bool isUrgent = true);
    void setWatching(bool isWatching);
    void showNotice(const QString& text);
    void showPlace(Vec2 place, std::optional<int> level, ElementKey key);
    void showNearMiss(const NearMiss& miss);
    void showTitle();

    Document document_;
    Checker checker_;
    Player player_;
    Autosave autosave_;
    PlanScene scene_;
    PlanView* view_;
    View3D* view3d_;
    std::unique_ptr<Toolbox> toolbox_;
    FileWorkflow* files_;
    StartPage* start_;
    StatusLine* status_;
    Inspector* inspector_;
    QMenu* playMenu_;
    std::unique_ptr<DockPanels> panels_;
    QAction* only3d_;
    QAction* editScenario_;
    std::vector<std::function<void()>> followers_;
    bool isWatching_ = false;
};

} // namespace muster
