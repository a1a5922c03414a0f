#pragma once

#include "core/roads/road_network.h"

namespace muster {

/// A road's middle as it is built: curved, or with its corners rounded.
Polyline centreLineOf(const Element& road);

/// A scenario's roads, cut where they meet. Most links still reach to the middle of the junctions.
struct RoadLinks {
    std::vector<Link> links;
    /// By junction: connecting roads give its extent, so its links end at its mouths already.
    std::vector<bool> isLaidOut;

    /// Throws InputError if roads meet in more places than the limit.
    static RoadLinks of(const Scenario& scenario);
};

} // namespace muster
