#pragma once

#include "core/geometry/segment.h"
#include "editor/paint/canvas.h"

namespace muster {

/// A line with a tick at each end and the text on it, this many pixels to the left of the segment.
void paintDimension(const Canvas& canvas, const Segment& span, const QString& text, double aside);

/// Of a line that is being drawn: its length and its angle.
void paintLengthAndAngle(const Canvas& canvas, const Segment& span);
/// Below it and to its right.
void paintWidthAndHeight(const Canvas& canvas, const Box& box);

} // namespace muster
