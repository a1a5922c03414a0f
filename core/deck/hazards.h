#pragma once

#include "core/deck/state.h"
#include "core/zones/zone_watch.h"

namespace muster::deck {

/// The seconds that a parted line is shown whipping across its fan.
constexpr double recoilTime = 0.4;

/// What a line sweeps if it parts outboard: its tail flies in through the fairlead, and swings from
/// the line that it lay on round to the winch. The first point is the fairlead.
Points fanOf(const Layout& layout, const State& state, std::size_t winch);

/// Whether that windlass or winch is one that makes the zone live.
bool dependsOn(const DangerZone& zone, const Element& machine);

/// The ground beside each chain, and the fan of each line that is fast.
std::vector<Hazard> hazardsOf(const Layout& layout, const State& state);

} // namespace muster::deck
