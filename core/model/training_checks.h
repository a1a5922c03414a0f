#pragma once

#include "core/model/problem.h"
#include "core/model/scenario.h"

namespace muster {

/// Why its exercise cannot be scored, if it cannot.
std::optional<QString> objectionToExercise(const Scenario& scenario);
/// Throws InputError if an intervention works a vehicle. For analyses that shift a run's times.
void requireNoManoeuvres(const Scenario& scenario);
/// Of the interventions, the branches and the exercise.
std::vector<Problem> checkTraining(const Scenario& scenario);

} // namespace muster
