#pragma once

#include "editor/panels/field_editors.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QScrollArea;

namespace muster {

/// Rows of labelled editors. A value that is refused is put back, with the reason under its row.
class FieldForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldForm(FieldOptions options);

    /// `change` throws InputError to refuse.
    void addField(const FieldInfo& field, std::function<FieldValue()> value,
                  std::function<FieldValue()> usual,
                  const std::function<void(const FieldValue&)>& change,
                  std::function<bool()> varies = {});
    void addWidget(QWidget* widget);
    /// Takes the place of the form in the area, which drops whatever was still being typed.
    void replaceIn(QScrollArea& area);

    /// Goes away, and drops whatever was still being typed.
    void retire();
    /// Shows the values as they are now.
    void refresh();
    [[nodiscard]] bool hasComplaint() const;

private:
    struct Row {
        FieldEditor editor;
        std::function<FieldValue()> value, usual;
        std::function<bool()> varies;
    };

    FieldOptions options_;
    QFormLayout* form_;
    QLabel* complaint_;
    std::vector<Row> rows_;
};

} // namespace muster
