#pragma once

#include "core/geometry/vec3.h"
#include "editor/canvas/plan_view.h"
#include "editor/playback/player.h"
#include "editor/whatif/system_tool.h"

#include <QMenu>

namespace muster {

/// Interventions, bookmarks and the choice of a branch, for one view.
class WhatIfMenu : public QMenu {
    Q_OBJECT

public:
    /// `leave` gives the view its usual tool back.
    WhatIfMenu(Document& document, Player& player, const PlanScene& scene, PlanView& view,
               std::function<void()> leave, QWidget& window);

    /// Pauses at the next bookmark, or with -1 at the one before.
    void stepBookmarks(int step);
    /// A click in the 3D view, which counts while a system's own tool is in use.
    void click(const Ray& ray);

private:
    void addTool(const Act& act, const QString& label, const std::function<bool()>& applies);
    /// `begin` is called when it is chosen.
    void addToolAction(Tool& tool, const Act& act, const QString& label,
                       const std::function<bool()>& applies, const std::function<void()>& begin);
    void intervene(Intervention intervention);
    void addBookmark();
    void listBranches();
    void enable();

    Document& document_;
    Player& player_;
    const PlanScene& scene_;
    PlanView& view_;
    std::function<void()> leave_;
    std::vector<std::shared_ptr<SystemTool>> ownTools_;
    std::vector<std::unique_ptr<Tool>> tools_;
    std::vector<std::pair<QAction*, std::function<bool()>>> conditions_;
    QAction* advice_;
    QList<QAction*> branches_;
};

} // namespace muster
