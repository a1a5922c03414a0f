#pragma once

#include "core/geometry/curves.h"
#include "editor/paint/canvas.h"

namespace muster {

/// A line that traffic takes, with an arrowhead at its end.
void paintCourse(const Canvas& canvas, const Polyline& course, const QColor& colour, double pixels,
                 Qt::PenStyle style = Qt::SolidLine);

/// Thin, so that it leaves the junction readable. A ban is red and dashed, and has a cross.
void paintConnection(const Canvas& canvas, const Polyline& course, bool isAllowed,
                     double pixels = 1);

/// Where traffic comes in on a lane.
void paintChevrons(const Canvas& canvas, const Pose& lane);

} // namespace muster
