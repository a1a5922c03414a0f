#pragma once

#include "core/study/study_plan.h"
#include "editor/document/document.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace muster {

/// Asks what to study: how many runs, what to vary, and what to compare with.
class StudyForm : public QWidget {
    Q_OBJECT

public:
    explicit StudyForm(Document& document);

    /// Throws InputError.
    [[nodiscard]] StudyPlan plan(const Design& design) const;
    void display(const StudyPlan& plan);
    void setRival(std::optional<Design> design);

Q_SIGNALS:
    /// The user wants to choose another scenario to compare with.
    void wantsRival();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listOwners();
    void listParameters();
    void suggestValues();
    void showValues(const std::vector<double>& values);

    Document& document_;
    QFormLayout* form_;
    QSpinBox* runs_;
    QComboBox* owner_;
    QComboBox* parameter_;
    QLineEdit* values_;
    QLabel* valuesLabel_;
    QPushButton* rivalButton_;
    std::vector<Parameter> parameters_;
    std::optional<Design> rival_;
};

} // namespace muster
