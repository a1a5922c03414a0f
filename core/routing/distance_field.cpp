#include "core/routing/distance_field.h"

#include "core/geometry/frontier.h"
#include "core/navigation/gaps.h"

namespace muster::routing {
namespace {

/// Where someone comes out who takes an undrawn gap that only leads back into the same region.
const Node* outletOfSlot(const NavMesh& mesh, const Portal& portal) {
    const auto isSlot = [&mesh](const Portal& each) {
        return mesh.bottleneckOf(each).lines.empty() && mesh.bottleneckOf(each).gap < widestBody;
    };
    if (!isSlot(portal)) {
        return nullptr;
    }
    const Portal* last = &portal;
    if (const Region& slot = mesh.regions[portal.to]; slot.portals().size() == 2) {
        last = &mesh.portals[slot.firstPortal + (slot.firstPortal == portal.reverse ? 1 : 0)];
    }
    return isSlot(*last) && last->to == portal.from ? &mesh.nodes[mesh.nodes[last->firstNode].twin]
                                                    : nullptr;
}

} // namespace

/// Spreads funnels from cell to cell, the cheapest first. An edge keeps each funnel that is the
/// best at one of its ends or in its middle. No funnel is ever dropped, so whoever follows one
/// finds its sequel in the next cell, and their cost only falls.
class DistanceField::Sweep {
public:
    Sweep(DistanceField& field, const NavMesh& mesh, const Weights& weights)
        : field_(field), mesh_(mesh), triangles_(mesh.triangles), weights_(weights),
          best_(std::size_t{3} * mesh.regions[field.region_].cellCount,
                {Box::far, Box::far, Box::far}) {
        field.firstFunnels_.assign(mesh.regions[field.region_].cellCount, none);
    }

    void startAt(const Portal& portal) {
        for (const std::uint32_t side : portal.sides) {
            const auto endAt = [&](std::uint32_t start) {
                return add({triangles_.segmentOf(start).a, portal.normal(), 0, none, none,
                            triangles_.startOf(start)});
            };
            const std::uint32_t left = endAt(Triangulation::next(side));
            front_.push({0, {side, left, endAt(side), none, none, weightOf(side)}, {}});
        }
    }

    void startAt(Vec2 point, std::uint32_t cell) {
        const std::uint32_t end = add({point, {}});
        const std::uint32_t index = keep({none, end, end, none, none, weightOf(3 * cell)}, cell);
        const Funnel funnel = field_.funnels_[index];
        for (std::uint32_t side = 3 * cell; side < 3 * cell + 3; ++side) {
            const std::uint32_t left = bendAt(side, funnel);
            offer(side, left, bendAt(Triangulation::next(side), funnel), index);
        }
    }

    void run(double reach) {
        const auto beyond = front_.search([&](const Offer& least) {
            const auto& [cost, funnel, costs] = least;
            if (cost > reach) {
                return true;
            }
            const Costs& best = bestOf(funnel.side);
            if (costs[0] > best[0] && costs[1] > best[1] && costs[2] > best[2]) {
                return false;
            }
            const std::uint32_t index = keep(funnel, funnel.side / 3);
            const std::uint32_t behind = Triangulation::previous(funnel.side);
            const std::uint32_t apex = bendAt(behind, funnel);
            offer(Triangulation::next(funnel.side), funnel.left, apex, index);
            offer(behind, apex, funnel.right, index);
            return false;
        });
        // A later run goes on from there.
        if (beyond) {
            front_.push(*beyond);
        }
    }

private:
    /// At the lower vertex of an edge, its middle, and its higher vertex.
    using Costs = std::array<double, 3>;

    struct Offer {
        double cost;
        Funnel funnel;
        Costs costs;

        bool operator>(const Offer& other) const {
            return std::tie(other.cost, other.funnel.side, other.funnel.next) <
                   std::tie(cost, funnel.side, funnel.next);
        }
    };

    [[nodiscard]] float weightOf(std::uint32_t side) const {
        return weights_(mesh_.cells[side / 3].areaType);
    }

    Costs& bestOf(std::uint32_t side) {
        const std::uint32_t shared =
            mesh_.portalOfSide[side] == none ? std::min(side, triangles_.twinOf(side)) : side;
        return best_[3 * mesh_.cells[shared / 3].indexInRegion + shared % 3];
    }

    std::uint32_t add(const Bend& bend) {
        field_.bends_.push_back(bend);
        return static_cast<std::uint32_t>(field_.bends_.size() - 1);
    }

    std::uint32_t keep(Funnel funnel, std::uint32_t cell) {
        const auto index = static_cast<std::uint32_t>(field_.funnels_.size());
        funnel.sibling =
            std::exchange(field_.firstFunnels_[mesh_.cells[cell].indexInRegion], index);
        field_.funnels_.push_back(funnel);
        return index;
    }

    std::uint32_t bendAt(Vec2 position, std::uint32_t vertex, const Funnel& funnel) {
        const Way way = field_.through(funnel, position);
        const std::uint32_t last = way.bend != none ? field_.bends_[way.bend].last : none;
        return add({position, way.direction, way.cost, way.bend,
                    last != none ? last : static_cast<std::uint32_t>(field_.bends_.size()),
                    vertex});
    }

    /// At the start of a side.
    std::uint32_t bendAt(std::uint32_t side, const Funnel& funnel) {
        return bendAt(triangles_.segmentOf(side).a, triangles_.startOf(side), funnel);
    }

    /// To the cell beyond a side of the one that `next` is in.
    void offer(std::uint32_t side, std::uint32_t atItsStart, std::uint32_t atItsEnd,
               std::uint32_t next) {
        if (mesh_.portalOfSide[side] != none) {
            return;
        }
        const std::uint32_t twin = triangles_.twinOf(side);
        const std::uint32_t after = Triangulation::next(side);
        Funnel funnel{twin, atItsStart, atItsEnd, next, none, field_.funnels_[next].weight};
        const Vec2 middle = triangles_.segmentOf(side).at(0.5);
        const double inTheMiddle = field_.through(field_.funnels_[next], middle).cost;
        if (const float weight = weightOf(twin); weight != funnel.weight) {
            // A taut string is the cheapest way only over even ground, so it is pinned here.
            const std::uint32_t pin = bendAt(middle, none, field_.funnels_[next]);
            const Funnel pinned{twin, pin, pin, next, none, weight};
            funnel = pinned;
            funnel.left = bendAt(side, pinned);
            funnel.right = bendAt(after, pinned);
        }
        Costs costs{field_.bends_[funnel.left].cost, inTheMiddle, field_.bends_[funnel.right].cost};
        if (triangles_.startOf(side) > triangles_.startOf(after)) {
            std::swap(costs[0], costs[2]);
        }
        constexpr double trifle = 1e-3;
        bool isBetter = false;
        Costs& best = bestOf(side);
        for (std::size_t i = 0; i < costs.size(); ++i) {
            if (costs[i] < best[i] - trifle) {
                best[i] = costs[i];
                isBetter = true;
            }
        }
        if (isBetter) {
            front_.push({std::ranges::min(costs), funnel, costs});
        }
    }

    DistanceField& field_;
    const NavMesh& mesh_;
    const Triangulation& triangles_;
    const Weights& weights_;
    /// By side within the region. An edge's are with the lower of its sides.
    std::vector<Costs> best_;
    Frontier<Offer> front_;
};

DistanceField::DistanceField(const NavMesh& mesh, const Portal& portal, const Weights& weights)
    : region_(portal.from) {
    Sweep sweep(*this, mesh, weights);
    sweep.startAt(portal);
    // A gap between two desks saves next to nothing from afar, and an office has hundreds.
    constexpr double nearby = 12;
    sweep.run(nearby);
    const Node* outlet = outletOfSlot(mesh, portal);
    if (outlet == nullptr || from(outlet->position, mesh.cells[outlet->cell]).cost > nearby) {
        sweep.run(Box::far);
    }
    bends_.shrink_to_fit();
    funnels_.shrink_to_fit();
}

DistanceField::DistanceField(const NavMesh& mesh, Vec2 point, const Weights& weights, double reach)
    : region_(mesh.regionAt(point)) {
    Sweep sweep(*this, mesh, weights);
    sweep.startAt(point, mesh.triangles.locate(point));
    sweep.run(reach);
}

/// The two strings of a funnel join somewhere ahead. Whatever sticks out of either before that is
/// the first bend, and else their junction is.
DistanceField::Way DistanceField::through(const Funnel& funnel, Vec2 spot) const {
    std::uint32_t left = funnel.left;
    std::uint32_t right = funnel.right;
    const Bend* passed = nullptr;
    while (left != right) {
        const bool isLeft =
            right == none ||
            (left != none && bends_[left].cost >= bends_[right].cost && bends_[right].next != left);
        std::uint32_t& index = isLeft ? left : right;
        passed = &bends_[index];
        if (cross(passed->position - spot, passed->onwards) * (isLeft ? 1 : -1) > 0) {
            left = right = index;
        } else {
            index = passed->next;
        }
    }
    if (left == none && passed != nullptr) {
        const double ahead = std::max(0.0, dot(passed->position - spot, passed->onwards) +
                                               passed->cost / funnel.weight);
        return {ahead * funnel.weight, none, none, spot + passed->onwards * ahead, passed->onwards};
    }
    const Bend& bend = bends_[left];
    const double ahead = distance(spot, bend.position);
    return {bend.cost + ahead * funnel.weight, none, left, bend.position,
            ahead > 1e-9 ? (bend.position - spot) / ahead : bend.onwards};
}

DistanceField::Way DistanceField::from(Vec2 spot, const Cell& cell) const {
    Way best;
    for (std::uint32_t index = firstFunnels_[cell.indexInRegion]; index != none;
         index = funnels_[index].sibling) {
        if (const Way way = by(index, spot); way.cost < best.cost) {
            best = way;
        }
    }
    return best;
}

Vec2 DistanceField::lastStretchOf(const Way& way, Vec2 spot) const {
    const std::uint32_t last = way.bend != none ? bends_[way.bend].last : none;
    return last != none ? bends_[last].position : spot;
}

} // namespace muster::routing
