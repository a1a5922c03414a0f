#pragma once

#include "editor/table/element_table_model.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace muster {

/// A window with all the elements of a kind, to sort, edit in bulk, and paste into.
class ElementTable : public QDialog {
    Q_OBJECT

public:
    ElementTable(Document& document, QWidget& window);

    /// On the kind that is selected, if any is.
    void present();

Q_SIGNALS:
    void placeChosen(muster::Vec2 place, std::optional<int> level, muster::ElementKey key);

private:
    QWidget* createButtons();
    void listKinds();
    void refill();
    void selectOnPlan();
    void showSelection();
    void copy(bool everything);
    void paste();
    /// Says why, if it is refused.
    void attempt(const std::function<void()>& edit);

    Document& document_;
    ElementTableModel* model_;
    QComboBox* kinds_;
    QLineEdit* filter_;
    QTableView* table_;
    QLabel* note_;
    /// The table or the plan is following the other.
    bool isSelecting_ = false;
};

} // namespace muster
