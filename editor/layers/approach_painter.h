#pragma once

#include "core/geometry/oriented_box.h"
#include "editor/paint/canvas.h"

namespace muster {

/// A vehicle or a person whose course is looked at.
struct Approacher {
    Vec2 position;
    Vec2 velocity;
    OrientedBox outline;
    QColor colour;
    bool isRound = false;
};

/// Ghosts of the two at their closest approach, were they to keep their velocities, with its
/// distance and time.
void paintApproach(const Canvas& canvas, const Approacher& first, const Approacher& second);

/// The DCPA and the TCPA in words.
QString describeApproach(const Approacher& first, const Approacher& second);

} // namespace muster
