#pragma once

#include "core/model/kinds/vehicle.h"
#include "core/roads/street.h"

namespace muster {

/// The line that a driver follows, and what lies along it. Places are distances along the line.
struct Itinerary {
    struct Piece {
        std::uint32_t lane = 0;
        /// Where the lane begins and ends. The first may begin before the line does.
        double start = 0, end = 0;
    };
    /// The way through one junction.
    struct Turn {
        std::uint32_t junction = 0;
        double enter = 0;
        double leave = 0;
        Vec2 direction;
        /// Radians to the left.
        double angle = 0;
        /// The higher goes first: 1 on a roundabout, and -1 after a sign.
        int rank = 0;
        /// The stop line before it, as an index into `halts`.
        std::optional<std::size_t> halt{};
        /// Someone may come whom it must give way to, and only looking tells.
        bool mustLook = false;
        bool isFromCycleLane = false;
    };
    struct Halt {
        double along = 0;
        /// An index into `Street::lines`, or into `Street::crosswalks`.
        std::uint32_t index = 0;
    };

    Polyline line;
    /// Otherwise the vehicle leaves the plan there.
    bool stopsAtEnd = false;
    /// Empty away from the roads. Each turn comes after the piece with its index.
    std::vector<Piece> pieces{};
    std::vector<Turn> turns{};
    std::vector<Halt> halts{};
    /// Each where the line crosses its middle.
    std::vector<Halt> crosswalks{};

    /// For a vehicle with a driver who changes lanes only within junctions. `plan` is the
    /// scenario's bounds. Throws InputError with the cause, to follow the vehicle's name, if it has
    /// no such way.
    static Itinerary of(const Element& vehicle, const Street& street, const Box& plan);
    /// For a cyclist, who takes the cycle lanes where there are any.
    static std::vector<std::uint32_t> lanesToCycle(const RoadNetwork& network,
                                                   std::vector<Leg> legs, int startLane);
    /// From a place along the first of the lanes.
    static Itinerary over(const Street& street, std::span<const std::uint32_t> lanes, double from);

    /// The index of the last piece that begins before that place.
    [[nodiscard]] std::size_t pieceAt(double along) const {
        return static_cast<std::size_t>(
            std::ranges::upper_bound(pieces.begin() + 1, pieces.end(), along, {}, &Piece::start) -
            pieces.begin() - 1);
    }
};

/// For a driver who starts on a lane. Throws as `Itinerary::of` does.
std::vector<Leg> legsFor(const Vehicle& vehicle, const LanePlace& start,
                         const RoadNetwork& network);

} // namespace muster
