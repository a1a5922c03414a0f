#pragma once

#include "core/driving/course.h"

namespace muster {

/// How far short of a line a driver stops.
constexpr double lineMargin = 0.5;

std::vector<Passage> passagesOf(const Course& course, const RoadNetwork& network,
                                const Sites& sites, const Scenery& scenery);

} // namespace muster
