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

/// Why no curve covers a case: a key for scripts, and the words for people.
using NoRisk = Choice;
using RiskFinding = std::variant<InjuryRisk, NoRisk>;

/// For those in a vehicle, or on it.
RiskFinding occupantRisk(const Impact& impact, std::size_t side, const Vehicle& vehicle);
/// For the person of this height whom that vehicle strikes.
RiskFinding pedestrianRisk(const Impact& impact, const Vehicle& vehicle, double height);

} // namespace muster
