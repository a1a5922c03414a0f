#pragma once

#include "core/driving/following.h"
#include "core/driving/tracking.h"
#include "core/model/stature.h"
#include "core/traffic/events.h"

namespace muster {

/// A person as the traffic knows them.
struct Pedestrian {
    std::uint32_t person = 0;
    Vec2 position;
    Vec2 velocity;
    /// The way that they want to go; zero if they stand or lie.
    Vec2 aim;
    Stature stature{};
};

/// A vehicle or a person, and where it will be if it keeps its speed.
struct Mover {
    static constexpr double horizon = 5;
    static constexpr double stepTime = 0.25;
    static constexpr int stepsTo(double time) { return static_cast<int>(time / stepTime); }

    Party party;
    OrientedBox outline;
    Vec2 velocity;
    double braking = 0;
    /// A pedestrian's.
    Vec2 aim{};
    /// Its outline now and after each step, if it follows a bend. Else it goes straight.
    std::vector<OrientedBox> course{};
    Layers layers{};
    /// The leg that it is on or has just left, as a number.
    std::uint32_t stream = nobody;
    bool changesLane = false;
    /// A pedestrian who comes up to a road, and may yet stop there.
    bool isAtKerb = false;
    /// It keeps to its lane and its turn, so careful drivers need not watch it.
    bool isOrderly = false;
    /// Its move is that of a second.
    std::optional<Sweep> trailer{};
    /// Null for a person.
    const Vehicle* vehicle = nullptr;

    static Mover of(const Pedestrian& pedestrian);

    [[nodiscard]] bool isPerson() const { return party.isHuman(); }
    /// As `separation`, with their trailers.
    [[nodiscard]] double separationFrom(const Mover& other) const;
    /// All the ground that it covers in that time.
    [[nodiscard]] Box reach(double time = horizon) const;
};

/// When their outlines will touch, if they do within that time; 0 if they touch now.
std::optional<double> timeToCollision(const Mover& a, const Mover& b,
                                      double within = Mover::horizon);

} // namespace muster
