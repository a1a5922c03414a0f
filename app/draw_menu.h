#pragma once

#include "app/street_bar.h"
#include "editor/tools/toolbox.h"

#include <QMenu>

namespace muster {

/// The workspace's tools. Those of the others are in a submenu, so that every key always works.
class DrawMenu : public QMenu {
    Q_OBJECT

public:
    DrawMenu(const Toolbox& toolbox, const StreetBar& street, QWidget& window);

    [[nodiscard]] QMenu& others() { return *others_; }

private:
    void arrange();

    const Toolbox& toolbox_;
    QMenu* others_;
    /// Each entry, with the workspace that it belongs to.
    std::vector<std::pair<QAction*, std::optional<Workspace>>> entries_;
};

} // namespace muster
