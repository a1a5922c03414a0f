#include "core/crowd/wayfinding/wayfinder.h"

#include "core/crowd/wayfinding/wayfinding_model.h"

namespace muster {
namespace {

/// Whether the way to a spot is far longer than it looks, as when a door before it has been locked.
bool isRoundabout(const routing::Route& route, Vec2 goal, const Site& site) {
    constexpr double slack = 25, mostWinding = 2;
    const routing::NavMesh& mesh = route.mesh();
    const Surface& from = site.surfaces[mesh.regions[route.region()].surface];
    const Surface& to = site.surfaces[site.surfaceAt(goal)];
    Points way{route.spot - from.offset};
    int transitions = 0;
    route.forEachNode([&](std::uint32_t node, double /*cost*/) {
        const routing::Portal& portal = mesh.portalOf(node);
        way.push_back(mesh.nodes[node].position -
                      site.surfaces[mesh.regions[portal.from].surface].offset);
        transitions += mesh.changesSurface(portal) ? 1 : 0;
        return true;
    });
    way.push_back(goal - to.offset);
    return transitions > 2 * (std::abs(to.level - from.level) + 1) ||
           polylineLength(way) > slack + mostWinding * distance(way.front(), way.back());
}

} // namespace

/// False in a nook with no place near it.
bool Wayfinder::locate(std::uint32_t person) {
    constexpr double stride = 0.7;
    Mind& mind = minds_[person];
    const routing::Route& route = routeOf(person);
    if (squaredLength(route.spot - mind.placedAt) > stride * stride) {
        mind.placedAt = route.spot;
        const std::uint32_t found = places_->at(route.spot);
        mind.place = found != none ? found : mind.place;
    }
    return mind.place != none &&
           (*places_)[mind.place].surface == route.mesh().regions[route.region()].surface;
}

UnfamiliarOccupant::Situation Wayfinder::situationOf(std::uint32_t person) {
    return {*terrain_,
            *views_,
            routeOf(person),
            [this, person](std::uint32_t place) { return intentIn(place, person); },
            [this, person](std::uint32_t line) { return timeToTransition(person, line); },
            decisions_,
            time_,
            whereabouts_[person].heading(),
            minds_[person].place,
            population_.initialStates[person].entrance};
}

double Wayfinder::timeToTransition(std::uint32_t person, std::uint32_t line) const {
    const routing::Route& route = routeOf(person);
    const double metres = terrain_->site().lines[line].ends.distanceTo(route.spot);
    const routing::Portal* portal = views_->portalAt(line);
    if (portal == nullptr) {
        return metres / minds_[person].speed;
    }
    const bool isOwn = route.target != none && &route.mesh().portalOf(route.target) == portal;
    return std::max(metres / minds_[person].speed,
                    queues_.waitAt(*portal, metres + (isOwn ? 0 : wayfinding::depthOfAQueue)));
}

std::optional<UnfamiliarOccupant::Intent> Wayfinder::intentIn(std::uint32_t place,
                                                              std::uint32_t viewer) const {
    constexpr double freshness = 1.5, someWayOn = 8;
    const auto [time, person] = footprints_[place];
    if (time_ - time > freshness || person == viewer || !isWalking(person)) {
        return std::nullopt;
    }
    const routing::Route& route = routeOf(person);
    if (route.lastLeg && minds_[person].unfamiliarOccupant != none) {
        UnfamiliarOccupant::Intent intent = unfamiliar_[minds_[person].unfamiliarOccupant].intent();
        intent.since = intent.reason == Reason::FollowsOthers ? intent.since : time_;
        return intent.reason != Reason::Explores && intent.reason != Reason::TurnsBack
                   ? std::optional(intent)
                   : std::nullopt;
    }
    if (route.target == none || route.lastLeg) {
        return std::nullopt;
    }
    // Just beyond a portal some way on, or just before their exit.
    Vec2 ahead;
    route.forEachNode([&](std::uint32_t node, double metres) {
        const routing::NavMesh& mesh = route.mesh();
        const std::uint32_t before = mesh.portalOf(node).isExit() ? node : mesh.nodes[node].twin;
        ahead = mesh.nodes[before].position - mesh.portalOf(before).normal() * body::wallRadius;
        return metres < someWayOn;
    });
    return UnfamiliarOccupant::Intent{
        .destination = places_->at(ahead), .exit = exitLineOf(person), .since = time_};
}

void Wayfinder::leaveFootprints() {
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        const Mind& mind = minds_[person];
        const bool hasPurpose = mind.reason != Reason::Explores && mind.reason != Reason::TurnsBack;
        if (isWalking(person) && mind.head == person && hasPurpose && routeOf(person).exists() &&
            !directives_.directives[person].isRestricted && locate(person)) {
            // Someone who has a reason of their own counts before someone who only follows.
            Footprint& print = footprints_[mind.place];
            if (print.time < static_cast<float>(time_) || mind.reason != Reason::FollowsOthers) {
                print = {static_cast<float>(time_), person};
            }
        }
    }
}

bool Wayfinder::makeForPlace(std::uint32_t person, std::uint32_t place) {
    routing::Route& route = routeOf(person);
    if (minds_[person].destination == place && route.exists()) {
        return true;
    }
    if (route.tree->key().exit != none) {
        setTree(person, knowledgeOf(person), none);
    }
    route.clear();
    minds_[person].destination = place;
    noteNewRoute(person);
    const auto plan = [&](routing::Route& each) {
        return search_.toPoint(each, std::array{(*places_)[place].position});
    };
    return plan(route) && !isPlugged(route, plan);
}

void Wayfinder::guideUnfamiliarOccupant(std::uint32_t person) {
    Mind& mind = minds_[person];
    UnfamiliarOccupant& unfamiliarOccupant = unfamiliar_[mind.unfamiliarOccupant];
    const routing::Route& route = routeOf(person);
    const auto isUnderWayTo = [&route](std::uint32_t exit) {
        return route.target != none && !route.lastLeg && route.tree->key().exit == exit;
    };
    // Whoever has an exit in view looks out for a nearer one only now and then.
    if (unfamiliarOccupant.intent().reason == Reason::SawExit &&
        isUnderWayTo(unfamiliarOccupant.intent().exit) &&
        (step_ / wayfinding::stepsPerThought + person) % wayfinding::thoughtsPerLookAtQueues != 0) {
        return;
    }
    if (!locate(person)) {
        // They grope their way out of the nook.
        if (!route.exists() && !makeFor(person, none)) {
            findWay(person);
        }
        return;
    }
    // Each failure rules something out, and the next thought goes on from there.
    constexpr int mostTries = 3;
    for (int tries = 0; tries < mostTries && mind.state == State::OnTheWay; ++tries) {
        const UnfamiliarOccupant::Intent intent = unfamiliarOccupant.think(situationOf(person));
        // Those who think after them see which queue they have gone to.
        const bool changesQueue = intent.reason == Reason::SawStair && intent.since == time_;
        if (changesQueue) {
            queues_.change(route, -1);
        }
        const bool isNew = mind.destination != intent.destination || !route.exists();
        const bool isSearching =
            intent.reason == Reason::Explores || intent.reason == Reason::TurnsBack;
        if (intent.destination != none
                ? makeForPlace(person, intent.destination) &&
                      !(isNew && !isSearching &&
                        isRoundabout(route, (*places_)[intent.destination].position,
                                     terrain_->site()))
                : isUnderWayTo(intent.exit) || makeFor(person, intent.exit)) {
            if (changesQueue) {
                queues_.change(route, 1);
            }
            if (mind.reason != Reason::ShorterQueue || intent.exit == none ||
                intent.since == time_) {
                decide(person, intent.reason, intent.subject);
            }
            return;
        }
        unfamiliarOccupant.giveUp();
        findWay(person);
    }
}

} // namespace muster
