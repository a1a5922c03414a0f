#pragma once

#include "core/navigation/local_routes.h"

namespace muster {

/// What the step reads of each person. Wayfinding writes it.
struct Order {
    static constexpr std::uint32_t never = 0xFFFFFFFF;

    /// Until this step they stand.
    std::uint32_t firstStep = 0;
    float speed = 0;
    float radius = 0;
    float acceleration = 0;
    /// Of `Routes`. They stand where it has no route, even if they are led.
    std::uint16_t map = 0;
    /// That map leaves out ground that others can walk on.
    bool isRestricted = false;
    bool isLed = false;
};

/// What only some people need.
struct Lead {
    /// Replaces the route map: first the local route, where it has a direction, and else the aim.
    std::shared_ptr<const LocalRoute> route{};
    /// In plan.
    std::optional<Vec2> aim{};
    /// Added to their direction.
    Vec2 pull{};
};

/// Shares of someone's speed on the level.
struct StairPace {
    float down = 0;
    float up = 0;
};

/// By person.
struct Orders {
    std::vector<Order> orders;
    std::vector<Lead> leads;
    std::vector<StairPace> stairPaces;
};

/// What wayfinding reads of each person.
struct Whereabouts {
    /// On the plane of sheets.
    float x = 0, y = 0;
    float headingX = 0, headingY = 0;
    std::uint32_t sheet = 0;
    bool isPresent = false;
    /// They have been present, however briefly.
    bool hasAppeared = false;

    [[nodiscard]] Vec2 position() const { return {x, y}; }
    [[nodiscard]] Vec2 heading() const { return {headingX, headingY}; }
};

} // namespace muster
