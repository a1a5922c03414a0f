#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/colouring.h"
#include "editor/canvas/drawn_plan.h"

namespace muster {

/// The spacing of the grid that points snap to: a round length of a few pixels.
double gridStep(double metresPerPixel);

void paintGrid(const Canvas& canvas);
void paintScaleBar(const Canvas& canvas);
void paintLegend(const Canvas& canvas, const Legend& legend);

/// Text on a coloured plate, centred on a pixel.
void paintTag(const Canvas& canvas, QPointF centre, const QString& text, const QColor& plate,
              const QColor& ink);

/// A note at the foot of the picture.
void paintCaption(const Canvas& canvas, const QString& text);
/// The names of a level's exits and counters, and of crowds and sources if asked, without those
/// that would overlap.
void paintLabels(const Canvas& canvas, const DrawnPlan& plan, const QStringList& names, int level,
                 double time, bool withCrowds);

} // namespace muster
