#pragma once

#include "core/model/scenario.h"
#include "core/traffic/events.h"

namespace muster {

/// Chances from 0 to 1.
struct InjuryRisk {
    /// The published curve that they come from.
    const char* curve = "";
    /// MAIS 3 or worse.
    std::optional<double> serious;
    double fatal = 0;
};

/// For someone in a passenger vehicle, in a crash of any kind.
InjuryRisk occupantRisk(double deltaV);
/// For an adult who is struck by the front of a car.
InjuryRisk pedestrianRisk(double impactSpeed);

/// For one side of an impact. There is no curve for the scenery, a truck or a bus. For someone who
/// is run over, it is the risk of the first blow alone.
std::optional<InjuryRisk> riskIn(const Impact& impact, std::size_t side, const Vehicle* vehicle);

} // namespace muster
