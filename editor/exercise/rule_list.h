#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QListWidget;
class QPushButton;
class QScrollArea;

namespace muster {

class FieldForm;

/// What a trainee is likeliest to be asked in this scenario.
Exercise usualExerciseFor(const Scenario& scenario);

/// Edits what the document's exercise lets a trainee do.
class RuleList : public QWidget {
    Q_OBJECT

public:
    explicit RuleList(Document& document);

private:
    [[nodiscard]] std::vector<Allowance> rules() const;
    [[nodiscard]] Allowance chosen() const;
    void changeRules(const std::function<void(std::vector<Allowance>&)>& change);
    void addField(const FieldInfo& field, const std::function<FieldValue(const Allowance&)>& get,
                  const std::function<void(Allowance&, const FieldValue&)>& set);
    void addKindField();
    void addFieldsOfChange();
    void addFieldsOfAdd();
    void refreshList();
    void refreshForm();

    Document& document_;
    QListWidget* list_;
    QScrollArea* area_;
    QPushButton* remove_;
    FieldForm* form_ = nullptr;
    /// All that decides which rows the form has.
    std::optional<std::tuple<int, Allowance::May, int, QString, QString>> builtFor_;
};

} // namespace muster
