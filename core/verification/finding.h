#pragma once

#include "core/model/settings.h"

#include <QString>

#include <optional>
#include <vector>

namespace muster {

enum class Plot : std::uint8_t { SpeedAgainstDensity, FlowAgainstWidth };

struct PlotPoint {
    Plot plot;
    CrowdProfile profile;
    double x;
};

/// One figure of a verification case.
struct Finding {
    QString name;
    /// The range that passes, in words.
    QString expected;
    double measured = 0;
    bool passed = false;
    /// Where it belongs in a plot, if it does.
    std::optional<PlotPoint> point{};
    /// The manual says that the model misses it, and why.
    bool isKnownMiss = false;

    [[nodiscard]] Finding knownToMiss(bool misses = true) && {
        isKnownMiss = misses;
        return std::move(*this);
    }

    static Finding within(const QString& name, double measured, double least, double most);
    static Finding near(const QString& name, double measured, double expected, double percent);
    static Finding atMost(const QString& name, double measured, double most);
    static Finding above(const QString& name, double measured, double bound);
    static Finding below(const QString& name, double measured, double bound);
    static Finding exactly(const QString& name, double measured, double expected);
};

using Findings = std::vector<Finding>;

struct VerificationCase {
    const char* key;
    Findings (*run)();
};

} // namespace muster
