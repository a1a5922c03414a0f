#pragma once

#include "editor/tools/toolbox.h"

#include <QMenu>

namespace muster {

/// Zoom, snapping, units and the theme. The last two are remembered.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(PlanScene& scene, PlanView& view, Snapper& snapper, QWidget& window);

    /// Puts the units and the theme as they were left.
    static void restorePreferences();

    [[nodiscard]] QList<QAction*> toolBarActions() const { return toolBarActions_; }

private:
    QAction* addSwitch(const QString& label, bool isOn, const std::function<void(bool)>& set);

    QList<QAction*> toolBarActions_;
};

} // namespace muster
