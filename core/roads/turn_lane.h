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

    /// Where its middle will be.
    [[nodiscard]] Polyline middle(const Scenario& scenario, const RoadNetwork& network) const;

    /// Splits and widens the road, takes along what lies on it, clears trees and poles from the new
    /// carriageway, and connects the lanes. Throws InputError if the road cannot take one.
    [[nodiscard]] Patch patch(const Scenario& scenario, const RoadNetwork& network) const;
};

} // namespace muster
