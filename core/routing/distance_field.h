#pragma once

#include "core/routing/nav_mesh.h"

#include <functional>

namespace muster::routing {

/// What a metre costs in an area type of the mesh, in metres of plain floor.
using Weights = std::function<float(std::uint32_t areaType)>;

/// The cheapest ways from all of one region to a portal or a point in it, as strings pulled taut
/// round its corners.
class DistanceField {
public:
    /// A corner that ways bend round, or their end.
    struct Bend {
        Vec2 position;
        /// The unit vector to the next, or straight through the portal.
        Vec2 onwards;
        double cost = 0;
        std::uint32_t next = none;
        /// The last that lies short of the portal; `none` for one on it.
        std::uint32_t last = none;
        /// Of the mesh; `none` in the middle of an edge, and for the point.
        std::uint32_t vertex = none;
    };

    /// The ways that leave a cell by one side: they lie between those from its two ends.
    struct Funnel {
        /// `none` in the cell of the point.
        std::uint32_t side = none;
        std::uint32_t left = 0, right = 0;
        /// In the cell beyond.
        std::uint32_t next = none;
        /// Another of the same cell.
        std::uint32_t sibling = none;
        float weight = 1;
    };

    /// The way from one spot.
    struct Way {
        double cost = Box::far;
        std::uint32_t funnel = none;
        /// `none` if it goes straight to the portal.
        std::uint32_t bend = none;
        /// Where it first bends or ends, and the unit vector to there.
        Vec2 aim{}, direction{};

        [[nodiscard]] bool exists() const { return funnel != none; }
    };

    /// For an undrawn narrowing that is soon walked round, it has ways only from close by.
    DistanceField(const NavMesh& mesh, const Portal& portal, const Weights& weights);
    /// It has ways only up to about the cost `reach`.
    DistanceField(const NavMesh& mesh, Vec2 point, const Weights& weights, double reach);

    /// The cell must be one of the region's.
    [[nodiscard]] Way from(Vec2 spot, const Cell& cell) const;
    /// By one funnel of the spot's cell.
    [[nodiscard]] Way by(std::uint32_t funnel, Vec2 spot) const {
        Way way = through(funnels_[funnel], spot);
        way.funnel = funnel;
        return way;
    }
    /// Where the last straight stretch of a way from that spot starts.
    [[nodiscard]] Vec2 lastStretchOf(const Way& way, Vec2 spot) const;
    [[nodiscard]] const Bend& bend(std::uint32_t index) const { return bends_[index]; }
    [[nodiscard]] const Funnel& funnel(std::uint32_t index) const { return funnels_[index]; }
    [[nodiscard]] std::uint32_t region() const { return region_; }

private:
    class Sweep;

    [[nodiscard]] Way through(const Funnel& funnel, Vec2 spot) const;

    std::uint32_t region_;
    std::vector<Bend> bends_;
    std::vector<Funnel> funnels_;
    /// By the cell's index in its region.
    std::vector<std::uint32_t> firstFunnels_;
};

} // namespace muster::routing
