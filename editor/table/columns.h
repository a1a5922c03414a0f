#pragma once

#include "editor/document/document.h"

namespace muster {

/// One field of a kind, as text that can go to a spreadsheet and come back.
class TableField {
public:
    TableField(const Field<Element>& field, const Document& document)
        : field_(&field), document_(&document) {}

    /// Those of a kind that fit in a cell, with its name, level and position first.
    static std::vector<TableField> of(const Kind& kind, const Document& document);

    [[nodiscard]] const Field<Element>& field() const { return *field_; }
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString help() const;
    /// Its heading, with or without the unit, or its key.
    [[nodiscard]] bool isCalled(const QString& name) const;
    /// Empty unless it has only a few values.
    [[nodiscard]] QStringList options() const;
    [[nodiscard]] bool isNumeric() const;
    /// A crowd has three such columns, of which only one can count.
    [[nodiscard]] bool setsHeadcount() const;

    [[nodiscard]] QString textOf(const Element& element) const;
    /// What it sorts by, if that is not its text.
    [[nodiscard]] std::optional<double> rankOf(const Element& element) const;
    /// Throws InputError.
    [[nodiscard]] FieldValue parse(const QString& text) const;

private:
    [[nodiscard]] bool isLevel() const;
    [[nodiscard]] FieldValue parseOption(const QString& text) const;

    const Field<Element>* field_;
    const Document* document_;
};

} // namespace muster
