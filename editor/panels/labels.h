#pragma once

#include <QLabel>
#include <QRegularExpression>

namespace muster {

/// A wrapping label that never reads its text as HTML, since that may hold the user's names.
inline QLabel* plainLabel(const QString& text = {}, bool bold = false) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    QFont font = label->font();
    font.setBold(bold);
    label->setFont(font);
    return label;
}

/// So that no line breaks between a figure and its unit.
inline QString withUnitsHeld(QString text) {
    static const QRegularExpression unit(R"((\d) (km/h|mph|cm|ms|ft|m|s)\b)");
    return text.replace(unit, "\\1\u00A0\\2").replace("km/h", "km\u2060/\u2060h");
}

inline QLabel* faintLabel(const QString& text = {}) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace muster
