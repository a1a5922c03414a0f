#pragma once

#include "editor/canvas/plan_view.h"

#include <QMenu>

namespace muster {

/// Turning, mirroring, lining up, repeating, hiding and locking what is selected.
class ArrangeMenu : public QMenu {
    Q_OBJECT

public:
    ArrangeMenu(Document& document, PlanView& view, QWidget& window);

Q_SIGNALS:
    void notice(const QString& text);

private:
    using Change = std::function<std::vector<Element>(std::vector<Element>)>;

    /// It needs at least this many selected elements.
    QAction* addEdit(QMenu& menu, const QString& label, const QKeySequence& key, qsizetype least,
                     const std::function<void()>& edit);
    void addChange(QMenu& menu, const QString& label, const QKeySequence& key, qsizetype least,
                   const QString& description, const Change& change);
    void addAlignments();
    void addSwitches();
    /// Throws InputError if all of it is locked.
    [[nodiscard]] std::vector<Element> movable() const;
    void rotateByAngle();
    void makeArray();

    Document& document_;
    PlanView& view_;
};

} // namespace muster
