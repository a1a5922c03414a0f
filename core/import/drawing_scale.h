#pragma once

#include "core/import/layer_roles.h"

namespace muster {

/// What a drawing tells of its own scale. Lengths are in its unit.
struct ScaleEvidence {
    /// Of what is built, or else of all that is not ignored.
    Box bounds;
    /// The median of the door swings, if there are a few.
    std::optional<double> doorWidth;
    /// Half of all wall is in lines that are longer than this.
    std::optional<double> wallLength;
    /// Nine in ten of the spaces between walls are narrower than this.
    std::optional<double> roomWidth;

    static ScaleEvidence of(const Drawing& drawing, const std::vector<Role>& roles);

    /// Why this many metres to the unit cannot be right, if they cannot.
    [[nodiscard]] std::optional<QString> doubtAbout(double unit) const;
    /// The file's own unit if there is no doubt about it. Else the first common one that fits, or
    /// else the scale that makes the doors 0.9 m wide.
    [[nodiscard]] std::optional<double> likelyUnit(std::optional<double> stated) const;
};

/// Such as "millimetres", or "8.5 m to the unit".
QString describeUnit(double metres);

} // namespace muster
