#pragma once

#include "core/model/evidence.h"
#include "core/physics/scenery.h"

namespace muster {

/// Each piece of evidence that no crash could leave, with the reason. The scenery is the
/// scenario's.
std::vector<std::pair<std::uint32_t, QString>> objectionsToEvidence(const Scenario& scenario,
                                                                    const Scenery& scenery);

} // namespace muster
