#pragma once

#include "core/navigation/wall_pieces.h"
#include "editor/paint/canvas.h"

namespace muster {

/// What an element's look depends on, besides itself.
struct Viewing {
    /// What stands of a wall; other kinds have none.
    std::span<const WallPiece> pieces;
    /// A flight looks different from its two levels.
    int level = 0;
    /// Doors and smoke change over a run.
    double time = 0;
    /// A rest position has the size of its vehicle.
    const Scenario* scenario = nullptr;
};

/// Roads, connections, stop lines and vehicles are left to `StreetPainter` and `TrafficSnapshot`.
void paintElement(const Canvas& canvas, const Element& element, const Viewing& viewing);

/// An element that is still being drawn or dragged.
void paintDraft(const Canvas& canvas, const Element& element);

/// A line along an element's shape, in the current pen.
void paintOutline(const Canvas& canvas, const Element& element);

/// Higher layers are painted later. People are painted over all of them.
int layerOf(const Element& element);
constexpr int backdropLayer = 1;
constexpr int roadLayer = 2;
constexpr int areaLayer = 3;
constexpr int wallLayer = 5;
constexpr int vehicleLayer = 7;
constexpr int signLayer = 8;

} // namespace muster
