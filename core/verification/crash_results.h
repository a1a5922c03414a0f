#pragma once

#include "core/systems/traffic/traffic_summary.h"

namespace muster::crashes {

TrafficSummary resultOf(Scenario scenario);
/// Throws InputError if there is none, so that no check passes for want of an impact.
Impact firstImpactOf(const TrafficSummary& result);
inline Impact firstImpactOf(const Scenario& scenario) {
    return firstImpactOf(resultOf(scenario));
}

/// Of a vehicle that has run straight into something solid.
inline double restitutionOf(const ImpactEffect& effect) {
    return -effect.deltaV.x / effect.speed - 1;
}

} // namespace muster::crashes
