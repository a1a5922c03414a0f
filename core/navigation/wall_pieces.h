#pragma once

#include "core/model/attached_openings.h"

namespace muster {

/// A stretch of wall with flat ends.
struct WallPiece {
    Points line;
    double thickness = 0;

    bool operator==(const WallPiece&) const = default;
};

/// For each element, what stands of it once open doors and exits are cut out: nothing unless it
/// is a wall. Where two walls end on one point, a short piece fills their corner.
std::vector<std::vector<WallPiece>> wallPieces(const Scenario& scenario);

} // namespace muster
