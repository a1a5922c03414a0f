#pragma once

#include "core/mechanics/body_track.h"
#include "core/model/element.h"
#include "editor/paint/canvas.h"

namespace muster {

/// Of a loose block, where the sample has it.
Points outlineOf(const Element& block, const BodySample& sample);

/// A disc or a block, moved and turned as in the sample.
void paintLooseBody(const Canvas& canvas, const Element& body, const BodySample& sample,
                    const QColor& colour);
/// A rod or a spring along a line. `areFixed` tells which ends get a pin.
void paintTie(const Canvas& canvas, const Element& tie, const Segment& line,
              std::array<bool, 2> areFixed);
/// `arrow` is in pixels, with y up. A short one is left out.
void paintVector(const Canvas& canvas, Vec2 from, Vec2 arrow, const QColor& colour,
                 const QString& text, bool isTextBeside = false);

} // namespace muster
