#include "core/crowd/wayfinding/unfamiliar_occupant.h"

#include "core/crowd/wayfinding/wayfinding_model.h"
#include "core/navigation/sight.h"

namespace muster {

using namespace wayfinding;

namespace {

using Situation = UnfamiliarOccupant::Situation;

/// A sign within this distance is right by them.
constexpr double rightBy = 5;

/// In plan.
Vec2 wayTo(std::uint32_t place, const Situation& now) {
    const std::vector<Surface>& surfaces = now.terrain.site().surfaces;
    const routing::Places& places = now.views.places();
    return places[place].position - surfaces[places[place].surface].offset -
           (now.route.spot - surfaces[places[now.place].surface].offset);
}

double visibilityIn(const Situation& now) {
    return now.terrain.smoke().visibilityIn(now.route.mesh().cells[now.route.cell].areaType);
}

/// By what they believe of doors and smoke.
double costOfExit(std::uint32_t exit, const Situation& now) {
    routing::RouteTree::Key key = now.route.tree->key();
    key.exit = exit;
    return now.terrain.tree(key)->startFrom(now.route.spot, now.route.cell).cost;
}

} // namespace

const UnfamiliarOccupant::Intent& UnfamiliarOccupant::think(const Situation& now) {
    lookAround(now);
    if (intent_.reason == Reason::QuickestWay) {
        return intent_;
    }
    chooseExit(now);
    if (intent_.reason == Reason::SawExit ||
        (intent_.reason == Reason::Entrance && !passedOver_.empty())) {
        return intent_;
    }
    readSigns(now);
    const bool isDone = intent_.reason != Reason::Entrance && hasArrived(now);
    const bool isSearching =
        intent_.reason == Reason::Explores || intent_.reason == Reason::TurnsBack;
    const bool isFree = isDone || isSearching || intent_.reason == Reason::Entrance;
    const bool trustsEntrance = knowsTheWayIn(now) && now.time >= hopeEnds_;
    if (followSign(now, isFree) || (!trustsEntrance && takeStair(now, isFree)) ||
        (isFree && followOthers(now)) || !isFree) {
        hopeEnds_ = intent_.reason != Reason::FollowsOthers ? now.time + hope : hopeEnds_;
    } else if (trustsEntrance) {
        makeFor(now.entrance, now);
    } else if (constexpr double longestWhim = 4;
               isDone || intent_.destination == none ||
               (seen_.has(intent_.destination) &&
                (now.time > intent_.since + longestWhim ||
                 length(wayTo(intent_.destination, now)) < routing::Places::nearby))) {
        explore(now);
    }
    return intent_;
}

bool UnfamiliarOccupant::hasArrived(const Situation& now) const {
    if (intent_.destination == none) {
        return true;
    }
    const routing::Places::Place& place = now.views.places()[intent_.destination];
    constexpr double closeEnough = 1.2;
    return (intent_.destination == now.place && !place.isByAnExit) ||
           (distance(place.position, now.route.spot) < (place.isByAnExit ? 0.6 : closeEnough) &&
            isInSight(now.terrain.site().sightBlockers, now.route.spot, place.position));
}

bool UnfamiliarOccupant::knowsTheWayIn(const Situation& now) const {
    return now.entrance != none && std::ranges::count(hopeless_, now.entrance) == 0;
}

bool UnfamiliarOccupant::goesAlong(const Situation& now) const {
    return dice_.share(Dice::Follows) <
           (knowsTheWayIn(now) ? followersAmongTheSure : followersAmongTheLost);
}

/// With the intent of each who is near and in sight, the nearest first, until `visit` says yes.
template <class Visit>
void UnfamiliarOccupant::forEachNeighbour(const Situation& now, Visit visit) const {
    const double visibility = visibilityIn(now);
    for (const std::uint32_t place : now.views.places().sightFrom(now.place).near) {
        if (place == now.place || length(wayTo(place, now)) <= visibility) {
            if (const std::optional<Intent> other = now.intentIn(place); other && visit(*other)) {
                return;
            }
        }
    }
}

bool UnfamiliarOccupant::catchesSightOf(std::uint32_t place, const Situation& now) {
    const routing::Places::Place& other = now.views.places()[place];
    const bool isInView = !other.isByAnExit &&
                          other.surface == now.views.places()[now.place].surface &&
                          distance(other.position, now.route.spot) <= visibilityIn(now) &&
                          isInSight(now.terrain.site().screens, now.route.spot, other.position);
    if (isInView) {
        seen_.add(place);
    }
    return isInView;
}

void UnfamiliarOccupant::lookAround(const Situation& now) {
    if (intent_.destination != none && !seen_.has(intent_.destination) &&
        !catchesSightOf(intent_.destination, now) && hasArrived(now)) {
        seen_.add(intent_.destination);
    }
    if (std::exchange(lastPlace_, now.place) == now.place) {
        return;
    }
    const routing::Places& places = now.views.places();
    const routing::Places::Sight& sight = places.sightFrom(now.place);
    const double visibility = visibilityIn(now);
    if (visibility > farthestSight - 1) {
        for (const auto& [word, bits] : sight.seen) {
            seen_.words[word] |= bits;
        }
    }
    for (const std::uint32_t place : sight.near) {
        constexpr double beside = 4;
        const double away = place == now.place ? 0 : length(wayTo(place, now));
        if (away <= visibility && !places[place].isByAnExit) {
            seen_.add(place);
        }
        if (away <= beside) {
            visited_.add(place);
        }
    }
}

std::vector<std::uint32_t> UnfamiliarOccupant::knownExits(const Situation& now) const {
    const std::vector<Line>& lines = now.terrain.site().lines;
    std::vector<std::uint32_t> exits;
    std::ranges::copy_if(
        now.views.from(now.place).exits, std::back_inserter(exits), [&](std::uint32_t exit) {
            return !lines[exit].isShut && std::ranges::count(hopeless_, exit) == 0 &&
                   sees(now.route, lines[exit], now.terrain);
        });
    if (!exits.empty() && knowsTheWayIn(now) && std::ranges::count(exits, now.entrance) == 0) {
        exits.push_back(now.entrance);
    }
    return exits;
}

void UnfamiliarOccupant::makeFor(std::uint32_t exit, const Situation& now) {
    intent_ = {exit == now.entrance ? Reason::Entrance : Reason::SawExit,
               now.terrain.site().lines[exit].element, none, exit, now.time};
}

void UnfamiliarOccupant::giveUp() {
    if (intent_.exit != none) {
        hopeless_.push_back(intent_.exit);
    } else if (intent_.destination != none) {
        seen_.add(intent_.destination);
    }
    passedOver_.clear();
    intent_ = {};
}

/// Once one that they have not weighed yet is in sight.
void UnfamiliarOccupant::chooseExit(const Situation& now) {
    std::vector<std::uint32_t> exits = knownExits(now);
    for (const std::uint32_t exit : now.views.from(now.place).exits) {
        const Line& line = now.terrain.site().lines[exit];
        if (line.isShut && std::ranges::count(foundLocked_, exit) == 0 &&
            sees(now.route, line, now.terrain)) {
            foundLocked_.push_back(exit);
        }
    }
    for (const std::uint32_t exit : foundLocked_) {
        if (!now.terrain.site().lines[exit].isShut && std::ranges::count(hopeless_, exit) == 0 &&
            std::ranges::count(exits, exit) == 0) {
            exits.push_back(exit);
        }
    }
    const auto isWeighed = [this](std::uint32_t exit) {
        return std::ranges::count(passedOver_, exit) > 0;
    };
    if (std::ranges::all_of(exits, isWeighed)) {
        return;
    }
    if (intent_.reason == Reason::SawExit) {
        // They may have left the others for their queues.
        std::erase_if(exits, isWeighed);
        exits.push_back(intent_.exit);
    }
    std::vector<std::uint32_t> taken;
    if (exits.size() > 1 && goesAlong(now)) {
        forEachNeighbour(now, [&taken](const Intent& other) {
            constexpr std::size_t mostWatched = 5;
            taken.push_back(other.exit);
            return taken.size() >= mostWatched;
        });
    }
    std::pair<double, std::uint32_t> best{Box::far, none};
    for (const std::uint32_t exit : exits) {
        const double cost = costOfExit(exit, now);
        double lure = std::lerp(whimForAnExit.x, whimForAnExit.y, dice_.share(Dice::Liking, exit));
        lure *= exit != now.entrance ? 1
                                     : std::lerp(lureOfTheEntrance.x, lureOfTheEntrance.y,
                                                 dice_.share(Dice::Loyalty));
        lure *= std::lerp(1, lureOfOthers,
                          static_cast<double>(std::ranges::count(taken, exit)) /
                              static_cast<double>(std::max<std::size_t>(1, taken.size())));
        if (cost < Box::far) {
            best = std::min(best, {cost * lure, exit});
        } else {
            hopeless_.push_back(exit);
        }
    }
    if (best.second != none) {
        if (best.second != intent_.exit) {
            makeFor(best.second, now);
        }
        passedOver_.insert(passedOver_.end(), exits.begin(), exits.end());
    }
}

void UnfamiliarOccupant::noteSignTurned(std::uint32_t sign) {
    if (const auto met = std::ranges::find(encounters_, sign, &Encounter::sign);
        met != encounters_.end()) {
        *met = {sign, -Box::far, met->count};
    }
}

/// One throw of the dice for each encounter, however long it lasts.
void UnfamiliarOccupant::readSigns(const Situation& now) {
    for (const std::uint32_t index : now.views.from(now.place).signs) {
        const SignFace& face = now.terrain.site().signs[index];
        if (!sees(now.route, face, now.terrain)) {
            continue;
        }
        auto encounter = std::ranges::find(encounters_, face.element, &Encounter::sign);
        if (encounter == encounters_.end()) {
            encounter = encounters_.insert(encounter, {face.element, -Box::far});
        }
        if (now.time - std::exchange(encounter->lastSeen, now.time) <= encounterGap ||
            encounter->isSpent) {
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
        encounter->heeded = heeds ? std::optional(index) : std::nullopt;
    }
}

/// Of those on their surface that are in view, or that they have just passed.
std::optional<std::uint32_t> UnfamiliarOccupant::nearestHeededSign(const Situation& now) const {
    const Site& site = now.terrain.site();
    std::pair<double, std::optional<std::uint32_t>> nearest{Box::far, std::nullopt};
    for (const Encounter& encounter : encounters_) {
        if (!encounter.heeded || encounter.isSpent) {
            continue;
        }
        if (const Vec2 position = site.signs[*encounter.heeded].position;
            (encounter.lastSeen == now.time || distance(position, now.route.spot) < rightBy) &&
            site.surfaceAt(position) == now.views.places()[now.place].surface &&
            now.views.placeShownBy(*encounter.heeded) != none) {
            nearest = std::min(nearest, {distance(position, now.route.spot), encounter.heeded});
        }
    }
    return nearest.second;
}

/// Each is followed only once, so signs that point at each other hold nobody.
bool UnfamiliarOccupant::followSign(const Situation& now, bool isFree) {
    const std::optional<std::uint32_t> next = nearestHeededSign(now);
    if (!next) {
        return false;
    }
    const Site& site = now.terrain.site();
    const SignFace& face = site.signs[*next];
    const std::uint32_t shown = now.views.placeShownBy(*next);
    const double away = distance(face.position, now.route.spot);
    // They finish with a sign or a stair, unless they come right by a sign that leads them on.
    if (!isFree && intent_.reason != Reason::FollowsOthers &&
        (intent_.reason == Reason::SawStair || away > rightBy ||
         dot(wayTo(shown, now), wayTo(intent_.destination, now)) < 0)) {
        return false;
    }
    bearing_ = unitAt(face.sign.heading);
    for (Encounter& encounter : encounters_) {
        const SignFace* other = encounter.heeded ? &site.signs[*encounter.heeded] : nullptr;
        encounter.isSpent =
            encounter.isSpent || other == &face ||
            (other != nullptr && dot(unitAt(other->sign.heading), *bearing_) < -0.5 &&
             distance(other->position, now.route.spot) > away + rightBy);
    }
    // Someone who is already past where it leads just keeps its direction.
    const bool isPast =
        dot(wayTo(shown, now), *bearing_) < 0 && dot(now.route.spot - face.position, *bearing_) > 0;
    intent_ = {Reason::FollowsSign, face.element, isPast ? now.place : shown, none, now.time};
    return true;
}

bool UnfamiliarOccupant::takeStair(const Situation& now, bool isFree) {
    std::pair<double, std::uint32_t> nearest{Box::far, none};
    constexpr double behind = -0.5;
    const bool hasOne = !isFree && intent_.reason == Reason::SawStair;
    if (hasOne) {
        if (now.terrain.site().lines[transition_].surface !=
            now.views.places()[now.place].surface) {
            return false;
        }
        // They leave it only for a clearly shorter queue, and never come back to it.
        const double temper = 0.7 + 0.6 * dice_.share(Dice::Patience);
        const double time = now.timeToTransition(transition_);
        nearest.first = time - temper * (2 * leastSaving + shareOfWaitToSave * time);
    }
    for (const std::uint32_t index : now.views.from(now.place).stairsOut) {
        const Line& transition = now.terrain.site().lines[index];
        const Vec2 way = transition.ends.at(0.5) - now.route.spot;
        if ((isFree || hasOne || dot(unit(way), now.heading) > behind) && !transition.isShut &&
            std::ranges::count(hopeless_, index) == 0) {
            if (const double time = now.timeToTransition(index);
                time < nearest.first && sees(now.route, transition, now.terrain)) {
                nearest = {time, index};
            }
        }
    }
    if (nearest.second == none) {
        return false;
    }
    const Line& transition = now.terrain.site().lines[nearest.second];
    hopeless_.push_back(nearest.second);
    const std::uint32_t beyond = now.views.placeBeyond(transition);
    if (beyond != none) {
        bearing_.reset();
        transition_ = nearest.second;
        intent_ = {Reason::SawStair, transition.element, beyond, none, now.time};
    }
    return beyond != none;
}

bool UnfamiliarOccupant::followOthers(const Situation& now) {
    // Without a limit, a ring of followers could pass a destination round for ever.
    constexpr double longestHearsay = 15;
    constexpr double leastWay = 3;
    // Without one, two who know the way back could follow each other in turn for ever.
    constexpr std::uint32_t mostFollowingsOfTheSure = 30;
    if (!goesAlong(now) || (knowsTheWayIn(now) && followings_ >= mostFollowingsOfTheSure)) {
        return false;
    }
    const std::uint32_t before = followings_;
    forEachNeighbour(now, [&](const Intent& other) {
        // They go back to where they have been only with someone who knows an exit.
        const bool isNews =
            other.destination != none && (other.exit != none || !visited_.has(other.destination)) &&
            other.destination != intent_.destination && now.time - other.since <= longestHearsay &&
            (intent_.exit == none || other.exit != intent_.exit) &&
            distance(now.views.places()[other.destination].position, now.route.spot) > leastWay;
        if (isNews) {
            bearing_.reset();
            ++followings_;
            intent_ = {Reason::FollowsOthers, Decision::noSubject, other.destination, none,
                       other.since};
        }
        return isNews;
    });
    return followings_ > before;
}

/// To the nearest ground that they have not seen, with a liking for straight on.
void UnfamiliarOccupant::explore(const Situation& now) {
    constexpr double widestWhim = 140, widestDoorway = 1.4;
    const double whim = (dice_.share(Dice::Whim, ++searches_) - 0.5) * widestWhim;
    const Vec2 liked = turned(bearing_.value_or(now.heading), unitAt(bearing_ ? whim / 2 : whim));
    const double liking = bearing_ ? 0.8 : 0.5;
    const Site& site = now.terrain.site();
    const routing::NavMesh& mesh = now.route.mesh();
    const auto [place, firstAim] = now.views.search().find(
        now.route.spot, now.route.cell, *now.route.tree,
        {[&](std::uint32_t each, double /*cost*/) {
             return !seen_.has(each) && !catchesSightOf(each, now);
         },
         [&](const Segment& stretch) {
             return stretch.length() - liking * dot(stretch.b - stretch.a, liked);
         },
         [&](const routing::Portal& portal) {
             const routing::Bottleneck& gate = mesh.bottleneckOf(portal);
             if (mesh.changesSurface(portal)) {
                 const Line& transition = site.lines[gate.line()];
                 return site.surfaces[transition.surface].slope ||
                                now.views.leadsOutwards(transition)
                            ? 0
                            : reluctanceAtStairs;
             }
             return gate.line() == none ? (gate.width < widestDoorway ? reluctanceAtDoors / 4 : 0)
                    : bearing_          ? reluctanceAtDoorsAfterASign
                                        : reluctanceAtDoors;
         }});
    if (place == none) {
        // They have been everywhere, so they know the building.
        intent_ = {Reason::QuickestWay};
        return;
    }
    const Vec2 way = unit(firstAim - now.route.spot);
    if (bearing_ && dot(way, *bearing_) < -0.5) {
        bearing_.reset();
    }
    const bool turnsBack = searches_ > 1 && dot(way, now.heading) < -0.5;
    intent_ = {turnsBack ? Reason::TurnsBack : Reason::Explores, Decision::noSubject, place, none,
               now.time};
}

} // namespace muster
