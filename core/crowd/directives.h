#pragma once

#include "core/routing/route.h"

namespace muster {

/// What someone's route comes to for their next few strides.
struct Lead {
    /// It holds until they are this far from the spot that it was worked out for.
    float x = 0, y = 0, reach = -1;
    /// A unit vector, or zero for someone with nowhere to go.
    float directionX = 0, directionY = 0;
    /// From that spot: to the nearest wall, and no more than to the nearest that parts people.
    float clearance = 0, openness = 0;
    /// For a tight turn.
    float topSpeed = 0;
    std::uint32_t areaType = 0;
    /// The bottleneck that they are about to pass, if any.
    std::uint32_t bottleneck = routing::none;
    /// They are near a line, on a flight, or within sight of one through its transition.
    bool isNearLine = false;
    /// A bottleneck is a stride or two ahead or behind.
    bool isAtBottleneck = false;
    /// In the open, its direction holds for this many decimetres.
    std::uint8_t coastDm = 0;

    [[nodiscard]] Vec2 direction() const { return {directionX, directionY}; }
    void expire() { reach = -1; }
};

/// What the step reads of each person. Wayfinding writes it, and the step renews the lead.
struct alignas(64) Directive {
    /// Until this step they stand.
    std::uint32_t firstStep = 0;
    float speed = 0;
    float radius = 0;
    float acceleration = 0;
    Lead lead{};
    /// Some portals are barred to them.
    bool isRestricted = false;
    /// They hold back at a merge.
    bool defers = false;
    /// Towards the rest of their family: 1 to the left, or -1 to the right.
    std::int8_t pull = 0;
};

static_assert(sizeof(Directive) == 64);

/// Shares of someone's speed on the level.
struct StairPace {
    float down = 0;
    float up = 0;
};

/// By person.
struct Directives {
    std::vector<Directive> directives;
    std::vector<routing::Route> routes;
    std::vector<StairPace> stairPaces;
    /// By bottleneck: it has a lane each way.
    std::vector<bool> isTwoWay;
    /// Nobody looks for signs, doors, smoke, family or their turn, so a route's spot may lag a few
    /// metres.
    bool mayCoast = false;
};

/// What wayfinding reads of each person.
struct Whereabouts {
    /// On the plane of surfaces.
    float x = 0, y = 0;
    float headingX = 0, headingY = 0;
    std::uint32_t surface = 0;
    bool isPresent = false;
    /// They have been present, however briefly.
    bool hasAppeared = false;
    float density = 0;

    [[nodiscard]] Vec2 position() const { return {x, y}; }
    [[nodiscard]] Vec2 heading() const { return {headingX, headingY}; }
};

} // namespace muster
