#pragma once

#include "core/model/scenario.h"

namespace muster {

struct Alignment {
    Vec2 offset;
    /// Otherwise only the corners of their bounds meet.
    bool isByWalls = false;
};

/// How to move a new level over the nearest other one. Nothing if it is there already.
std::optional<Alignment> alignmentOf(const std::vector<Element>& level, const Scenario& scenario);

} // namespace muster
