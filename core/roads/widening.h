#pragma once

#include "core/roads/turn_lane.h"

namespace muster {

constexpr int mostLanesEachWay = static_cast<int>(std::get<0>(Road::fields()).info.max);

/// The middle of a leg's whole road, in the leg's direction.
Polyline centreAlong(const RoadNetwork& network, Leg leg);

/// It has no effect unless it lies on a lane.
bool ridesOnALane(const Element& element);

/// How an approach changes. Shifts are to the left, as its drivers see it.
struct Widening {
    Road road;
    /// Of the approach's lanes, and of those that come the other way.
    double ownShift = 0, oncomingShift = 0;
    /// Along the approach: the middle of the taper, unless the whole link is widened.
    std::optional<double> cut{};
    double halfTaper = 0;

    Widening(const TurnLane& lane, const Scenario& scenario, const RoadNetwork& network);

private:
    /// A taper has no lanes, so it must keep clear of all that needs one.
    [[nodiscard]] std::optional<double> cutFor(const TurnLane& lane, const Scenario& scenario,
                                               const RoadNetwork& network) const;
};

} // namespace muster
