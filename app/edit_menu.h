#pragma once

#include "editor/canvas/plan_view.h"

#include <QMenu>

namespace muster {

class ElementTable;

class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(Document& document, const PlanView& view, QWidget& window);

    [[nodiscard]] QList<QAction*> toolBarActions() const { return actions().first(2); }
    /// Those that suit a right click.
    [[nodiscard]] QList<QAction*> contextActions() const { return contextActions_; }
    /// Where Paste puts things while the pointer is over a context menu.
    void setPastePlace(std::optional<Vec2> place) { pastePlace_ = place; }

Q_SIGNALS:
    void notice(const QString& text);
    /// The selection is about to be worked on.
    void wantsSelectTool();
    void placeChosen(muster::Vec2 place, std::optional<int> level, muster::ElementKey key);

private:
    void addClipboard(const PlanView& view);
    void addSelections();
    void selectAll();
    void copyToLevels();
    void showTable();

    Document& document_;
    QList<QAction*> needSelection_, needLevels_, contextActions_;
    std::optional<Vec2> pastePlace_;
    /// Made when it is first asked for.
    ElementTable* table_ = nullptr;
};

} // namespace muster
