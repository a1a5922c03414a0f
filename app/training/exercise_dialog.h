#pragma once

#include "app/training/editing_dialog.h"

class QLabel;

namespace muster {

class FieldForm;

/// Sets up the document's exercise. Each change is a step of undo. It is accepted if the trainer
/// wants to try the exercise.
class ExerciseDialog : public EditingDialog {
    Q_OBJECT

public:
    /// `tried` are the trainer's own attempts so far.
    ExerciseDialog(Document& document, std::vector<Attempt> tried, QWidget& parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Exercise exercise() const {
        return document_.scenario().settings.exercise.value_or(Exercise{});
    }
    QWidget* createButtons();
    void suggestMarks();
    void refresh();

    Document& document_;
    std::vector<Attempt> tried_;
    FieldForm* form_;
    QLabel *goal_, *status_;
    QList<QWidget*> needSoundRules_;
};

} // namespace muster
