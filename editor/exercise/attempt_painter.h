#pragma once

#include "editor/canvas/canvas.h"
#include "editor/exercise/attempt_session.h"

namespace muster {

/// Marks what the trainee may touch, and where the attempt that is debriefed lost most.
void paintAttempt(const Canvas& canvas, AttemptSession& session, int level, bool isPlaying);

} // namespace muster
