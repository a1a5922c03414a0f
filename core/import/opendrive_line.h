#pragma once

#include "core/geometry/curves.h"
#include "core/import/opendrive_map.h"

namespace muster::opendrive {

/// A road's reference line, as points at most half a metre apart.
class ReferenceLine {
public:
    /// Throws InputError if the pieces do not join, or one is not as long as it says.
    ReferenceLine(const RoadRecord& road, const Map& map);

    [[nodiscard]] const Points& points() const { return points_; }
    [[nodiscard]] Pose poseAt(double s) const;
    [[nodiscard]] Vec2 at(double s, double t) const;
    /// With no more points than it takes to keep within a centimetre.
    [[nodiscard]] Points between(double from, double to) const;

private:
    [[nodiscard]] Vec2 at(double s) const;

    Points points_;
    /// Of each point.
    std::vector<double> s_;
};

} // namespace muster::opendrive
