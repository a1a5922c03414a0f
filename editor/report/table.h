#pragma once

#include <QStringList>

namespace muster {

/// Rows of plain text, with the headings first.
using Table = QList<QStringList>;

/// What stands in a cell whose figure does not apply.
inline QString noFigure() {
    return QStringLiteral("–");
}

} // namespace muster
