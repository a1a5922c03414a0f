#pragma once

#include "core/geometry/box_grid.h"
#include "core/geometry/polygon.h"
#include "core/geometry/region.h"
#include "core/geometry/segment_grid.h"
#include "core/navigation/sign_faces.h"
#include "core/navigation/surfaces.h"
#include "core/task.h"

#include <map>

namespace muster {

struct RoadNetwork;

/// The side of the squares in which the ground that people start on is measured out.
constexpr double cellSize = 0.1;

/// A door or exit that is open at some time, a counter, or one side of an end of a flight.
struct Line {
    enum class Role : std::uint8_t { Counter, Door, Exit, Transition };

    Segment ends;
    std::uint32_t element = 0;
    Role role = Role::Counter;
    std::uint32_t surface = 0;
    /// How much of it is not covered by something solid.
    double clearWidth = 0;
    /// How much of it has an obstacle or a pole on it, and how much has one a stride away.
    double coveredWidth = 0;
    double crampedWidth = 0;
    /// Whether a person fits anywhere along it.
    bool passable = false;
    /// An event has closed it for now.
    bool isShut = false;
    /// Whoever passes to the left of a transition is moved by `shift`, to the right of its twin.
    std::uint32_t twin = 0;
    Vec2 shift{};
    /// The stretches that a person fits through, in its own order and direction.
    std::vector<Segment> passages{};

    [[nodiscard]] bool isExit() const { return role == Role::Exit; }
    [[nodiscard]] bool isTransition() const { return role == Role::Transition; }
    /// Negative to its right.
    [[nodiscard]] double pastBy(Vec2 point) const {
        return cross(ends.direction(), point - ends.a);
    }
    [[nodiscard]] bool spans(Vec2 point) const {
        return std::abs(ends.shareOf(point) - 0.5) <= 0.5;
    }
};

/// Where a crowd, a source or a single person starts.
struct StartArea {
    std::uint32_t element = 0;
    std::uint32_t surface = 0;
    /// The walkable cells under an area, or under a person. Empty for a person off the floor.
    std::vector<CellSpan> cells;
};

struct RefugeArea {
    std::uint32_t element = 0;
    Points outline;
    std::vector<CellSpan> cells;
};

/// A scenario's geometry as walkers meet it. Coordinates are relative to `origin`, so that a plan
/// at map coordinates loses no precision, and are moved by their surface's offset.
struct Site {
    /// `Site::walls` finds all walls that a step or a shoulder can reach.
    static constexpr double wallReach = 0.55;
    /// The grids that reach this far also serve someone who has walked on a little.
    static constexpr double lookahead = 2.6;

    Vec2 origin;
    Box bounds;
    std::vector<Surface> surfaces;
    /// The faces of all that is solid, thin partitions, closed doors, and the floor's edge.
    SegmentGrid walls;
    /// The same segments, out to the distance at which people notice each other, and beyond.
    SegmentGrid sightBlockers, wallsAhead;
    /// Those that are too high to see over.
    SegmentGrid screens;
    /// Fewer segments that part people, out to the same two distances.
    SegmentGrid partitions, partitionsAhead;
    std::vector<Line> lines;
    /// The lines' ends, by the same index, out to `wallReach` and to `lookahead`.
    SegmentGrid lineGrid, linesAhead;
    /// The same, out to the distance at which people notice each other. Empty without flights.
    SegmentGrid transitionGrid;
    std::vector<StartArea> starts;
    std::vector<RefugeArea> refuges;
    std::vector<SignFace> signs;

    /// Where a level other than 0 has no floor drawn, and its ground ends without a wall.
    std::vector<Segment> openEdges;

    /// The rest is worked out only if there are people. No route crosses a barrier.
    std::vector<Segment> barriers;
    std::vector<Segment> narrowings;
    /// The carriageways, without their medians and crossings.
    std::vector<PolygonWithHoles> carriageways;

    /// Every door that is ever open is open. Throws InputError if it passes a limit. The roads,
    /// relative to
    /// the origin, are worked out unless they are given.
    static Site of(const Scenario& scenario, const Task& task, const RoadNetwork* roads = nullptr);

    [[nodiscard]] std::uint32_t surfaceAt(Vec2 point) const;
    /// By level: the offset of its surface.
    [[nodiscard]] std::map<int, Vec2> levelOffsets() const;
    static constexpr std::uint32_t cutOff = 0x7FFFFFFF;
    /// By surface: how many transitions lie between it and one with an exit.
    [[nodiscard]] std::vector<std::uint32_t> remoteness() const;
    /// The index in `lines` of an exit that is open at some time.
    [[nodiscard]] std::optional<std::uint32_t> exitNamed(const QString& id,
                                                         const Scenario& scenario) const;
    /// Those of its grids, which are most of it.
    [[nodiscard]] std::size_t bytes() const;
    /// Takes the scenario's signs in place of those that it has.
    void placeSigns(const Scenario& scenario);
    /// Puts the doors as their events have them. False if none has changed.
    bool setDoors(const Scenario& scenario, double time);

private:
    friend class SiteBuilder;

    /// A door that has events, or its copy on a flight, as a wall.
    struct Leaf {
        std::uint32_t line = 0;
        Segment ends;
    };

    /// Of what lies in the way at a transition, a copy on the surface of the flight.
    [[nodiscard]] std::vector<Segment> seenFromFlights(const std::vector<Segment>& faces) const;
    void index();

    std::vector<Segment> faces_, highFaces_, partitions_;
    /// They come last in the grids of walls, so that an event changes one entry of each.
    std::vector<Leaf> leaves_;
    BoxGrid surfaceGrid_;
};

} // namespace muster
