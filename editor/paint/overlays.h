#pragma once

#include "editor/paint/canvas.h"
#include "editor/paint/colouring.h"

namespace muster {

/// The spacing of the grid that points snap to: a round length of a few pixels.
double gridStep(double metresPerPixel);

void paintGrid(const Canvas& canvas);
void paintScaleBar(const Canvas& canvas);
/// In a corner: the way that the ground falls, and how steeply. Nothing if it is level.
void paintGrade(const Canvas& canvas, Vec2 grade);
void paintLegend(const Canvas& canvas, const Legend& legend);

/// The plate that `paintTag` would paint.
QRectF tagRect(const QPainter& painter, QPointF centre, const QString& text);
/// Text on a coloured plate, centred on a pixel.
void paintTag(const Canvas& canvas, QPointF centre, const QString& text, const QColor& plate,
              const QColor& ink);

/// A note at the foot of the picture.
void paintCaption(const Canvas& canvas, const QString& text);
} // namespace muster
