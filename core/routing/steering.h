#pragma once

#include "core/routing/route.h"

namespace muster::routing {

/// Which way to walk from one spot of a route.
struct Bearing {
    /// A unit vector; zero if there is no way.
    Vec2 direction{};
    /// To the nearest corner that shapes it.
    double toCorner = Box::far;
    /// Along the way to the route's target, if it has one.
    double toTarget = Box::far;
    /// To the next gap that leaves their body little room, and the unit vector straight through it.
    double toTightGap = Box::far;
    Vec2 throughGap{};
    /// That of the way which it follows.
    std::uint32_t funnel = none;
};

struct Stance {
    double radius = 0;
    /// From the nearest wall.
    double clearance = 0;
    /// In a crowd they take the nearest part of a portal, and not the one that suits their way on.
    bool isInCrowd = false;
    /// Others come the other way through their target, so they keep to its right half.
    bool keepsRight = false;
};

/// The taut way, moved aside so that a body clears its corners and lines up with its gaps.
Bearing bearingOf(const Route& route, const Stance& stance, const Site& site);

} // namespace muster::routing
