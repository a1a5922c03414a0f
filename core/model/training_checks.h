#pragma once

#include "core/model/problem.h"
#include "core/model/scenario.h"

namespace muster {

/// Why it cannot be done in this scenario, if it cannot.
std::optional<QString> objectionTo(const Intervention& intervention, const Scenario& scenario);
/// Why its exercise cannot be scored, if it cannot.
std::optional<QString> objectionToExercise(const Scenario& scenario);
/// Throws InputError if an intervention works a vehicle. For analyses that shift a run's times.
void requireNoManoeuvres(const Scenario& scenario);
/// Of the interventions, the branches and the exercise.
std::vector<Problem> checkTraining(const Scenario& scenario);

/// Why its crew cannot be drilled, with or without a procedure.
std::optional<QString> objectionToDrill(const Scenario& scenario);

} // namespace muster
