#pragma once

#include "editor/panels/outline_model.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QTreeView;

namespace muster {

/// Lists the elements, to find, select, hide and lock them.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Document& document, QWidget* parent = nullptr);

    void startSearch();

Q_SIGNALS:
    void placeChosen(muster::Vec2 place, std::optional<int> level, muster::ElementKey key);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refill();
    void showSelection();
    void selectChosen();
    void toggle(const QModelIndex& index);
    void goTo(const QModelIndex& index);

    Document& document_;
    OutlineModel* model_;
    QLineEdit* search_;
    QTreeView* tree_;
    QTimer delay_;
    /// By kind.
    QSet<QString> expanded_;
    bool isStale_ = true;
    bool isSelecting_ = false;
};

} // namespace muster
