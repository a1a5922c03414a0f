#pragma once

#include "core/model/problem.h"
#include "core/model/scenario.h"

namespace muster::deck {

/// What is wrong with a scenario's ship, gear and crew, and with the zones that depend on them.
std::vector<Problem> checkDeck(const Scenario& scenario);

/// Whether it has a ship, and one that is within the limits of size.
bool hasSoundShip(const Scenario& scenario);

} // namespace muster::deck
