#pragma once

#include "core/model/problem.h"
#include "core/model/scenario.h"

namespace muster {

/// Why the job cannot be done at the machine with that id, if it cannot.
std::optional<QString> objectionToMachine(Job job, const QString& id, const Scenario& scenario);
/// Why its crew cannot be drilled, with or without a procedure.
std::optional<QString> objectionToDrill(const Scenario& scenario);
/// The limits on a ship's parts that it passes, and what is wrong with its drill. All are blocking.
std::vector<Problem> checkDeckModel(const Scenario& scenario);

} // namespace muster
