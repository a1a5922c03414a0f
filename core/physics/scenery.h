#pragma once

#include "core/geometry/box_grid.h"
#include "core/navigation/solids.h"
#include "core/physics/rigid_body.h"

namespace muster {

/// What stands still, as vehicles and loose bodies meet it: things to hit, things to hide behind,
/// and the grip.
class Scenery {
public:
    /// The solid things in some area.
    struct Nearby {
        std::vector<Segment> edges;
        std::vector<Disc> poles;
        /// Corners and ends of walls.
        Points corners;

        [[nodiscard]] bool isEmpty() const { return edges.empty() && poles.empty(); }
        [[nodiscard]] bool touches(const OrientedBox& box) const;
    };

    /// It keeps a reference to the scenario.
    Scenery(const Scenario& scenario, const Task& task);

    [[nodiscard]] Nearby around(const Box& area) const;
    /// Without the guard rails, which give.
    [[nodiscard]] Nearby rigidAround(const Box& area) const;
    /// Whether any of it lies in or on something solid.
    [[nodiscard]] bool obstructs(const OrientedBox& box) const;
    [[nodiscard]] bool hides(const Segment& lineOfSight) const;
    /// The solid element that is closest to a point that touches one.
    [[nodiscard]] std::uint32_t elementAt(Vec2 point) const;
    [[nodiscard]] double gripAt(Vec2 point) const;

private:
    const Scenario& scenario_;
    Region solid_;
    std::vector<Segment> edges_, sightEdges_, rigidEdges_;
    std::vector<Disc> poles_;
    Points corners_, rigidCorners_;
    std::vector<std::uint32_t> patches_;
    BoxGrid edgeGrid_, sightGrid_, poleGrid_, cornerGrid_, patchGrid_, rigidGrid_, rigidCornerGrid_;
    bool hasRails_ = false;
};

} // namespace muster
