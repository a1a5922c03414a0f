#pragma once

#include "core/model/kinds/vehicle.h"
#include "core/model/patch.h"
#include "core/roads/road_network.h"

namespace muster {

/// An extra lane for one turn, on the approach to a junction.
struct TurnLane {
    Leg approach;
    /// `Left` or `Right`.
    Route side = Route::Left;

    /// For the approach that the point is on or beside, if it has a turn to that side.
    static std::optional<TurnLane> at(const RoadNetwork& network, Vec2 point);

    /// 1 for the left, and -1 for the right.
    [[nodiscard]] double sign() const { return side == Route::Left ? 1 : -1; }
    /// The legs that it would lead to. At a fork, that is the branch on its side.
    [[nodiscard]] std::vector<Leg> exits(const RoadNetwork& network) const;
    /// Where its middle will be.
    [[nodiscard]] Polyline middle(const Scenario& scenario, const RoadNetwork& network) const;

    /// Adds it to the scenario. Throws InputError if the road cannot take one.
    [[nodiscard]] Patch patch(const Scenario& scenario, const RoadNetwork& network) const;
};

} // namespace muster
