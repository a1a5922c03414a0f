#pragma once

#include "editor/document/autosave.h"
#include "editor/tools/toolbox.h"

#include <QMainWindow>

namespace muster {

class FileWorkflow;
class View3D;

/// Puts the parts of the editor together.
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
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* panel);
    QWidget* createInspector();
    void createPanels();
    void createView3dPanel();
    void createMenus(QMenu* playMenu);
    void addPanelActions(QMenu& menu);
    /// Puts them where they are at first.
    void arrangePanels();
    void focusNextPanel();
    void createWorkflows();
    void createStatusBar();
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
    QDockWidget* transport_ = nullptr;
    bool hasSized3d_ = false;
    std::unique_ptr<Toolbox> toolbox_;
    FileWorkflow* files_;

    /// By name.
    QMap<QString, QDockWidget*> panels_;
};

} // namespace muster
