#pragma once

#include "editor/exercise/attempt_session.h"
#include "editor/paint/canvas.h"

namespace muster {

/// Marks what the trainee may touch, and where the attempt that is debriefed lost most.
void paintAttempt(const Canvas& canvas, AttemptSession& session, int level, bool isPlaying);

} // namespace muster
