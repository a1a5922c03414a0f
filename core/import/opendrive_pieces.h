#pragma once

#include "core/import/opendrive_survey.h"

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
/// from start to end. Connecting ones lie between the others, and at each end that `meetsARoad`
/// directly. They give lanes room to shift, and join just the roads that the file joins.
std::vector<RoadPiece> piecesOf(const SurveyedRoad& road, std::array<bool, 2> meetsARoad);

} // namespace muster::opendrive
