#include "core/crowd/wayfinding/wayfinder.h"

#include "core/crowd/walking_model.h"
#include "core/crowd/wayfinding/wayfinding_model.h"

namespace muster {
namespace {

/// Those of a route that are near enough to reckon with.
std::vector<std::uint32_t> bottlenecksOn(const routing::Route& route) {
    std::vector<std::uint32_t> ahead;
    route.forEachNode([&](std::uint32_t node, double cost) {
        ahead.push_back(route.mesh().portalOf(node).bottleneck);
        return !routing::isBeyondReckoning(route, node, cost);
    });
    return ahead;
}

/// Its bottleneck. The queues before it are mostly its own tail.
std::uint32_t lastLongQueueOn(const routing::Route& route,
                              const routing::RouteSearch::Outlook& outlook) {
    std::uint32_t bottleneck = routing::none;
    double longest = 0;
    route.forEachNode([&](std::uint32_t node, double cost) {
        if (const double turn = outlook.turnAt(node, cost); turn > longest / 2) {
            longest = std::max(longest, turn);
            bottleneck = route.mesh().portalOf(node).bottleneck;
        }
        return !routing::isBeyondReckoning(route, node, cost);
    });
    return bottleneck;
}

} // namespace

/// They count the queues of their own region, those in sight, and those that they have left.
routing::RouteSearch::Outlook Wayfinder::outlookOf(std::uint32_t person) {
    const routing::Route& route = routeOf(person);
    const double speed =
        minds_[person].speed * terrain_->smoke().paceIn(route.mesh().cells[route.cell].areaType);
    const auto turnAt = [this, person, speed, &route,
                         own = bottlenecksOn(route)](std::uint32_t node, double cost) {
        const routing::Portal& portal = route.mesh().portalOf(node);
        const double metres = route.metresTo(node, cost);
        const bool isOwn = std::ranges::count(own, portal.bottleneck) > 0;
        const double wait =
            queues_.waitAt(portal, metres + (isOwn ? 0 : wayfinding::depthOfAQueue));
        if (wait * speed <= metres) {
            return 0.0;
        }
        const Vec2 head = portal.ends.at(0.5) - portal.normal() * body::radius;
        if (portal.from == route.region() ||
            (distance(route.spot, head) < wayfinding::sightOfQueues &&
             sees(route, head, *terrain_))) {
            // To someone in smoke, a wait in clear air counts for little.
            const routing::Cell& cell = route.mesh().cells[route.mesh().nodes[node].cell];
            return wait * std::min(1.0, route.tree->weightOf(cell.areaType) / route.costPerMetre());
        }
        const std::vector<Memory>& left = minds_[person].leftQueues;
        const auto memory = std::ranges::find(left, portal.bottleneck, &Memory::bottleneck);
        return memory != left.end() ? memory->turn - time_ : 0.0;
    };
    return {speed * route.costPerMetre(), turnAt, !minds_[person].leftQueues.empty()};
}

std::uint32_t Wayfinder::landmarkOf(const routing::Route& route,
                                    const routing::Route& unlike) const {
    const auto forEachLine = [](const routing::Route& each, const auto& visit) {
        each.forEachNode([&](std::uint32_t node, double /*cost*/) {
            const std::uint32_t line = each.mesh().bottleneckOf(each.mesh().portalOf(node)).line();
            return line == none || visit(line);
        });
    };
    std::vector<std::uint32_t> shared;
    forEachLine(unlike, [&shared](std::uint32_t line) {
        shared.push_back(line);
        return true;
    });
    std::uint32_t element = Decision::noSubject;
    forEachLine(route, [&](std::uint32_t line) {
        const bool isShared = std::ranges::count(shared, line) > 0;
        element = isShared ? element : terrain_->site().lines[line].element;
        return isShared;
    });
    return element;
}

/// In single file, only the last in line can turn round.
bool Wayfinder::isHemmedIn(std::uint32_t person, const routing::Route& other) const {
    constexpr double closeBehind = 2.5;
    const routing::Route& route = routeOf(person);
    const Vec2 back = other.way().direction;
    if (dot(route.way().direction, back) > -0.5) {
        return false;
    }
    const std::uint32_t portal = route.mesh().nodes[route.target].portal;
    const auto [first, last] = inFile_.equal_range(portal);
    return std::any_of(first, last, [&](const auto& entry) {
        const routing::Route& behind = routeOf(entry.second);
        const Vec2 offset = behind.spot - route.spot;
        return minds_[entry.second].head != person && behind.target != none &&
               route.mesh().nodes[behind.target].portal == portal && dot(offset, back) > 0 &&
               length(offset) < closeBehind;
    });
}

/// Among many desks, a search spends itself on the countless ways to the same queue; and from a far
/// stair, the tree may lead straight back to it. Then they try the quickest way that avoids that
/// queue, and those that it meets in turn.
std::optional<double> Wayfinder::improve(routing::Route& route,
                                         const routing::RouteSearch::Outlook& outlook,
                                         double limit) {
    constexpr std::size_t mostAvoided = 4;
    std::optional<double> best = search_.improve(route, outlook, limit);
    if (!search_.mayHaveMissed()) {
        return best;
    }
    routing::RouteTree::Key key = route.tree->key();
    routing::Route around = route;
    around.followTree();
    while (around.exists() && key.avoided.size() < mostAvoided) {
        const std::uint32_t queue = lastLongQueueOn(around, outlook);
        if (queue == none) {
            break;
        }
        key.avoided.insert(std::ranges::lower_bound(key.avoided, queue), queue);
        around.tree = terrain_->tree(key);
        around.followTree();
        if (const double time = routing::RouteSearch::timeOf(around, outlook);
            time < best.value_or(limit)) {
            best = time;
            std::vector<std::uint32_t> nodes;
            around.forEachNode([&nodes](std::uint32_t node, double /*cost*/) {
                nodes.push_back(node);
                return true;
            });
            route.followPlan({nodes.rbegin(), nodes.rend()});
        }
    }
    return best;
}

std::optional<std::pair<routing::Route, double>> Wayfinder::betterRouteFor(std::uint32_t person) {
    using namespace wayfinding;
    Mind& mind = minds_[person];
    const routing::Route& route = routeOf(person);
    const routing::RouteSearch::Outlook outlook = outlookOf(person);
    const double time = routing::RouteSearch::timeOf(route, outlook);
    const double wait = time < Box::far ? time - route.remainingCost() / outlook.speed : 0;
    constexpr double looksPerWait = 8, longestPause = 30;
    mind.nextLook = static_cast<float>(time_ + std::min(wait / looksPerWait, longestPause));
    const double temper = 0.7 + 0.6 * Dice(seed_, person).share(Dice::Patience);
    const double margin =
        !mind.hasChosen ? savingAtTheStart + shareOfWaitToSave / 4 * wait
                        : temper * std::pow(reluctancePerChange, mind.changes) *
                              (leastSaving + shareOfWaitToSave * wait +
                               savingPerDensity * std::max(0.0F, whereabouts_[person].density - 1));
    // With no wait, the tree's way is the best that there is, and they may have left it for one.
    if (wait < margin && route.bestStart().cost / outlook.speed > time - margin) {
        return std::nullopt;
    }
    std::vector exits{route.tree->key().exit};
    if (mind.unfamiliarOccupant != none && exits.front() != none && locate(person)) {
        std::ranges::copy_if(unfamiliar_[mind.unfamiliarOccupant].knownExits(situationOf(person)),
                             std::back_inserter(exits),
                             [own = exits.front()](std::uint32_t exit) { return exit != own; });
    }
    std::optional<std::pair<routing::Route, double>> best;
    for (const std::uint32_t exit : exits) {
        routing::Route trial = route;
        double limit = time - margin - (best ? best->second : 0);
        if (exit != exits.front()) {
            trial.tree = terrain_->tree({route.tree->key().profile, knowledgeOf(person), exit});
            // An unfamiliar occupant has a liking for their exit, and gives it up only for its
            // queue.
            const double detour = (trial.bestStart().cost - route.remainingCost()) / outlook.speed;
            limit += std::min(0.0, detour) - (mind.hasChosen ? 0 : 2 * leastSaving);
        }
        if (const std::optional<double> quicker = improve(trial, outlook, limit)) {
            best = {std::move(trial), time - margin - *quicker};
        }
    }
    return best;
}

void Wayfinder::changeRoute(std::uint32_t person, routing::Route route) {
    Mind& mind = minds_[person];
    const routing::RouteSearch::Outlook outlook = outlookOf(person);
    const std::vector<std::uint32_t> kept = bottlenecksOn(route);
    bool leavesAQueue = false;
    routeOf(person).forEachNode([&](std::uint32_t node, double cost) {
        const std::uint32_t bottleneck = route.mesh().portalOf(node).bottleneck;
        const double turn = outlook.turnAt(node, cost);
        if (turn > 0 && std::ranges::count(kept, bottleneck) == 0) {
            std::erase_if(mind.leftQueues, [&](const Memory& memory) {
                return memory.bottleneck == bottleneck || memory.turn < time_;
            });
            mind.leftQueues.push_back({bottleneck, static_cast<float>(time_ + turn)});
            leavesAQueue = true;
        }
        return !routing::isBeyondReckoning(routeOf(person), node, cost);
    });
    const std::uint32_t landmark = landmarkOf(route, routeOf(person));
    const std::uint32_t exit = route.tree->key().exit;
    if (mind.unfamiliarOccupant != none && exit != routeOf(person).tree->key().exit) {
        unfamiliar_[mind.unfamiliarOccupant].makeFor(exit, situationOf(person));
    }
    queues_.change(routeOf(person), -1);
    queues_.change(routeOf(person) = std::move(route), 1);
    noteNewRoute(person);
    if (mind.hasChosen) {
        mind.changes = static_cast<std::uint8_t>(std::min(mind.changes + 1, 100));
        mind.nextLook = static_cast<float>(time_ + wayfinding::commitment);
    }
    if (landmark != Decision::noSubject && mind.hasChosen && leavesAQueue) {
        decide(person, Reason::ShorterQueue, landmark);
    } else if (landmark != Decision::noSubject && mind.unfamiliarOccupant == none) {
        decide(person, Reason::QuickestWay, exitOf(person).value_or(Decision::noSubject));
    }
    for (std::uint32_t member = person + 1;
         member < minds_.size() && population_.walkers[member].placeInFamily > 0; ++member) {
        if (isWalking(member) && minds_[member].head == person) {
            queues_.change(routeOf(member), -1);
            followHead(member);
            queues_.change(routeOf(member), 1);
        }
    }
}

void Wayfinder::weighQueues() {
    constexpr double singleFile = 0.4;
    std::vector<std::uint32_t> choosers;
    queues_.clear();
    inFile_.clear();
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        const routing::Route& route = routeOf(person);
        if (!isWalking(person) || route.target == none) {
            continue;
        }
        queues_.join(route);
        const routing::Portal& portal = route.mesh().portalOf(route.target);
        if (route.mesh().bottleneckOf(portal).gap < 2 * singleFile &&
            terrain_->site().walls.clearanceAt(route.spot) < singleFile) {
            inFile_.emplace(route.mesh().nodes[route.target].portal, person);
        }
        if (minds_[person].nextLook <= time_ && minds_[person].head == person && !route.lastLeg &&
            route.tree->key().profile.shunsSmoke &&
            !terrain_->site().surfaces[whereabouts_[person].surface].slope) {
            choosers.push_back(person);
        }
    }
    queues_.close(*meters_, wayfinding::stepsPerLookAtQueues * walking::stepTime);
    for (std::uint32_t index = 0; index < directives_.isTwoWay.size(); ++index) {
        constexpr double twoAbreast = 1;
        const routing::Bottleneck& bottleneck = terrain_->mesh().bottlenecks[index];
        directives_.isTwoWay[index] =
            bottleneck.gap >= twoAbreast && queues_.isTwoWay(index) &&
            (bottleneck.lines.empty() || !terrain_->site().lines[bottleneck.line()].isExit());
    }
    // Those who gain most go first, and the rest then see where they have gone.
    std::vector<std::pair<double, std::uint32_t>> gains;
    for (const std::uint32_t person : choosers) {
        if (const auto better = betterRouteFor(person)) {
            gains.emplace_back(-better->second, person);
        }
    }
    std::ranges::sort(gains);
    for (const auto& [gain, person] : gains) {
        if (auto better = betterRouteFor(person); better && !isHemmedIn(person, better->first)) {
            changeRoute(person, std::move(better->first));
        }
    }
    for (const std::uint32_t person : choosers) {
        minds_[person].hasChosen = true;
    }
}

} // namespace muster
