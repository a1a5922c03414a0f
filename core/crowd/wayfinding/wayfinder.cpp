#include "core/crowd/wayfinding/wayfinder.h"

#include "core/crowd/walking_model.h"
#include "core/crowd/wayfinding/wayfinding_model.h"

#include <ranges>

namespace muster {

Wayfinder::Wayfinder(const Scenario& scenario, const Population& population,
                     const routing::Terrain& terrain, const FlowMeters& meters,
                     std::shared_ptr<const routing::Places> places)
    : population_(population), terrain_(terrain), meters_(meters), seed_(scenario.settings.seed),
      places_(std::move(places)), minds_(population.walkers.size()), queues_(terrain.mesh()),
      merges_(minds_.size()) {
    // Everyone knows the doors that are shut from the start, and nobody the smoke.
    const routing::Knowledge atTheStart{terrain.shutLines()};
    directives_.routes.resize(minds_.size());
    directives_.isTwoWay.resize(terrain.mesh().bottlenecks.size());
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        add(person, atTheStart);
    }
    if (!unfamiliar_.empty()) {
        views_.emplace(terrain, *places_);
        footprints_.resize(places_->size());
    }
    think(0);
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        if (const routing::Route& route = routeOf(person); route.exists()) {
            const Vec2 way = route.way().direction;
            whereabouts_[person].headingX = static_cast<float>(way.x);
            whereabouts_[person].headingY = static_cast<float>(way.y);
        }
    }
    // Their first choice is recorded as their planned exit, and not as a decision.
    std::erase_if(decisions_,
                  [](const Decision& decision) { return decision.reason == Reason::QuickestWay; });
}

void Wayfinder::link(const routing::Terrain& terrain, const FlowMeters& meters) {
    terrain_.reset(terrain);
    meters_.reset(meters);
    if (views_) {
        views_->link(terrain);
    }
}

std::size_t Wayfinder::bytes() const {
    // What they keep on the heap, on average: an unfamiliar occupant's memories, and a cell's or a
    // node's entry in a search.
    constexpr std::size_t ofUnfamiliarOccupant = 1000, ofEntry = 64;
    const routing::NavMesh& mesh = terrain_->mesh();
    std::size_t sum =
        bytesOf(directives_.directives, directives_.routes, directives_.stairPaces, whereabouts_,
                minds_, unfamiliar_, footprints_) +
        queues_.bytes() + unfamiliar_.size() * ofUnfamiliarOccupant +
        ((views_ ? mesh.cells.size() + places_->size() : 0) + mesh.nodes.size() + inFile_.size()) *
            ofEntry;
    for (std::size_t person = 0; person < minds_.size(); ++person) {
        sum += bytesOf(directives_.routes[person].plan, minds_[person].leftQueues);
    }
    return sum;
}

void Wayfinder::add(std::uint32_t person, const routing::Knowledge& atTheStart) {
    const Walker& walker = population_.walkers[person];
    const InitialState& initial = population_.initialStates[person];
    const std::span<const Walker> family = population_.familyFrom(person - walker.placeInFamily);
    const auto slowest = [family](double Walker::* speed) {
        return std::ranges::min(family | std::views::transform(speed));
    };
    const double speed = slowest(&Walker::speed);
    directives_.directives.push_back(
        {static_cast<std::uint32_t>(std::ceil(walker.premovement / walking::stepTime - 1e-6)),
         static_cast<float>(speed),
         static_cast<float>(walker.radius),
         static_cast<float>(walker.acceleration),
         {},
         initial.profile.isRestricted()});
    directives_.stairPaces.push_back({static_cast<float>(slowest(&Walker::speedDown) / speed),
                                      static_cast<float>(slowest(&Walker::speedUp) / speed)});
    const Vec2 heading = unitAt(360 * Dice(seed_, person).share(Dice::Whim));
    whereabouts_.push_back({static_cast<float>(initial.position.x),
                            static_cast<float>(initial.position.y), static_cast<float>(heading.x),
                            static_cast<float>(heading.y), initial.surface, !walker.arrival});
    Mind& mind = minds_[person];
    mind.head = person;
    mind.speed = static_cast<float>(speed);
    mind.hasAppeared = !walker.arrival;
    if (walker.isUnfamiliar) {
        mind.unfamiliarOccupant = static_cast<std::uint32_t>(unfamiliar_.size());
        unfamiliar_.emplace_back(seed_, person);
    }
    if (walker.placeInFamily == 0 && family.size() > 1) {
        families_.emplace_back(person, family.size());
    }
    setTree(person, atTheStart, initial.exit);
    routeOf(person).startAt(initial.position);
    routeOf(person).load = loadOf(walker);
    if (walker.trapped) {
        setState(person, State::Trapped);
    } else {
        findWay(person);
    }
}

/// It counts those who set off before the next thought.
bool Wayfinder::isWalking(std::uint32_t person) const {
    return whereabouts_[person].isPresent && minds_[person].state == State::OnTheWay &&
           directives_.directives[person].firstStep <= step_ + wayfinding::stepsPerThought;
}

std::uint32_t Wayfinder::exitLineOf(std::uint32_t person) const {
    const routing::Route& route = routeOf(person);
    const std::uint32_t portal = route.exit();
    if (portal == none) {
        return none;
    }
    // Of a double door, the leaf that they were told of, or else the nearer.
    return std::ranges::min(
        route.mesh().bottleneckOf(route.mesh().portals[portal]).lines, {}, [&](std::uint32_t line) {
            return line == route.tree->key().exit
                       ? -1
                       : terrain_->site().lines[line].ends.distanceTo(route.spot);
        });
}

std::optional<std::uint32_t> Wayfinder::exitOf(std::uint32_t person) const {
    const std::uint32_t line = exitLineOf(person);
    return line != none ? std::optional(terrain_->site().lines[line].element) : std::nullopt;
}

void Wayfinder::decide(std::uint32_t person, Reason reason, std::uint32_t subject) {
    Mind& mind = minds_[person];
    if (std::pair(std::exchange(mind.reason, reason), std::exchange(mind.subject, subject)) !=
        std::pair(reason, subject)) {
        decisions_.push_back({time_, person, reason, subject});
    }
}

void Wayfinder::setState(std::uint32_t person, State state) {
    --counts_[static_cast<std::size_t>(std::exchange(minds_[person].state, state))];
    ++counts_[static_cast<std::size_t>(state)];
    if (state != State::OnTheWay) {
        routeOf(person).clear();
        noteNewRoute(person);
    }
}

void Wayfinder::noteNewRoute(std::uint32_t person) {
    directives_.directives[person].lead.expire();
    minds_[person].leastCost = std::numeric_limits<float>::infinity();
}

void Wayfinder::noteSignTurned(std::uint32_t sign) {
    if (views_) {
        views_.emplace(*terrain_, *places_);
    }
    for (UnfamiliarOccupant& unfamiliarOccupant : unfamiliar_) {
        unfamiliarOccupant.noteSignTurned(sign);
    }
}

void Wayfinder::setTree(std::uint32_t person, const routing::Knowledge& knowledge,
                        std::uint32_t exit) {
    routing::Profile profile = population_.initialStates[person].profile;
    profile.shunsSmoke = time_ >= minds_[person].balk.braveUntil;
    routeOf(person).tree = terrain_->tree({profile, knowledge, exit});
}

bool Wayfinder::isPlugged(const routing::Route& route,
                          const std::function<void(routing::Route&)>& plan) const {
    // Going round any body costs less than this, and pushing through one more.
    constexpr double pushingThrough = 80;
    if (!terrain_->hasBodies() || !route.exists()) {
        return false;
    }
    routing::RouteTree::Key key = route.tree->key();
    key.profile.shunsBodies = false;
    routing::Route heedless = route;
    heedless.tree = terrain_->tree(key);
    plan(heedless);
    return route.remainingCost() > heedless.remainingCost() + pushingThrough;
}

bool Wayfinder::makeFor(std::uint32_t person, std::uint32_t exit) {
    routing::Route& route = routeOf(person);
    if (route.tree->key().exit != exit) {
        setTree(person, knowledgeOf(person), exit);
    }
    route.followTree();
    minds_[person].destination = none;
    minds_[person].hasChosen = false;
    minds_[person].nextLook = 0;
    noteNewRoute(person);
    // If every exit is plugged, they push.
    return route.exists() && (exit == none || !isPlugged(route, &routing::Route::followTree));
}

void Wayfinder::findWay(std::uint32_t person) {
    Mind& mind = minds_[person];
    const InitialState& initial = population_.initialStates[person];
    const bool wasWaiting = mind.state != State::OnTheWay || refuges_.isSoughtBy(person);
    if ((initial.exit != none && makeFor(person, initial.exit)) || makeFor(person, none)) {
        refuges_.leave(person);
        directives_.directives[person].speed = mind.speed;
        setState(person, State::OnTheWay);
        if (mind.unfamiliarOccupant != none) {
            // All that they know is that there is a way.
            routeOf(person).clear();
        } else if (wasWaiting) {
            decide(person, Reason::DoorsChanged, exitOf(person).value_or(Decision::noSubject));
        }
        return;
    }
    if (mind.state == State::InRefuge) {
        return;
    }
    mind.nextTry = static_cast<float>(time_ + wayfinding::retry);
    if (initial.profile.steps == routing::Profile::Steps::Cannot &&
        refuges_.seek(person, routeOf(person), terrain_->site(), search_)) {
        directives_.directives[person].speed = mind.speed;
        setState(person, State::OnTheWay);
        decide(person, Reason::ToRefuge);
        return;
    }
    setState(person, State::LockedIn);
    const std::optional<std::uint32_t> full = refuges_.lastFullFor(person);
    decide(person, full ? Reason::RefugeFull : Reason::NoWayOut,
           full ? terrain_->site().refuges[*full].element : Decision::noSubject);
}

void Wayfinder::checkRoutes() {
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        Mind& mind = minds_[person];
        const Whereabouts& where = whereabouts_[person];
        const bool isNew = where.hasAppeared && !std::exchange(mind.hasAppeared, true);
        if (mind.state == State::Trapped || mind.state == State::Dropped) {
            continue;
        }
        if (where.hasAppeared && !where.isPresent) {
            if (mind.state != State::OnTheWay) {
                setState(person, State::OnTheWay);
            }
            continue;
        }
        const Lead& lead = directives_.directives[person].lead;
        const bool isLost = mind.state == State::OnTheWay && where.isPresent &&
                            mind.unfamiliarOccupant == none && lead.direction() == Vec2{} &&
                            !routeOf(person).exists();
        // A door that shuts on someone may put them on its other side.
        const bool isFreed =
            mind.state == State::LockedIn && routeOf(person).bestStart().node != none;
        if (isLost || isFreed ||
            (isNew && (mind.unfamiliarOccupant != none || !routeOf(person).exists()))) {
            findWay(person);
        }
    }
}

bool Wayfinder::isAmongThoseWhoLeave(std::uint32_t person) const {
    return std::ranges::any_of(
        std::views::iota(0U, static_cast<std::uint32_t>(minds_.size())), [&](std::uint32_t other) {
            return isWalking(other) && !refuges_.isSoughtBy(other) &&
                   distance(whereabouts_[other].position(), whereabouts_[person].position()) <
                       body::awareness;
        });
}

void Wayfinder::guideToRefuges() {
    for (const std::uint32_t person : refuges_.seekers()) {
        if (minds_[person].state == State::InRefuge &&
            refuges_.isCrowdedOut(person, whereabouts_[person].position(), terrain_->site())) {
            setState(person, State::OnTheWay);
            findWay(person);
        }
        if (!isWalking(person)) {
            continue;
        }
        Directive& directive = directives_.directives[person];
        if (refuges_.isAboutToGiveUp(person, time_) && isAmongThoseWhoLeave(person)) {
            refuges_.waitOn(person, time_);
        }
        const auto [result, refuge] =
            refuges_.approach(person, directive, minds_[person].speed, routeOf(person), time_,
                              terrain_->site(), search_);
        if (result == Refuges::Result::Arrived) {
            setState(person, State::InRefuge);
            decide(person, Reason::InRefuge, terrain_->site().refuges[refuge].element);
        } else if (result == Refuges::Result::Full) {
            decide(person, Reason::RefugeFull, terrain_->site().refuges[refuge].element);
            findWay(person);
        } else if (result == Refuges::Result::Claimed) {
            noteNewRoute(person);
        }
    }
}

bool Wayfinder::thinksAt(std::uint32_t step) const {
    const bool hasOnlyQueues =
        directives_.mayCoast && terrain_->shutLines().empty() && terrain_->smoke().isEmpty();
    return step %
               (hasOnlyQueues ? wayfinding::stepsPerLookAtQueues : wayfinding::stepsPerThought) ==
           0;
}

void Wayfinder::think(std::uint32_t step) {
    step_ = step;
    time_ = step * walking::stepTime;
    learn();
    directives_.mayCoast = timedLines_.empty() && terrain_->mesh().areas.empty() &&
                           unfamiliar_.empty() && families_.empty() &&
                           terrain_->site().refuges.empty() &&
                           terrain_->site().surfaces.size() == 1;
    checkRoutes();
    guideToRefuges();
    if (!unfamiliar_.empty()) {
        leaveFootprints();
        for (std::uint32_t person = 0; person < minds_.size(); ++person) {
            if (minds_[person].unfamiliarOccupant != none && minds_[person].head == person &&
                isWalking(person)) {
                guideUnfamiliarOccupant(person);
            }
        }
    }
    if (step % wayfinding::stepsPerLookAtQueues == 0) {
        weighQueues();
    }
    for (const auto& [first, size] : families_) {
        keepFamilyTogether(first, size);
    }
    if (terrain_->site().surfaces.size() > 1) {
        merges_.regulate(directives_, terrain_->site(),
                         [this](std::uint32_t person) { return isWalking(person); });
    }
}

void Wayfinder::startAfresh() {
    queues_ = Queues(terrain_->mesh());
    directives_.isTwoWay.assign(terrain_->mesh().bottlenecks.size(), false);
    merges_.forget();
    if (views_) {
        views_.emplace(*terrain_, *places_);
    }
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        routing::Route& route = routeOf(person);
        Mind& mind = minds_[person];
        const float leastCost = mind.leastCost;
        const std::uint32_t exit = exitLineOf(person);
        setTree(person, routing::Knowledge(knowledgeOf(person)), route.tree->key().exit);
        route.startAt(route.spot);
        mind.leftQueues.clear();
        if (mind.state == State::OnTheWay &&
            (whereabouts_[person].isPresent || !mind.hasAppeared)) {
            findWay(person);
            if (mind.unfamiliarOccupant == none && exitLineOf(person) != exit && exitOf(person)) {
                decide(person, Reason::QuickestWay, *exitOf(person));
            }
        }
        // A loose body that is pushed to and fro must not pass for progress.
        mind.leastCost = exitLineOf(person) == exit ? leastCost : mind.leastCost;
    }
}

bool Wayfinder::takeProgress() {
    constexpr double headway = 0.3;
    bool hasProgressed = false;
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        float& least = minds_[person].leastCost;
        if (const double cost = isWalking(person) ? routeOf(person).remainingCost() : Box::far;
            cost < least - headway) {
            least = static_cast<float>(cost);
            hasProgressed = true;
        }
    }
    return hasProgressed;
}

} // namespace muster
