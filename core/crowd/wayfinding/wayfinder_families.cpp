#include "core/crowd/wayfinding/wayfinder.h"

#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/navigation/sight.h"

namespace muster {

/// They know what their head knows, and go where their head goes: by the same way if they can.
void Wayfinder::followHead(std::uint32_t person) {
    const std::uint32_t head = minds_[person].head;
    const routing::Route& led = routeOf(head);
    routing::Route& route = routeOf(person);
    const std::uint32_t exit = led.lastLeg ? none : exitLineOf(head);
    if (!led.exists() || refuges_.isSoughtBy(person)) {
        return;
    }
    const bool knowsLess = knowledgeOf(person) != knowledgeOf(head);
    if (knowsLess && led.region() == route.region()) {
        setTree(person, knowledgeOf(head), route.tree->key().exit);
        route.clear();
    }
    if (led.lastLeg) {
        if (minds_[head].destination != none && !makeForPlace(person, minds_[head].destination)) {
            makeFor(person, none);
        }
        return;
    }
    if ((route.tree->key().exit != exit || route.target == none || route.lastLeg) &&
        !makeFor(person, exit) && !makeFor(person, none)) {
        findWay(person);
        return;
    }
    // A region can lie on both sides of a portal, so the head's way may lead them far round.
    const auto isDetour = [&led](const routing::Route& way) {
        constexpr double slack = 2;
        return way.remainingCost() >
               led.remainingCost() + way.costPerMetre() * (slack + distance(way.spot, led.spot));
    };
    if (led.region() == route.region() && route.tree->key().exit == exit && !knowsLess &&
        route.mesh().nodes[led.target].portal != route.mesh().nodes[route.target].portal) {
        routing::Route theirs = route;
        theirs.target = led.target;
        theirs.plan = led.plan;
        if (!isDetour(theirs)) {
            route = std::move(theirs);
            noteNewRoute(person);
        }
    }
    if (isDetour(route) && route.bestStart().cost < route.remainingCost() - 1) {
        makeFor(person, route.tree->key().exit);
    }
}

/// Its head decides for all. Those in front wait for the rest, and those to one side close up.
void Wayfinder::keepFamilyTogether(std::uint32_t first, std::size_t size) {
    using namespace wayfinding;
    const Site& site = terrain_->site();
    const auto inPlan = [&](std::uint32_t person) {
        return whereabouts_[person].position() - site.surfaces[whereabouts_[person].surface].offset;
    };
    std::vector<std::uint32_t> members;
    for (std::uint32_t person = first; person < first + size; ++person) {
        if (isWalking(person)) {
            members.push_back(person);
        }
    }
    Vec2 middle;
    std::vector<double> costs;
    for (const std::uint32_t person : members) {
        Mind& mind = minds_[person];
        const std::uint32_t before = std::exchange(mind.head, members.front());
        if (mind.head == person && before != person && mind.unfamiliarOccupant != none) {
            // They know what the last head did.
            unfamiliar_[mind.unfamiliarOccupant] =
                UnfamiliarOccupant(unfamiliar_[minds_[before].unfamiliarOccupant], person);
        } else if (mind.head != person && !refuges_.isSoughtBy(person)) {
            decide(person, Reason::WithFamily);
            followHead(person);
        }
        middle = middle + inPlan(person) / static_cast<double>(members.size());
        costs.push_back(routeOf(person).remainingCost());
    }
    const double meanCost =
        std::accumulate(costs.begin(), costs.end(), 0.0) / static_cast<double>(costs.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::uint32_t person = members[i];
        const routing::Route& route = routeOf(person);
        Directive& directive = directives_.directives[person];
        if (refuges_.isSoughtBy(person) || meanCost == Box::far) {
            directive.pull = 0;
            continue;
        }
        // Nobody waits where they would block the way, perhaps for their own family.
        const Vec2 position = whereabouts_[person].position();
        const bool hasRoom = site.walls.clearanceAt(position) >= Site::wallReach &&
                             whereabouts_[person].density < roomToWait;
        const double ahead = (meanCost - costs[i]) / route.costPerMetre();
        directive.speed =
            minds_[person].speed *
            static_cast<float>(std::clamp(2 - ahead / familySlack,
                                          hasRoom ? slowestForFamily : slowestInTheWay, 1.0));
        const Vec2 left = leftOf(whereabouts_[person].heading());
        const double aside = dot(left, middle - inPlan(person));
        const bool closesUp = std::abs(aside) > familySlack && hasRoom &&
                              isInSight(site.sightBlockers, position, position + left * aside);
        directive.pull = static_cast<std::int8_t>(closesUp ? std::copysign(1, aside) : 0);
    }
}

} // namespace muster
