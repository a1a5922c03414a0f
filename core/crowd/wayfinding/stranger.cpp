#include "core/crowd/wayfinding/stranger.h"

#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/navigation/sight.h"

namespace muster {

using namespace wayfinding;

namespace {

Vec2 wayTo(std::uint32_t place, const Stranger::Moment& now) {
    return now.graph.places()[place].inPlan - now.graph.places()[now.place].inPlan;
}

} // namespace

const Stranger::Intent& Stranger::think(const Moment& now) {
    lookAround(now);
    if (intent_.reason == Reason::QuickestWay ||
        (intent_.exit != none && !now.terrain.site.lines[intent_.exit].isShut)) {
        return intent_;
    }
    if (std::ranges::any_of(exitsInSight(now),
                            [&](std::uint32_t exit) { return makeFor(exit, now); })) {
        return intent_;
    }
    readSigns(now);
    const bool isDone = intent_.exit != none ||
                        (intent_.reason == Reason::Entrance ? !now.entrance : hasArrived(now));
    const bool isSearching =
        intent_.reason == Reason::Explores || intent_.reason == Reason::TurnsBack;
    const bool isFree = isDone || isSearching || intent_.reason == Reason::Entrance;
    const bool trustsEntrance = now.entrance && now.time >= hopeEnds_;
    if (followSign(now, isFree) || (!trustsEntrance && takeStair(now, isFree)) ||
        (isFree && followOthers(now)) || !isFree) {
        hopeEnds_ = intent_.reason != Reason::FollowsOthers ? now.time + hope : hopeEnds_;
    } else if (trustsEntrance) {
        intent_ = {Reason::Entrance, now.terrain.site.lines[*now.entrance].element, none, none,
                   now.time};
    } else if (constexpr double longestWhim = 4;
               isDone || (hasSeen(intent_.destination) && now.time > intent_.since + longestWhim) ||
               (hasSeen(intent_.destination) &&
                length(wayTo(intent_.destination, now)) < reachOfFollowing)) {
        explore(now);
    }
    return intent_;
}

bool Stranger::hasSeen(std::uint32_t place) const {
    const auto word = seen_.find(place / 64);
    return word != seen_.end() && (word->second >> place % 64 & 1) != 0;
}

bool Stranger::hasArrived(const Moment& now) const {
    constexpr double closeEnough = 1.2;
    return intent_.destination == none || intent_.destination == now.place ||
           (!now.graph.places()[intent_.destination].bordersOnExit &&
            distance(now.graph.positionOf(intent_.destination), now.position) < closeEnough &&
            isInSight(now.terrain.site.sightBlockers, now.position,
                      now.graph.positionOf(intent_.destination)));
}

void Stranger::lookAround(const Moment& now) {
    const auto mark = [this](std::uint32_t place) {
        seen_[place / 64] |= std::uint64_t{1} << place % 64;
    };
    if (intent_.destination != none && hasArrived(now)) {
        mark(intent_.destination);
    }
    if (std::exchange(lastPlace_, now.place) == now.place) {
        return;
    }
    mark(now.place);
    const Views::View& view = now.views.from(now.place);
    const double visibility = now.terrain.smoke.visibilityAt(now.graph.places()[now.place].cell);
    if (visibility > farthestSight - 1) {
        for (const auto& [word, places] : view.sight->seen) {
            seen_[word] |= places;
        }
    }
    for (const std::uint32_t place : view.sight->near) {
        if (length(wayTo(place, now)) <= visibility && !now.graph.places()[place].bordersOnExit) {
            mark(place);
        }
    }
}

std::vector<std::uint32_t> Stranger::exitsInSight(const Moment& now) const {
    const std::vector<Line>& lines = now.terrain.site.lines;
    std::vector<std::uint32_t> exits;
    std::ranges::copy_if(now.views.from(now.place).exits, std::back_inserter(exits),
                         [&](std::uint32_t exit) {
                             return std::ranges::count(hopeless_, exit) == 0 &&
                                    now.views.shows(now.position, lines[exit]);
                         });
    std::ranges::stable_sort(
        exits, {}, [&](std::uint32_t exit) { return lines[exit].ends.distanceTo(now.position); });
    return exits;
}

bool Stranger::makeFor(std::uint32_t exit, const Moment& now) {
    const Line& line = now.terrain.site.lines[exit];
    const Vec2 offset = now.terrain.site.sheets[line.sheet].offset;
    const GraphSearch::Path path = now.search.find(
        now.place, {[&](std::uint32_t place, double /*cost*/) {
                        return std::ranges::count(now.graph.linksOf(place), exit,
                                                  &WayGraph::Link::line) > 0;
                    },
                    [&](std::uint32_t place, const WayGraph::Link& link) {
                        return costOf(link, place, now.graph, now.terrain, now.gait);
                    },
                    [&](std::uint32_t place) {
                        return line.ends.distanceTo(now.graph.places()[place].inPlan + offset);
                    }});
    if (path.empty()) {
        hopeless_.push_back(exit);
        return false;
    }
    intent_ = {Reason::SawExit, line.element, path.back(), exit, now.time};
    return true;
}

void Stranger::noteSignTurned(std::uint32_t sign) {
    if (const auto met = std::ranges::find(encounters_, sign, &Encounter::sign);
        met != encounters_.end()) {
        *met = {sign, -Box::far, met->count};
    }
}

/// One throw of the dice for each encounter, however long it lasts.
void Stranger::readSigns(const Moment& now) {
    for (const std::uint32_t index : now.views.from(now.place).signs) {
        const SignFace& face = now.terrain.site.signs[index];
        if (!now.views.shows(now.position, face)) {
            continue;
        }
        auto encounter = std::ranges::find(encounters_, face.element, &Encounter::sign);
        if (encounter == encounters_.end()) {
            encounter = encounters_.insert(encounter, {face.element, -Box::far});
        }
        if (now.time - std::exchange(encounter->lastSeen, now.time) <= encounterGap ||
            encounter->wasFollowed) {
            continue;
        }
        ++encounter->count;
        const bool notices = dice_.share(Dice::Notices, face.element, encounter->count) <
                             (face.sign.flashing ? noticesFlashingSign : noticesStaticSign);
        const bool heeds =
            notices && (face.sign.flashing || dice_.share(Dice::Heeds, face.element,
                                                          encounter->count) < followsStaticSign);
        now.sightings.push_back({now.time, person_,
                                 heeds     ? Reason::HeededSign
                                 : notices ? Reason::DisregardedSign
                                           : Reason::OverlookedSign,
                                 face.element});
        nextSign_ = heeds ? index : nextSign_;
    }
}

/// Each is followed only once, so signs that point at each other hold nobody.
bool Stranger::followSign(const Moment& now, bool isFree) {
    if (!nextSign_) {
        return false;
    }
    const SignFace& face = now.terrain.site.signs[*nextSign_];
    const std::uint32_t shown = now.views.placeShownBy(*nextSign_);
    const bool isOnFlight =
        now.terrain.site.sheets[now.graph.places()[now.place].sheet].slope.has_value();
    const bool isStale = shown == none || now.terrain.site.sheetAt(face.position) !=
                                              now.graph.places()[now.place].sheet;
    if (isStale || isOnFlight) {
        nextSign_.reset();
        return false;
    }
    // They finish with one sign before another turns them round.
    if (!isFree && intent_.reason != Reason::FollowsOthers &&
        dot(wayTo(shown, now), wayTo(intent_.destination, now)) < 0) {
        return false;
    }
    nextSign_.reset();
    std::ranges::find(encounters_, face.element, &Encounter::sign)->wasFollowed = true;
    bearing_ = unitAt(face.sign.heading);
    // Someone who is already past where it leads just keeps its direction.
    const bool isPast =
        dot(wayTo(shown, now), *bearing_) < 0 && dot(now.position - face.position, *bearing_) > 0;
    intent_ = {Reason::FollowsSign, face.element, isPast ? now.place : shown, none, now.time};
    return true;
}

bool Stranger::takeStair(const Moment& now, bool isFree) {
    if (!isFree && intent_.reason == Reason::SawStair) {
        return false;
    }
    std::pair<double, std::uint32_t> nearest{Box::far, none};
    for (const std::uint32_t index : now.views.from(now.place).stairsOut) {
        const Line& mouth = now.terrain.site.lines[index];
        const Vec2 way = mouth.ends.at(0.5) - now.position;
        if ((isFree || dot(way, now.heading) > 0) && std::ranges::count(hopeless_, index) == 0 &&
            now.views.shows(now.position, mouth)) {
            nearest = std::min(nearest, {length(way), index});
        }
    }
    if (nearest.second == none) {
        return false;
    }
    const Line& mouth = now.terrain.site.lines[nearest.second];
    hopeless_.push_back(nearest.second);
    bearing_.reset();
    intent_ = {Reason::SawStair, mouth.element, now.views.placeBeyond(mouth), none, now.time};
    return intent_.destination != none;
}

bool Stranger::followOthers(const Moment& now) {
    constexpr double freshness = 1.5;
    // Or a ring of followers could pass a destination round for ever.
    constexpr double longestHearsay = 15;
    constexpr double leastWay = 3;
    // Or two who know the way back could take turns at following each other for ever.
    constexpr std::uint32_t mostFollowingsOfTheSure = 30;
    if (dice_.share(Dice::Follows) >=
            (now.entrance ? followersAmongTheSure : followersAmongTheLost) ||
        (now.entrance && followings_ >= mostFollowingsOfTheSure)) {
        return false;
    }
    const double visibility = now.terrain.smoke.visibilityAt(now.graph.places()[now.place].cell);
    for (const std::uint32_t place : now.views.from(now.place).sight->near) {
        const Footprint& print = now.footprints[place];
        if (now.time - print.time <= freshness && now.time - print.since <= longestHearsay &&
            print.destination != intent_.destination && length(wayTo(place, now)) <= visibility &&
            distance(now.graph.positionOf(print.destination), now.position) > leastWay) {
            bearing_.reset();
            ++followings_;
            intent_ = {Reason::FollowsOthers, Decision::noSubject, print.destination, none,
                       print.since};
            return true;
        }
    }
    return false;
}

/// To the nearest ground that they have not seen, with a liking for straight on.
void Stranger::explore(const Moment& now) {
    constexpr double widestWhim = 140;
    const double whim = (dice_.share(Dice::Whim, ++searches_) - 0.5) * widestWhim;
    const Vec2 liked = turned(bearing_.value_or(now.heading), unitAt(bearing_ ? whim / 2 : whim));
    const double liking = bearing_ ? 0.8 : 0.5;
    const GraphSearch::Quest quest{
        [this](std::uint32_t place, double /*cost*/) { return !hasSeen(place); },
        [&](std::uint32_t place, const WayGraph::Link& link) {
            const Vec2 way =
                unit(now.graph.places()[link.to].inPlan - now.graph.places()[place].inPlan);
            const Line* line = link.line != none ? &now.terrain.site.lines[link.line] : nullptr;
            const bool leadsAstray = line != nullptr && line->isMouth() &&
                                     !now.terrain.site.sheets[line->sheet].slope &&
                                     !now.views.leadsOutwards(*line);
            return costOf(link, place, now.graph, now.terrain, now.gait) *
                       (1 - liking * dot(way, liked)) +
                   (leadsAstray                           ? reluctanceAtStairs
                    : line != nullptr && !line->isMouth() ? reluctanceAtDoors
                                                          : 0);
        }};
    GraphSearch::Path path = now.search.find(now.place, quest);
    if (path.empty()) {
        // They have been everywhere, so they know the building.
        intent_ = {Reason::QuickestWay};
        return;
    }
    const bool turnsBack =
        path.size() > 2 && searches_ > 1 && dot(unit(wayTo(path[2], now)), now.heading) < -0.5;
    if (path.size() > 2 && dot(wayTo(path[2], now), liked) < 0) {
        bearing_.reset();
    }
    intent_ = {turnsBack ? Reason::TurnsBack : Reason::Explores, Decision::noSubject, path.back(),
               none, now.time};
}

} // namespace muster
