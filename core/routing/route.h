#pragma once

#include "core/routing/route_tree.h"

namespace muster::routing {

/// What someone costs a bottleneck, in adults: as room in its queue, and as time to pass it.
struct Load {
    float room = 1;
    float time = 1;
};

/// Someone has passed a portal, or has been jostled back through it.
struct Passage {
    std::uint32_t portal = 0;
    int people = 1;
    Load load{};
};

/// One person's way. They pass `target`, then the nodes of `plan`, and then either follow the
/// tree to an exit or walk the last leg to a point. What it points to never changes, so a copy is
/// a checkpoint.
struct Route {
    std::shared_ptr<const RouteTree> tree{};
    Load load{};
    /// Where they last were.
    Vec2 spot{};
    std::uint32_t cell = none;
    /// The node that they make for; `none` on the last leg, and for someone with nowhere to go.
    std::uint32_t target = none;
    /// The one before it.
    std::uint32_t passed = none;
    /// The funnel that they steer by until they change cell or route. It spares trying the others.
    std::uint32_t funnel = none;
    /// The next is last.
    std::vector<std::uint32_t> plan{};
    /// Null if they make for an exit.
    std::shared_ptr<const DistanceField> lastLeg{};

    [[nodiscard]] const NavMesh& mesh() const { return tree->mesh(); }
    [[nodiscard]] std::uint32_t region() const { return mesh().cells[cell].region; }
    /// False for someone who has nowhere to go, or has been pushed off their way to a point.
    [[nodiscard]] bool exists() const {
        return target != none || (lastLeg && lastLeg->region() == region());
    }
    /// That of `target` or of the last leg. The route must exist.
    [[nodiscard]] const DistanceField& field() const {
        return target != none ? tree->fieldTo(mesh().nodes[target].portal) : *lastLeg;
    }
    [[nodiscard]] DistanceField::Way way() const { return field().from(spot, mesh().cells[cell]); }

    /// Of the ground that they stand on. It is above 1 in smoke that they know of, and on a road.
    [[nodiscard]] double costPerMetre() const {
        return tree->weightOf(mesh().cells[cell].areaType);
    }
    /// About how far a node of their surface is that costs this much to reach.
    [[nodiscard]] double metresTo(std::uint32_t node, double cost) const {
        const double weight = costPerMetre();
        return weight == 1 ? cost
                           : std::max(cost / weight, distance(spot, mesh().nodes[node].position));
    }
    /// The tree's way from here.
    [[nodiscard]] RouteTree::Start bestStart() const { return tree->startFrom(spot, cell); }

    /// Calls `visit(node, cost)` with each node ahead and the cost up to it, until that says no.
    template <class Visit>
    void forEachNode(Visit visit) const {
        double cost = target != none ? tree->costTo(target, way(), spot) : 0;
        std::size_t planned = plan.size();
        for (std::uint32_t node = target; node != none && visit(node, cost);) {
            const std::uint32_t next = planned > 0 ? plan[--planned]
                                       : lastLeg   ? none
                                                   : tree->nodeAfter(node);
            cost += next != none ? tree->costBetween(node, next) : 0;
            node = next;
        }
    }
    /// The node after `target`, if any.
    [[nodiscard]] std::uint32_t second() const {
        return !plan.empty() ? plan.back() : lastLeg ? none : tree->nodeAfter(target);
    }
    /// To its end. It is infinite if it does not exist, or passes what they believe to be shut.
    [[nodiscard]] double remainingCost() const;
    /// The portal that it ends with; `none` if it ends at a point.
    [[nodiscard]] std::uint32_t exit() const;

    /// Forgets any plan, and takes the tree's way out from here.
    void followTree();
    /// Takes these nodes in turn, and then the tree's way out. The next is last.
    void followPlan(std::vector<std::uint32_t> nodes);
    /// Puts them somewhere without walking there, with nowhere to go.
    void startAt(Vec2 position);
    /// Nowhere to go.
    void clear();
    /// Takes in that they have walked to a spot, on this surface or the next. Appends the portals
    /// that they have passed. False if no route can get there, and then they count as being where
    /// they were.
    bool moveTo(Vec2 position, std::uint32_t surface, std::vector<Passage>& passages);

private:
    void pass(Passage& passage);
    void advance();
    void rejoin();
};

} // namespace muster::routing
