#include "core/crowd/wayfinding/wayfinder.h"

#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/navigation/sight.h"

namespace muster {
namespace {

/// A copy is made only once there is something to change.
routing::Knowledge& toChange(std::optional<routing::Knowledge>& news,
                             const routing::Knowledge& known) {
    return news ? *news : news.emplace(known);
}

/// A door's state is learnt with that of the flight that it shuts.
void setAsItIs(routing::Knowledge& knowledge, std::uint32_t index, const Site& site) {
    const Line& line = site.lines[index];
    knowledge.setShut(index, line.isShut);
    if (line.isTransition()) {
        knowledge.setShut(line.twin, line.isShut);
    }
}

} // namespace

void Wayfinder::lookAtDoors(std::uint32_t person, std::span<const std::uint32_t> lines,
                            std::optional<routing::Knowledge>& news) const {
    const routing::Knowledge& known = knowledgeOf(person);
    for (const std::uint32_t index : lines) {
        const Line& line = terrain_->site().lines[index];
        if (line.isShut != known.isShut(index) && sees(routeOf(person), line, *terrain_)) {
            setAsItIs(toChange(news, known), index, terrain_->site());
        }
    }
}

/// Along their way, and in a few other directions that change from thought to thought.
void Wayfinder::lookAtSmoke(std::uint32_t person, std::optional<routing::Knowledge>& news) const {
    const routing::Knowledge& known = knowledgeOf(person);
    const routing::Route& route = routeOf(person);
    const std::vector<float>& costs = terrain_->smoke().costs();
    const Box range = Box{route.spot, route.spot}.grown(farthestSight);
    if (std::ranges::none_of(terrain_->smoke().extents(), [&](const auto& extent) {
            return costs[extent.smokeArea] != known.smokeIn(extent.smokeArea) &&
                   extent.bounds.overlaps(range) && extent.surface == whereabouts_[person].surface;
        })) {
        return;
    }
    constexpr int glances = 4;
    constexpr double turnPerThought = 34.4;
    const Vec2 ahead = route.exists() ? route.way().direction : whereabouts_[person].heading();
    const std::uint32_t thought = step_ / wayfinding::stepsPerThought;
    std::vector<std::uint32_t> smokeAreas;
    for (int glance = 0; glance <= glances; ++glance) {
        const Vec2 way =
            glance == 0
                ? ahead
                : turned(ahead, unitAt(thought * turnPerThought + 360.0 * glance / glances));
        const double reach = sightAlong(terrain_->site().screens, route.spot, way, farthestSight);
        terrain_->smoke().addAreasAlong(
            route.cell, {route.spot, route.spot + way * std::max(0.0, reach - 0.01)}, smokeAreas);
    }
    for (const std::uint32_t smokeArea : smokeAreas) {
        if (costs[smokeArea] != known.smokeIn(smokeArea)) {
            toChange(news, known).setSmoke(smokeArea, costs[smokeArea]);
        }
    }
}

/// Only what is still true passes on, so that no rumour can go round for ever.
void Wayfinder::listenTo(std::uint32_t teller, std::uint32_t person,
                         std::optional<routing::Knowledge>& news) const {
    const routing::Knowledge& known = knowledgeOf(person);
    const routing::Knowledge& told = knowledgeOf(teller);
    if (routeOf(teller).tree == routeOf(person).tree || told == known ||
        distance(routeOf(teller).spot, routeOf(person).spot) > wayfinding::earshot ||
        !isInSight(terrain_->site().screens, routeOf(teller).spot, routeOf(person).spot)) {
        return;
    }
    for (const std::uint32_t line : timedLines_) {
        const bool isShut = terrain_->site().lines[line].isShut;
        if (told.isShut(line) == isShut && known.isShut(line) != isShut) {
            toChange(news, known).setShut(line, isShut);
        }
    }
    const std::vector<float>& costs = terrain_->smoke().costs();
    for (std::uint32_t smokeArea = 0; smokeArea < costs.size(); ++smokeArea) {
        const float heard = std::min(told.smokeIn(smokeArea), costs[smokeArea]);
        if (heard > (news ? *news : known).smokeIn(smokeArea)) {
            toChange(news, known).setSmoke(smokeArea, heard);
        }
    }
}

void Wayfinder::takeIn(std::uint32_t person, const routing::Knowledge& news) {
    Mind& mind = minds_[person];
    routing::Route& route = routeOf(person);
    const routing::Route before = route;
    const bool isOfDoors = news.shut != knowledgeOf(person).shut;
    const bool hasOwnExit = population_.initialStates[person].exit == route.tree->key().exit;
    if (mind.unfamiliarOccupant != none &&
        !std::ranges::includes(news.shut, knowledgeOf(person).shut)) {
        unfamiliar_[mind.unfamiliarOccupant].noteDoorOpened();
    }
    setTree(person, news, route.tree->key().exit);
    if (mind.state != State::OnTheWay || route.lastLeg || !route.exists() ||
        route.bestStart().node == none ||
        (!hasOwnExit && mind.head == person && mind.unfamiliarOccupant == none)) {
        findWay(person);
    } else {
        // They keep to their way, and to their place in its queue, unless another is now better.
        const routing::RouteSearch::Outlook outlook = outlookOf(person);
        const double time = routing::RouteSearch::timeOf(route, outlook);
        if (!search_.improve(route, outlook, time - wayfinding::savingAtTheStart) &&
            time == Box::far) {
            route.followTree();
        }
        noteNewRoute(person);
    }
    const bool hasTurned = before.exists() && landmarkOf(before, route) != Decision::noSubject;
    if (hasTurned || mind.state == State::LockedIn) {
        mind.newsEnds = static_cast<float>(time_ + wayfinding::lifeOfNews);
    }
    if (const std::optional<std::uint32_t> exit = exitOf(person);
        hasTurned && exit && mind.unfamiliarOccupant == none && mind.head == person) {
        decide(person, isOfDoors ? Reason::DoorsChanged : Reason::AvoidsSmoke, *exit);
    }
}

/// A way may thread a bit of clear air that their body does not fit, as beside a jamb. They would
/// step into the smoke and back out of it for ever.
void Wayfinder::braveSmokeIfBalked(std::uint32_t person) {
    constexpr double stride = 1.2, samePlace = 4, alone = 0.7;
    // In seconds, at the pace of clear air.
    constexpr double patience = 8, patienceInAQueue = 30, firstBravery = 4;
    Balk& balk = minds_[person].balk;
    const routing::Route& route = routeOf(person);
    const Whereabouts& where = whereabouts_[person];
    const Vec2 spot = where.position() - terrain_->site().surfaces[where.surface].offset;
    const double pace = std::min(1.0, 2.0 * minds_[person].speed) *
                        terrain_->smoke().paceIn(route.mesh().cells[route.cell].areaType);
    if (distance(balk.spot, spot) > stride || !route.exists() || time_ < balk.braveUntil) {
        balk.spot = spot;
        balk.since = static_cast<float>(time_);
    } else if (time_ > balk.since + (where.density > alone ? patienceInAQueue : patience) / pace) {
        const bool isAgain = distance(std::exchange(balk.lastBraved, spot), spot) < samePlace;
        balk.bravery = isAgain ? 2 * balk.bravery : static_cast<float>(firstBravery);
        balk.braveUntil = static_cast<float>(time_ + balk.bravery / pace);
    }
    if (route.tree->key().profile.shunsSmoke != (time_ >= balk.braveUntil)) {
        setTree(person, knowledgeOf(person), route.tree->key().exit);
        directives_.directives[person].lead.expire();
        if (route.lastLeg) {
            findWay(person);
        }
    }
}

void Wayfinder::learn() {
    const Site& site = terrain_->site();
    std::vector<std::uint32_t> timed;
    std::ranges::set_union(timedLines_, terrain_->shutLines(), std::back_inserter(timed));
    timedLines_ = std::move(timed);
    if (timedLines_.empty() && terrain_->smoke().isEmpty()) {
        return;
    }
    std::vector<std::vector<std::uint32_t>> linesBySurface(site.surfaces.size());
    for (const std::uint32_t line : timedLines_) {
        linesBySurface[site.lines[line].surface].push_back(line);
    }
    std::vector<std::uint32_t> tellers;
    std::vector<Box> earshots;
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        if (minds_[person].newsEnds > time_ && whereabouts_[person].isPresent) {
            tellers.push_back(person);
            const Vec2 spot = routeOf(person).spot;
            earshots.push_back(Box{spot, spot}.grown(wayfinding::earshot));
        }
    }
    const BoxGrid heard(std::move(earshots), 2 * wayfinding::earshot);
    // All hear what was known before this thought, so news travels no faster for anyone's number.
    std::vector<std::pair<std::uint32_t, routing::Knowledge>> learners;
    for (std::uint32_t person = 0; person < minds_.size(); ++person) {
        Mind& mind = minds_[person];
        const bool isDue = !whereabouts_[person].hasAppeared &&
                           population_.walkers[person].arrival.value_or(Box::far) < time_;
        if (mind.state == State::Trapped || mind.state == State::Dropped ||
            (!whereabouts_[person].isPresent && !isDue)) {
            continue;
        }
        if (isWalking(person) && !knowledgeOf(person).smoke.empty()) {
            braveSmokeIfBalked(person);
        }
        std::optional<routing::Knowledge> news;
        lookAtDoors(person, linesBySurface[whereabouts_[person].surface], news);
        lookAtSmoke(person, news);
        const Vec2 spot = routeOf(person).spot;
        for (const std::uint32_t teller :
             tellers.empty() ? std::vector<std::uint32_t>{} : heard.overlapping({spot, spot})) {
            listenTo(tellers[teller], person, news);
        }
        if ((mind.state != State::OnTheWay || refuges_.isSoughtBy(person)) &&
            time_ >= mind.nextTry) {
            mind.nextTry = static_cast<float>(time_ + wayfinding::retry);
            toChange(news, knowledgeOf(person)).shut = terrain_->shutLines();
        }
        if (news && *news != knowledgeOf(person)) {
            learners.emplace_back(person, std::move(*news));
        }
    }
    for (const auto& [person, news] : learners) {
        takeIn(person, news);
    }
}

} // namespace muster
