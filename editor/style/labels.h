#pragma once

#include "editor/style/numbers.h"

#include <QLabel>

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

inline QLabel* faintLabel(const QString& text = {}) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

/// For a widget named "banner", which tells that what is shown is out of date.
constexpr const char* bannerStyle = "#banner { background: #fff1c2; border: 1px solid #d9b44a; "
                                    "border-radius: 5px } QLabel { color: #3d3008 }";

} // namespace muster
