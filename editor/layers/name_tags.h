#pragma once

#include "editor/layers/drawn_plan.h"

namespace muster {

/// The names of a level's exits and counters, and of crowds, sources and flights if asked, without
/// those that would overlap.
void paintNameTags(const Canvas& canvas, const DrawnPlan& plan, const QStringList& names, int level,
                   double time, bool withCrowds);

} // namespace muster
