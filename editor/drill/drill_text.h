#pragma once

#include "core/systems/deck/drill_score.h"
#include "core/systems/zones/log_text.h"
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

} // namespace muster
