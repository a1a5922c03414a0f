#pragma once

#include "core/analysis/drill/drill_score.h"
#include "core/analysis/drill/log_text.h"
#include "editor/text/table.h"

namespace muster {

/// Such as "Brake off, port-windlass".
QString describe(const DrillStep& step);
/// Such as "5 shackles are out"; empty for a step that waits for nothing.
QString awaitedBy(const DrillStep& step);

/// The points for order, safety and time, in a line.
QString describe(const DrillScore& score);
QString describe(DrillScore::Step::Verdict verdict);
Table stepTable(const Drill& drill, const DrillScore& score);
/// Without the jobs that were done, and the zones that went live or quiet; and no more than `most`.
Table logTable(const Recording& recording, std::size_t most);
/// Whether it is worth a trainee's notice.
bool isNews(const LogEntry& entry);

} // namespace muster
