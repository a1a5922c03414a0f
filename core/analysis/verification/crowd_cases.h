#pragma once

#include "core/analysis/verification/finding.h"

namespace muster {

/// What `muster verify crowd` runs. docs/verification.md describes each.
std::vector<VerificationCase> crowdCases();

/// In m/s, at people per square metre (Weidmann, 1993).
double weidmannSpeed(double density);

/// The median speeds of the Jülich experiments in a one-way corridor, by density.
constexpr std::array<Vec2, 7> oneWaySpeeds{
    {{0.5, 1.45}, {1, 1.24}, {1.5, 1.11}, {2, 0.84}, {2.5, 0.44}, {3, 0.31}, {3.5, 0.17}}};

/// People per metre and second through a bottleneck (Seyfried and others, 2009; Kretz and others,
/// 2006).
constexpr double bottleneckFlow = 1.9;
/// The most that IMO test 4 allows.
constexpr double highestDesignFlow = 1.33;

} // namespace muster
