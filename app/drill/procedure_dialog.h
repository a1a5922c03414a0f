#pragma once

#include "app/training/editing_dialog.h"

#include <QLabel>
#include <QListWidget>
#include <QScrollArea>

namespace muster {

class FieldForm;

/// Where an instructor writes a deck's procedure. Each change is a step of undo.
class ProcedureDialog : public EditingDialog {
    Q_OBJECT

public:
    ProcedureDialog(Document& document, QWidget& parent);

private:
    [[nodiscard]] Drill drill() const {
        return document_.scenario().settings.drill.value_or(Drill{});
    }
    void change(const QString& description, const std::function<void(Drill&)>& edit);
    QLayout* createStepButtons();
    void refresh();
    void showStep();
    void tryIt();

    Document& document_;
    FieldForm* form_;
    QListWidget* steps_;
    QScrollArea* area_;
    FieldForm* stepForm_ = nullptr;
    /// The step that its form was made for, and whether that had an amount.
    std::pair<int, bool> shown_{-2, false};
    QLabel* status_;
};

} // namespace muster
