#pragma once

#include "core/import/opendrive_links.h"

namespace muster::opendrive {

/// A stretch of a road that becomes one element.
struct RoadPiece {
    double from = 0, to = 0;
    Road road;
    /// The element runs against the reference line.
    bool isReversed = false;
    /// At `from` and at `to`, unless it is a connecting road.
    std::array<CrossSection, 2> ends{};
};

/// An element has one cross-section, so a road is cut wherever its own changes. The pieces cover it
/// from start to end. Connecting ones lie between the others, and at each end that meets a road
/// directly. They give lanes room to shift or to part, and join just the roads that the file joins.
std::vector<RoadPiece> piecesOf(const SurveyedRoad& road, const std::array<Joint, 2>& joints);

} // namespace muster::opendrive
