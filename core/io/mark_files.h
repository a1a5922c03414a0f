#pragma once

#include "core/analysis/exercise/mark_sheet.h"

namespace muster {

QByteArray formatJson(const MarkSheet& sheet);
/// A row for each file.
QByteArray formatCsv(const MarkSheet& sheet);

} // namespace muster
