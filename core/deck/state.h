#pragma once

#include "core/deck/layout.h"

namespace muster::deck {

/// Where a windlass's anchor or a winch's line is. The order is that of recording files.
enum class Stage : std::uint8_t {
    Housed,
    Hanging,
    OnBottom,
    Stowed,
    Flaked,
    Thrown,
    Hauled,
    Fast,
    Gone
};

struct MachineState {
    /// By `Handle`.
    std::array<double, HandleCount> settings{};
    /// Metres of chain beyond the hawse pipe, or of unstretched line off the drum; and their rate.
    double out = 0, speed = 0;
    /// In newtons: at the machine, and the level part of it outboard.
    double tension = 0, levelPull = 0;
    /// In radians.
    double motorAngle = 0;
    /// Ashore: the anchor, or the line's eye; and the linesman who hauls that.
    Vec3 end{}, linesman{};
    Stage stage = Stage::Housed;
    /// When that stage began.
    double since = 0;
    /// Its chain runs or its line is loaded, or did or was a moment ago.
    bool isDangerous = false;
    bool isBroughtUp = false;
    /// The heaving line in flight, from its weight to the thrower.
    std::vector<Vec3> rope{};

    [[nodiscard]] bool isOn(Handle handle) const { return settings.at(handle) > 0.5; }

    bool operator==(const MachineState&) const = default;
};

/// The order is that of recording files.
enum class Doing : std::uint8_t {
    Standing,
    Walking,
    Climbing,
    Working,
    Flaking,
    Throwing,
    Calling,
    Down
};

struct CrewState {
    /// Between the feet.
    Vec3 position{};
    Vec2 facing{1, 0};
    /// Metres that they have walked or climbed, which time their steps.
    double travelled = 0;
    /// Each from 0 to 1: how fully they stride, how far a hand has gone to its control, and how
    /// much of a gesture is made.
    double pace = 0, reach = 0, gesture = 0;
    Doing doing = Doing::Standing;
    /// What the hand goes to.
    std::uint8_t machine = 0;
    Handle handle = Power;
    /// They have an order still to carry out.
    bool isBusy = false;
    /// What is left of their way.
    std::vector<Vec3> path{};

    bool operator==(const CrewState&) const = default;
};

/// A deck at one moment. Places are aboard, where the scenario has them, unless said to be ashore.
struct State {
    double time = 0;
    /// How far the middle of the hull has moved, and by how many radians she has turned.
    Vec2 shift{};
    double angle = 0;
    /// These two are ashore.
    Vec2 velocity{}, wind{};
    /// From her side to the nearest fender, if there is a quay.
    double gap = 0;
    std::vector<MachineState> machines{};
    std::vector<CrewState> crew{};

    /// The ship is where she is drawn at the start, so the two agree then.
    [[nodiscard]] Vec3 ashore(const Layout& layout, Vec3 aboard) const;
    [[nodiscard]] Vec3 aboard(const Layout& layout, Vec3 ashore) const;
    [[nodiscard]] Vec2 axis() const { return {std::cos(angle), std::sin(angle)}; }
    [[nodiscard]] bool isAlongside(const Layout& layout) const {
        return !layout.quays.empty() && gap < 0.1;
    }
    /// Whether any mooring line is dangerous, and with it the whole deck.
    [[nodiscard]] bool hasLoadedLine() const;
    /// Part of the way to the next frame.
    [[nodiscard]] State towards(const State& next, double share) const;

    bool operator==(const State&) const = default;
};

} // namespace muster::deck
