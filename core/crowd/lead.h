#pragma once

#include "core/crowd/directives.h"

namespace muster {

/// Moves someone along their route to where they are, and gives them the lead from there. Appends
/// the portals that they have passed.
void renewLead(Directives& directives, std::uint32_t person, const Whereabouts& where,
               const Site& site, std::vector<routing::Passage>& passages);

/// Appends the last portals of someone who leaves from this spot.
void passExit(Directives& directives, std::uint32_t person, Vec2 spot, std::uint32_t surface,
              std::vector<routing::Passage>& passages);

} // namespace muster
