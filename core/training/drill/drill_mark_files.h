#pragma once

#include "core/training/drill/drill_marks.h"

namespace muster {

QByteArray formatJson(const DrillMarks& marks);
/// A row for each file.
QByteArray formatCsv(const DrillMarks& marks);

} // namespace muster
