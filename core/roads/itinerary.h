#pragma once

#include "core/roads/street.h"

namespace muster {

/// The line that a driver follows, and what lies along it. Places are distances along the line.
struct Itinerary {
    /// The way through one junction, or through several with no room to wait between them.
    struct Passage {
        /// Of several, the lowest.
        std::uint32_t junction = 0;
        std::uint32_t fromLane = 0;
        double enter = 0;
        double leave = 0;
        Vec2 direction;
        /// Radians to the left.
        double turn = 0;
        /// The higher goes first.
        int rank = 0;
        /// The stop line before it, as an index into `halts`.
        std::optional<std::size_t> halt{};
        /// Someone may come whom it must give way to, and only looking tells.
        bool mustLook = false;
    };
    struct Halt {
        double along = 0;
        /// An index into `Street::lines`, or into `Street::crosswalks`.
        std::uint32_t index = 0;
    };
    struct SpeedLimit {
        double from = 0;
        double speed = 0;
    };

    Polyline line;
    /// Otherwise the vehicle leaves the plan there.
    bool stopsAtEnd = false;
    bool followsLanes = false;
    std::vector<Passage> passages{};
    std::vector<Halt> halts{};
    /// Each where the line crosses its middle.
    std::vector<Halt> crosswalks{};
    std::vector<SpeedLimit> speedLimits{};

    /// For a vehicle with a driver. `plan` is the scenario's bounds. Throws InputError with the
    /// cause, to follow the vehicle's name, if it has no such way.
    static Itinerary of(const Element& vehicle, const Street& street, const Box& plan);
};

} // namespace muster
