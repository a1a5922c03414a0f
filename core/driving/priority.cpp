#include "core/driving/priority.h"

#include "core/roads/lane_routes.h"

namespace muster {
namespace {

/// After this long, the others let a driver in. On a single track that is sooner.
constexpr double longestWait = 90, longestWaitHeadOn = 20;
/// After this long, a driver no longer waits for one who stands.
constexpr double wavedOnAfter = 3;

bool crossesOncoming(const Itinerary::Turn& turn, double kerbSide) {
    return wayOf(turn.angle) != Route::Straight && turn.angle * kerbSide < 0;
}

} // namespace

/// The base values of the Highway Capacity Manual. docs/models/driving.md has the source.
GapAcceptance GapAcceptance::at(const Course& course, std::size_t piece, const Street& street) {
    // These are fitted to the manual's curves of capacity.
    constexpr double toMerge = 0.9, toEnterRing = 0.5, toCross = 1.8, toTurnOff = 1.2;
    constexpr double allowanceToTurnOff = 0.4;
    const RoadNetwork& network = street.network;
    const Itinerary::Turn& turn = course.way.turns[piece];
    const Link& next = network.links[network.lanes[course.way.pieces[piece + 1].lane].leg.link];
    const bool isFarSide = crossesOncoming(turn, network.kerbSide);
    if (next.isRoundabout && turn.mustLook) {
        return next.road.lanesForward > 1 ? GapAcceptance{4.33, 2.54, toEnterRing}
                                          : GapAcceptance{4.98, 2.61, toEnterRing};
    }
    if (turn.rank >= 0) {
        return isFarSide ? GapAcceptance{4.1, turn.halt ? 0 : 2.2, toTurnOff, allowanceToTurnOff}
                         : GapAcceptance{4.1, 0, toMerge};
    }
    return isFarSide                              ? GapAcceptance{7.1, 3.5, toCross}
           : wayOf(turn.angle) == Route::Straight ? GapAcceptance{6.5, 4.0, toCross}
                                                  : GapAcceptance{6.2, 3.3, toMerge};
}

Meeting::Meeting(const Party& own, const Party& other, const Atlas::Areas& areas,
                 const ConflictArea& area)
    : parties_{own, other}, areas_(areas), area_(area) {}

bool Meeting::isOver() const {
    const auto isPast = [this](std::size_t side) {
        return parties_.at(side).traveller.along >=
               parties_.at(side).claim.passage->from + area_.sides.at(side).to;
    };
    return isPast(0) || isPast(1);
}

std::optional<double> Meeting::leadInLane() const {
    for (const std::size_t side : {0U, 1U}) {
        const Party& one = parties_.at(side);
        const Party& other = parties_.at(1 - side);
        const Itinerary::Piece& lane =
            one.traveller.course->way.pieces[one.claim.passage->firstPiece];
        for (std::size_t index = other.claim.passage->firstPiece;
             area_.sides.at(side).from == 0 && index <= other.claim.passage->lastPiece; ++index) {
            if (const Itinerary::Piece& piece = other.traveller.course->way.pieces[index];
                piece.lane == lane.lane) {
                return (side == 0 ? 1 : -1) *
                       ((one.traveller.along - lane.start) - (other.traveller.along - piece.start));
            }
        }
    }
    return std::nullopt;
}

Precedence Meeting::precedenceOver(std::size_t leader) const {
    const Party& first = parties_.at(leader);
    return {first.vehicle,
            first.claim.ticket,
            {areas_, &area_.sides.at(leader)},
            first.claim.passage->from,
            parties_.at(1 - leader).claim.passage->from};
}

bool Meeting::canFollow(std::size_t follower) const {
    const Traveller& second = parties_.at(follower).traveller;
    const Traveller& first = parties_.at(1 - follower).traveller;
    const Precedence precedence = precedenceOver(1 - follower);
    Leeway leeway{second.braking, 0};
    stayBehind(precedence, second, first, leeway);
    return second.along <= precedence.limitAt(first.along) + SweptPath::stride / 2 &&
           second.speed <= leeway.hard + standstill;
}

bool Meeting::isSettledForFirst() const {
    const Claim& theirs = parties_[1].claim;
    return theirs.isGranted && canGoFirst() &&
           std::ranges::any_of(theirs.after, [this](const Precedence& each) {
               return each.ticket == parties_[0].claim.ticket &&
                      each.side.get() == area_.sides.data();
           });
}

double Meeting::contactOf(std::size_t side) const {
    return parties_.at(side).claim.passage->from + area_.sides.at(side).from;
}

double Meeting::timeOf(std::size_t side, double place) const {
    const Party& party = parties_.at(side);
    return party.traveller.heldAt <= place ? Box::far
                                           : party.traveller.timeTo(place, *party.claim.passage);
}

/// The index of the turn at which it comes to the area, if it does at one.
std::optional<std::size_t> Meeting::turnOf(std::size_t side) const {
    constexpr double before = 2, after = 8;
    const Passage& passage = *parties_.at(side).claim.passage;
    const std::vector<Itinerary::Turn>& turns = parties_.at(side).traveller.course->way.turns;
    std::optional<std::size_t> found;
    for (std::size_t index = passage.firstPiece; index < passage.lastPiece; ++index) {
        const double enter = index == passage.firstPiece ? turns[index].enter - farthestLine
                                                         : turns[index].enter + before;
        if (contactOf(side) > enter && contactOf(side) < turns[index].leave + after) {
            found = index;
        }
    }
    return found;
}

/// Where lanes merely run together, or are too narrow, whoever comes first goes first.
bool Meeting::givesWay(double kerbSide) const {
    const std::optional<std::size_t> ownIndex = turnOf(0);
    const std::optional<std::size_t> otherIndex = turnOf(1);
    if (!ownIndex || !otherIndex) {
        return false;
    }
    const Itinerary::Turn& own = parties_[0].traveller.course->way.turns[*ownIndex];
    const Itinerary::Turn& theirs = parties_[1].traveller.course->way.turns[*otherIndex];
    if (own.rank != theirs.rank) {
        return own.rank < theirs.rank;
    }
    const double angle = radiansBetween(own.direction, theirs.direction) / radiansPerDegree;
    if (std::abs(angle) <= 20 && own.isFromCycleLane != theirs.isFromCycleLane) {
        // Of a driver and a cyclist side by side, the one who turns across the other waits.
        return std::abs(own.angle) > std::abs(theirs.angle) + 0.3;
    }
    if (std::abs(angle) >= 150) {
        return crossesOncoming(own, kerbSide) && !crossesOncoming(theirs, kerbSide);
    }
    if (std::abs(angle) > 20 && own.rank < 0 &&
        crossesOncoming(own, kerbSide) != crossesOncoming(theirs, kerbSide)) {
        return crossesOncoming(own, kerbSide);
    }
    return std::abs(angle) > 20 && own.rank <= 0 && angle * kerbSide < 0;
}

double Meeting::shareOfGap(const Street& street) const {
    const Traveller& own = parties_[0].traveller;
    const Passage& passage = *parties_[0].claim.passage;
    const std::size_t turn = turnOf(0).value_or(passage.firstPiece);
    const double line =
        turn == passage.firstPiece ? passage.waitAt : own.course->way.turns[turn].enter;
    const GapAcceptance usual = GapAcceptance::at(*own.course, turn, street);
    const double critical = own.criticalGap.value_or(usual.critical) - usual.allowance;
    const double headStart = std::min(usual.headStart, 0.7 * critical);
    return (timeOf(1, contactOf(1)) - own.timeTo(line, passage) - headStart) /
           (critical - headStart);
}

/// Whether the first is through, or well under way ahead, before the other comes.
bool Meeting::isClearInTime() const {
    constexpr double spareTime = 1.5, underWay = 6;
    const Party& own = parties_[0];
    const double through = own.claim.passage->from + area_.sides[0].to;
    const double enough =
        area_.isHeadOn
            ? through
            : std::min(through, contactOf(0) + own.traveller.course->chassis.length + underWay);
    return own.traveller.timeTo(enough, *own.claim.passage) + spareTime < timeOf(1, contactOf(1));
}

Meeting::Order Meeting::behindOneWhoWaits() const {
    const double limit = ownPrecedence().limitAt(
        std::max(parties_[1].traveller.along, parties_[1].claim.passage->waitAt));
    return limit >= parties_[0].claim.passage->exit ? Order::Second : Order::Obstructed;
}

Meeting::Order Meeting::withOneWhoWaits(const Street& street, double time) const {
    const Traveller& own = parties_[0].traveller;
    const Traveller& other = parties_[1].traveller;
    if (!canGoFirst()) {
        return behindOneWhoWaits();
    }
    const bool hasWaitedLonger = std::pair(own.waitingSince, parties_[0].vehicle) <
                                 std::pair(other.waitingSince, parties_[1].vehicle);
    const double patience = area_.isHeadOn ? longestWaitHeadOn : longestWait;
    const bool canUseIt = other.refusal == Refusal::NoGap ||
                          (other.refusal != Refusal::NoRoom &&
                           (area_.isHeadOn || other.refusal == Refusal::Obstructed));
    if (canUseIt && other.firstSince < std::min(own.firstSince, time - patience) &&
        time < own.firstSince + longestWait && canGoSecond()) {
        return Order::NoGap;
    }
    // One who has yet to come onto the main road is not on it.
    const bool isOnItsWay =
        other.refusal < Refusal::Obstructed && (!parties_[1].claim.passage->mustLook ||
                                                turnOf(1) == parties_[1].claim.passage->firstPiece);
    const bool isWavedOn = other.speed < standstill
                               ? hasWaitedLonger && time > own.waitingSince + wavedOnAfter
                               : own.firstSince < std::min(other.firstSince, time - longestWait);
    return isOnItsWay && !isWavedOn && givesWay(street.network.kerbSide) && shareOfGap(street) < 1
               ? Order::NoGap
               : Order::First;
}

Meeting::Order Meeting::withOneWhoGoes(const Street& street, double time) const {
    const Traveller& own = parties_[0].traveller;
    const Traveller& other = parties_[1].traveller;
    const double exit = parties_[0].claim.passage->exit;
    const bool isMinor = givesWay(street.network.kerbSide);
    const bool stands = other.speed < standstill;
    if (!canGoSecond() && (canGoFirst() || !area_.isHeadOn)) {
        // If neither can wait for the other, the one that is farther in goes on.
        return canGoFirst() || own.along - ownPrecedence().limitAt(other.along) >
                                   other.along - otherPrecedence().limitAt(own.along)
                   ? Order::First
                   : Order::Obstructed;
    }
    const bool hasGap = isMinor && !area_.isHeadOn ? shareOfGap(street) >= 1 : isClearInTime();
    if (canGoFirst() && (hasGap || (stands && time > own.waitingSince + 2 * wavedOnAfter))) {
        return Order::First;
    }
    if (ownPrecedence().limitAt(other.along) >= exit) {
        return Order::Second;
    }
    if (stands) {
        return Order::Obstructed;
    }
    if (area_.isHeadOn) {
        const double through = parties_[1].claim.passage->from + area_.sides[1].to;
        return timeOf(1, through) < own.timeTo(contactOf(0), *parties_[0].claim.passage) + 1
                   ? Order::Second
                   : Order::NoGap;
    }
    return isMinor && shareOfGap(street) > 0 && time < own.firstSince + longestWait ? Order::NoGap
                                                                                    : Order::Second;
}

Meeting::Order Meeting::order(std::optional<bool> leads, const Street& street, double time) const {
    const Party& other = parties_[1];
    if (!other.traveller.isOrderly) {
        return !leads && other.traveller.speed > standstill && givesWay(street.network.kerbSide) &&
                       shareOfGap(street) < 1
                   ? Order::NoGap
                   : Order::Neither;
    }
    if (leads && *leads) {
        return Order::First;
    }
    if (leads) {
        const bool blocks =
            other.traveller.speed < standstill &&
            ownPrecedence().limitAt(other.traveller.along) < parties_[0].claim.passage->exit;
        return !other.claim.isGranted ? behindOneWhoWaits()
               : blocks               ? Order::Obstructed
                                      : Order::Second;
    }
    return other.claim.isGranted ? withOneWhoGoes(street, time) : withOneWhoWaits(street, time);
}

} // namespace muster
