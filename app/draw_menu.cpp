#include "app/draw_menu.h"

namespace muster {

DrawMenu::DrawMenu(const Toolbox& toolbox, const StreetBar& street, QWidget& window)
    : QMenu(tr("&Draw"), &window), toolbox_(toolbox),
      others_(new QMenu(tr("Other &Workspaces"), this)) {
    for (const Toolbox::Group& group : toolbox.groups()) {
        if (group.title.isEmpty()) {
            addActions(group.actions);
        } else {
            auto* menu = new QMenu(group.title, this);
            menu->addActions(group.actions);
            entries_.emplace_back(menu->menuAction(), group.workspace);
        }
    }
    for (QAction* action : street.actions()) {
        entries_.emplace_back(action, Workspace::Street);
    }
    addSeparator();
    addMenu(others_);
    connect(&toolbox, &Toolbox::workspaceChanged, this, &DrawMenu::arrange);
    arrange();
}

void DrawMenu::arrange() {
    QAction* separator = actions().at(actions().size() - 2);
    for (const auto& [action, workspace] : entries_) {
        removeAction(action);
        others_->removeAction(action);
        if (workspace.value_or(toolbox_.workspace()) == toolbox_.workspace()) {
            insertAction(separator, action);
        } else {
            others_->addAction(action);
        }
    }
}

} // namespace muster
