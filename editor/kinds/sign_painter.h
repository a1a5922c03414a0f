#pragma once

#include "core/roads/street.h"
#include "editor/paint/canvas.h"

namespace muster {

/// Each is upright, and large enough to be read from afar.
void paintGiveWaySign(const Canvas& canvas, Vec2 place);
void paintStopSign(const Canvas& canvas, Vec2 place);
void paintSignalHead(const Canvas& canvas, Vec2 place, Light light);
void paintWalkLight(const Canvas& canvas, Vec2 place, bool isGreen);

QColor lampColour(Light light);

/// Half the width of a sign, in metres at the canvas's scale.
double signRadius(const Canvas& canvas);

} // namespace muster
