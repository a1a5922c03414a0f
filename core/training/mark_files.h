#pragma once

#include "core/analysis/drill/drill_marks.h"
#include "core/training/mark_sheet.h"

namespace muster {

QByteArray formatJson(const MarkSheet& sheet);
/// A row for each file.
QByteArray formatCsv(const MarkSheet& sheet);

QByteArray formatJson(const DrillMarks& marks);
QByteArray formatCsv(const DrillMarks& marks);

} // namespace muster
