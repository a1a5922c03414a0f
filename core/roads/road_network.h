#pragma once

#include "core/geometry/box_grid.h"
#include "core/geometry/curves.h"
#include "core/model/kinds/road.h"
#include "core/model/scenario.h"

namespace muster {

/// A stretch of road between the mouths of two junctions, or to a road's free end.
struct Link {
    std::uint32_t element = 0;
    Road road;
    Polyline centre;
    /// Part of a closed one-way road.
    bool isRoundabout = false;
    std::optional<std::uint32_t> startJunction{}, endJunction{};
    std::uint32_t firstLane = 0;
    /// If its road has them: that of the forward direction, and then that of the other.
    std::optional<std::uint32_t> firstCycleLane{};
};

/// One direction of a link.
struct Leg {
    std::uint32_t link = 0;
    bool forward = true;

    auto operator<=>(const Leg&) const = default;
};

struct Lane {
    Leg leg;
    /// 0 is beside the kerb.
    int number = 0;
    Polyline line;
    /// The lanes that it is connected to, through the junction ahead.
    std::vector<std::uint32_t> next{};
    /// The most that its line has been bent away from its middle.
    double detour = 0;
    /// It has no connections, and the number of the lane beside it, whose turns its cyclists take.
    bool isCycleLane = false;

    [[nodiscard]] Pose start() const { return {line.points().front(), line.directionAt(-0.4)}; }
    [[nodiscard]] Pose end() const {
        return {line.points().back(), line.directionAt(line.length() + 0.4)};
    }
};

struct Junction {
    struct Arm {
        /// The direction that leads away, whether or not it has lanes.
        Leg outwards;
        /// The middle of the link's end, facing away.
        Pose mouth;
    };

    Vec2 centre;
    /// Anticlockwise.
    std::vector<Arm> arms;
    /// Of its roads.
    int lowestLayer = 0, highestLayer = 0;
};

struct LanePlace {
    std::uint32_t lane = 0;
    Polyline::Foot foot;
};

/// The junctions and lanes that a scenario's roads form.
struct RoadNetwork {
    std::vector<Link> links;
    std::vector<Junction> junctions;
    /// The cycle lanes come last.
    std::vector<Lane> lanes;
    /// 1 if traffic keeps left, else -1: the side of a lane that the kerb is on.
    double kerbSide = -1;
    /// Of the lanes, without the cycle lanes.
    BoxGrid laneGrid;
    /// The elements of connections that join no two lanes.
    std::vector<std::uint32_t> strayConnections;

    /// Throws InputError if roads meet in more places than the limit.
    static RoadNetwork of(const Scenario& scenario);

    [[nodiscard]] int laneCount(Leg leg) const {
        return leg.forward ? links[leg.link].road.lanesForward : links[leg.link].road.lanesBackward;
    }
    [[nodiscard]] std::uint32_t laneOf(Leg leg, int number) const;
    /// The cycle lane that leads the same way, or else that lane itself.
    [[nodiscard]] std::uint32_t laneForCyclists(std::uint32_t lane) const {
        const Leg leg = lanes[lane].leg;
        const std::optional<std::uint32_t> first = links[leg.link].firstCycleLane;
        return first ? *first + (leg.forward ? 0 : 1) : lane;
    }
    [[nodiscard]] std::span<const Lane> trafficLanes() const {
        return std::span(lanes).first(laneGrid.boxes().size());
    }
    [[nodiscard]] std::optional<std::uint32_t> junctionAfter(Leg leg) const {
        return leg.forward ? links[leg.link].endJunction : links[leg.link].startJunction;
    }
    [[nodiscard]] std::optional<std::uint32_t> junctionBefore(Leg leg) const {
        return junctionAfter({leg.link, !leg.forward});
    }
    [[nodiscard]] const Road& roadOf(std::uint32_t lane) const {
        return links[lanes[lane].leg.link].road;
    }
    /// All that the point is on, the nearest first. A cycle lane counts as part of the lane beside
    /// it.
    [[nodiscard]] std::vector<LanePlace> lanesAt(Vec2 point) const;
    /// The nearest lane that the point is on; with `heading`, only one that leads about that way.
    [[nodiscard]] std::optional<LanePlace> laneAt(Vec2 point,
                                                  std::optional<Vec2> heading = std::nullopt) const;
};

} // namespace muster
