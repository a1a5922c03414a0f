#pragma once

#include "editor/canvas/plan_scene.h"

namespace muster {

/// Which branch is shown, and the note of a bookmark that the playhead has just passed.
void paintNotes(const Canvas& canvas, const PlanScene& scene, Player& player);
/// The legend, and what else there is to know of the picture.
void paintKey(const Canvas& canvas, const PlanScene& scene, Player& player);
void paintProblems(const Canvas& canvas, std::span<const Problem> problems, int level,
                   std::optional<Vec2> pointedOut);

/// A frame round the vehicle whose figures are shown.
void paintChosenVehicle(const Canvas& canvas, const PlanScene& scene, const Player& player);

} // namespace muster
