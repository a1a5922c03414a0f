#pragma once

#include "editor/document/document.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace muster {

class FieldForm;

/// Shows the built-in kinds of people, and edits the scenario's own.
class TypesDialog : public QDialog {
    Q_OBJECT

public:
    TypesDialog(Document& document, QWidget* parent);

private:
    [[nodiscard]] const std::vector<PersonType>& own() const {
        return document_.scenario().settings.types;
    }
    [[nodiscard]] const PersonType& chosen() const;
    /// Among the scenario's own, which the list has first.
    [[nodiscard]] std::optional<std::size_t> chosenIndex() const;

    void attempt(const std::function<void()>& edit);
    void add(const PersonType& type);
    void refreshList();
    void refreshForm();

    Document& document_;
    QListWidget* list_;
    QScrollArea* area_;
    QLabel* note_;
    QPushButton* remove_;
    FieldForm* form_ = nullptr;
    /// The row, the choices and the fields that the form was built for.
    std::tuple<int, QStringList, std::vector<const Field<PersonType>*>> builtFor_;
};

} // namespace muster
