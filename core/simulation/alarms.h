#pragma once

#include "core/crowd/person_sample.h"
#include "core/deck/deck_system.h"
#include "core/simulation/outcome.h"
#include "core/traffic/traffic_system.h"

namespace muster {

/// Tells the watch over the danger zones what the systems are doing. Either system may be null, and
/// the people are relative to the origin.
void watchZones(ZoneWatch& watch, double time, const deck::DeckSystem* deck,
                const TrafficSystem* traffic, const Frame& people, Vec2 origin, Log& log);

} // namespace muster
