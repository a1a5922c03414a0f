#pragma once

#include "editor/style/numbers.h"

#include <QStringList>

namespace muster {

/// Rows of plain text, with the headings first.
using Table = QList<QStringList>;

/// What stands in a cell whose figure does not apply.
inline QString noFigure() {
    return QStringLiteral("–");
}

inline QString figureCell(std::optional<double> value, int decimals = 1) {
    return value && std::isfinite(*value) ? localNumber(*value, decimals) : noFigure();
}

/// Lines with the first cells to the left, and the others to the right of their columns.
QString tableOf(const Table& rows, int textColumns = 1);

} // namespace muster
