#pragma once

#include "editor/playback/player.h"

#include <QMenu>

namespace muster {

class ExportWorkflow;
class FileWorkflow;
class StudySession;
class StudyWindow;

/// Studies, comparisons, maps, the optimisers and the report.
class AnalysisMenu : public QMenu {
    Q_OBJECT

public:
    AnalysisMenu(Document& document, Player& player, const FileWorkflow& files,
                 ExportWorkflow& exports, QWidget& window);

    [[nodiscard]] const QList<QAction*>& toolBarActions() const { return toolBarActions_; }
    void offerOptimisers(bool forBuildings, bool forStreets);

private:
    void compare();
    /// With the latest study of the scenario, if there is one.
    void report(ExportWorkflow& exports);
    void placeSigns();
    void reconstruct();
    void findAvoidability();
    /// One step of undo. It says why if that is refused.
    bool edit(const std::function<void()>& change);

    Document& document_;
    Player& player_;
    const FileWorkflow& files_;
    QWidget& window_;
    StudySession* session_;
    /// Made when it is first asked for.
    StudyWindow* study_ = nullptr;
    QList<QAction*> toolBarActions_, forBuildings_, forStreets_;
};

} // namespace muster
