#pragma once

#include "editor/canvas/plan_view.h"

#include <QToolBar>

class QComboBox;
class QMenu;

namespace muster {

/// Chooses the level to edit or watch, and adds and removes levels.
class LevelBar : public QToolBar {
    Q_OBJECT

public:
    LevelBar(Document& document, PlanScene& scene, PlanView& view, QWidget& window);

    [[nodiscard]] QMenu* menu() const { return menu_; }
    void setEditable(bool isEditable);

Q_SIGNALS:
    void notice(const QString& text);

private:
    void goBy(int step);
    void refresh();

    Document& document_;
    QMenu* menu_;
    QComboBox* levels_;
    /// They need more than one level.
    QList<QAction*> forSeveral_;
    QList<QAction*> edits_;
};

} // namespace muster
