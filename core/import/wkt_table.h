#pragma once

#include <QString>

#include <optional>

namespace muster {

/// If the text is a table with a column of WKT, as QGIS saves it, that column's cells on the lines
/// that they were on.
std::optional<QString> wktColumnOf(const QString& text);

} // namespace muster
