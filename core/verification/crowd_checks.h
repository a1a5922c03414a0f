#pragma once

#include "core/verification/crowd_measures.h"
#include "core/verification/finding.h"

/// The tolerances, names and checks that the guidelines' cases share.
namespace muster::guidelines {

/// In percent: from a closed form; from a stair's, which is short; from a hand calculation.
constexpr double exactTolerance = 2, stairTolerance = 5, handTolerance = 10;
/// From a curve of speed against density, in m/s.
constexpr double speedTolerance = 0.15;

constexpr std::array bothProfiles{CrowdProfile::Design, CrowdProfile::Measured};

/// A test and its settings, such as "R4, design, 2/m²", which names its findings.
struct Test {
    QString label;

    [[nodiscard]] Test with(const QString& setting) const;
    [[nodiscard]] Test with(double value, const char* unit) const;
    [[nodiscard]] Test with(CrowdProfile profile) const;
    [[nodiscard]] Test going(bool isUpwards) const;

    [[nodiscard]] QString name(const QString& figure) const;
    [[nodiscard]] QString time() const;
    [[nodiscard]] QString speed() const;
    [[nodiscard]] QString flow() const;
    [[nodiscard]] QString peopleThrough(const QString& line) const;
};

struct Bounds {
    double least, most;

    static Bounds around(double value, double percent);
    /// For a figure that also has to rise from one setting to the next.
    [[nodiscard]] Bounds above(double previous) const;
    [[nodiscard]] Finding judge(const QString& name, double measured) const;
};

Finding startsOnTime(const Test& test, const std::vector<measures::Trial>& trials);
Finding keepsWithinWalls(const Test& test, const Scenario& scenario);
/// The mean and the deviation of a sample, each within three standard errors.
Findings isDrawnFrom(const Test& test, const std::vector<double>& sample, double mean,
                     double deviation);

} // namespace muster::guidelines
