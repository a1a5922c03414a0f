#include "core/driving/right_of_way.h"

namespace muster {
namespace {

const Itinerary::Piece& firstPieceOf(const Traveller& traveller, const Passage& passage) {
    return traveller.course->way.pieces[passage.firstPiece];
}

const Itinerary::Piece& lastPieceOf(const Traveller& traveller, const Passage& passage) {
    return traveller.course->way.pieces[passage.lastPiece];
}

/// In a long passage, there is room for some who have none beyond it.
bool movesUp(const Traveller& own, const Passage& passage, double time) {
    constexpr double longPassage = 60, patience = 15;
    return own.isPressed ||
           (passage.sharedTo > passage.waitAt + longPassage && time > own.firstSince + patience);
}

/// Nothing if the other is on none of the lanes that it has claimed its way over.
std::optional<bool> isBehindInLane(const Traveller& own, const Traveller& other) {
    const Itinerary::Piece& lane = other.course->way.pieces[other.course->way.pieceAt(other.along)];
    for (std::size_t piece = own.course->way.pieceAt(own.along);
         piece <= own.claims.back().passage->lastPiece; ++piece) {
        if (const Itinerary::Piece& each = own.course->way.pieces[piece]; each.lane == lane.lane) {
            return own.along - each.start < other.along - lane.start;
        }
    }
    return std::nullopt;
}

/// Whether it is behind the other, or is to be.
bool comesAfter(const Traveller& own, std::uint32_t index, const Traveller& other) {
    if (const std::optional<bool> isBehind = isBehindInLane(own, other)) {
        return *isBehind;
    }
    return std::ranges::any_of(own.claims, [index](const Claim& claim) {
        return std::ranges::count(claim.after, index, &Precedence::vehicle) > 0;
    });
}

} // namespace

const Claim* RightOfWay::find(Entry entry) const {
    const std::vector<Claim>& claims = travellers_[entry.vehicle].claims;
    const auto found = std::ranges::find(claims, entry.ticket, &Claim::ticket);
    return found == claims.end() ? nullptr : &*found;
}

Claim* RightOfWay::find(Entry entry) {
    std::vector<Claim>& claims = travellers_[entry.vehicle].claims;
    const auto found = std::ranges::find(claims, entry.ticket, &Claim::ticket);
    return found == claims.end() ? nullptr : &*found;
}

void RightOfWay::release(std::uint32_t vehicle, const Claim& claim) {
    for (const std::uint32_t site : claim.passage->sites) {
        std::erase(sites_[site], Entry{vehicle, claim.ticket});
    }
}

void RightOfWay::restart(std::uint32_t vehicle, std::shared_ptr<const Course> course) {
    Traveller& own = travellers_[vehicle];
    for (const Claim& claim : std::exchange(own.claims, {})) {
        release(vehicle, claim);
    }
    own.course = std::move(course);
    own.unclaimed = 0;
    own.refusal = Refusal::None;
    own.waitingSince = own.firstSince = Box::far;
}

std::vector<RightOfWay::Entry> RightOfWay::rivalsOf(std::uint32_t vehicle,
                                                    const Passage& passage) const {
    std::vector<Entry> rivals;
    for (const std::uint32_t site : passage.sites) {
        std::ranges::copy_if(sites_[site], std::back_inserter(rivals),
                             [vehicle](Entry entry) { return entry.vehicle != vehicle; });
    }
    std::ranges::sort(rivals);
    rivals.erase(std::ranges::unique(rivals).begin(), rivals.end());
    return rivals;
}

template <class Visit>
bool RightOfWay::meetAll(std::uint32_t vehicle, const Claim& claim, Atlas& atlas,
                         const Visit& visit) {
    for (const Entry rival : rivalsOf(vehicle, *claim.passage)) {
        const Claim& other = *find(rival);
        if (!claim.passage->path->bounds.overlaps(other.passage->path->bounds)) {
            continue;
        }
        const Atlas::Areas& areas = atlas.areasOf(*claim.passage->path, *other.passage->path);
        for (const ConflictArea& area : *areas) {
            const Meeting meeting({vehicle, travellers_[vehicle], claim},
                                  {rival.vehicle, travellers_[rival.vehicle], other}, areas, area);
            if (!meeting.isOver() && !visit(meeting, rival)) {
                return false;
            }
        }
    }
    return true;
}

/// A driver holds back from a line if one who was there before will sweep over that spot.
void RightOfWay::keepOutOfTheWay(std::uint32_t vehicle, Claim& claim, Atlas& atlas) {
    meetAll(vehicle, claim, atlas, [&](const Meeting& meeting, Entry rival) {
        const Traveller& other = travellers_[rival.vehicle];
        Claim& theirs = *find(rival);
        if (!other.isOrderly || !theirs.isDue || meeting.leadInLane() ||
            meeting.ownPrecedence().limitAt(other.along) > claim.passage->waitAt) {
            return true;
        }
        const bool mayFollow =
            meeting.canGoSecond() &&
            (theirs.isGranted ||
             (!meeting.coversApproach() && !comesAfter(other, vehicle, travellers_[vehicle])));
        const auto rivalGetsThrough = [&](bool heedsLines) {
            return !theirs.isGranted ||
                   reachOf(rival.vehicle, theirs, nullptr, heedsLines) >= theirs.passage->exit;
        };
        // One who has only moved up does so once the others have gone.
        const bool hasRoom = mayFollow && rivalGetsThrough(true);
        claim.after.push_back(meeting.ownPrecedence());
        if (mayFollow && rivalGetsThrough(hasRoom)) {
            return true;
        }
        const bool leads = meeting.canGoFirst() && (theirs.isGranted || !meeting.canGoSecond()) &&
                           !isBehindInLane(travellers_[vehicle], other).value_or(false);
        if (leads) {
            theirs.after.push_back(meeting.otherPrecedence());
        }
        if (leads || !theirs.isGranted) {
            claim.after.pop_back();
        }
        return true;
    });
}

void RightOfWay::renewClaims(std::uint32_t vehicle, Atlas& atlas) {
    // Long enough before the line for any gap that a driver looks for.
    constexpr double notice = 9, near = 30;
    Traveller& own = travellers_[vehicle];
    while (!own.claims.empty() && own.along >= own.claims.front().passage->to) {
        release(vehicle, own.claims.front());
        own.claims.erase(own.claims.begin());
    }
    const double range = near + std::max(notice * own.speed, own.speed * own.speed / own.braking);
    const std::vector<Passage>& passages = own.course->passages;
    for (; own.unclaimed < passages.size(); ++own.unclaimed) {
        const Passage& passage = passages[own.unclaimed];
        const bool comesNext = !own.claims.empty() && own.claims.back().isGranted &&
                               passage.waitAt < own.claims.back().passage->to + near;
        if (passage.waitAt > own.along + range && !comesNext) {
            break;
        }
        if (own.along < passage.to) {
            const Claim& claim = own.claims.emplace_back(Claim{&passage, ++tickets_});
            for (const std::uint32_t site : passage.sites) {
                sites_[site].push_back({vehicle, claim.ticket});
            }
        }
    }
    if (const auto claim = std::ranges::find(own.claims, false, &Claim::isGranted);
        claim != own.claims.end() && own.isOrderly && !std::exchange(claim->isDue, true)) {
        keepOutOfTheWay(vehicle, *claim, atlas);
    }
}

std::uint32_t RightOfWay::aheadInQueue(std::uint32_t vehicle, const Passage& passage) const {
    const Traveller& own = travellers_[vehicle];
    const Itinerary::Piece& lane = firstPieceOf(own, passage);
    for (const Entry entry : sites_[passage.sites.front()]) {
        const Traveller& other = travellers_[entry.vehicle];
        const Claim& claim = *find(entry);
        const Itinerary::Piece& piece = firstPieceOf(other, *claim.passage);
        if (!claim.isGranted && other.isOrderly && piece.lane == lane.lane &&
            other.along - piece.start > own.along - lane.start &&
            other.along - piece.start < passage.sharedTo - lane.start &&
            other.along > piece.start &&
            claim.passage->waitAt - piece.start < passage.sharedTo - lane.start) {
            return entry.vehicle;
        }
    }
    return nobody;
}

std::optional<std::uint32_t> RightOfWay::fillsExit(std::uint32_t vehicle, const Passage& passage,
                                                   const LaneTraffic& lanes) const {
    const Traveller& own = travellers_[vehicle];
    const Itinerary::Piece& piece = lastPieceOf(own, passage);
    const double from = passage.sharedTo - piece.start;
    const double to =
        &passage == &own.course->passages.back() ? Box::far : (&passage + 1)->waitAt - piece.start;
    // What is taken by all who are ahead, and by those of them who may have to stay.
    double taken = passage.exit - piece.start;
    double kept = taken;
    std::uint32_t last = nobody;
    const auto count = [&](std::uint32_t index, double laneStart) {
        const Traveller& other = travellers_[index];
        taken += other.course->chassis.length + standingGap;
        if (other.isOrderly && other.waitsAt() - laneStart < to + standingGap) {
            kept += other.course->chassis.length + standingGap;
            last = index;
        }
    };
    for (const Entry entry : rivalsOf(vehicle, passage)) {
        const Traveller& other = travellers_[entry.vehicle];
        const Claim& claim = *find(entry);
        if (const Itinerary::Piece& end = lastPieceOf(other, *claim.passage);
            claim.isGranted && end.lane == piece.lane && other.along - end.start <= from &&
            std::abs(claim.passage->sharedTo - end.start - from) < 1 &&
            !comesAfter(other, vehicle, own)) {
            count(entry.vehicle, end.start);
        }
    }
    const std::span<const Occupant> occupants = lanes.on(piece.lane);
    for (auto next = occupants.rbegin(); next != occupants.rend() && next->back < to; ++next) {
        if (next->front <= from || next->kind == Occupant::Kind::Signalling ||
            next->vehicle == vehicle) {
            continue;
        }
        const bool isAside =
            next->kind == Occupant::Kind::Stalled && next->farEdge < -own.course->chassis.width / 2;
        if (next->speed < 1 && !isAside && next->back - standingGap < taken) {
            return next->vehicle;
        }
        if (next->kind == Occupant::Kind::Driving) {
            count(next->vehicle, travellers_[next->vehicle].along - next->front);
        }
    }
    return kept > to ? std::optional(last) : std::nullopt;
}

std::uint32_t RightOfWay::facesBeyond(std::uint32_t vehicle, const Passage& passage,
                                      const Plan& plan, Atlas& atlas) {
    const Passage* next = &passage + 1;
    if (&passage == &travellers_[vehicle].course->passages.back() || next->from > passage.exit) {
        return nobody;
    }
    std::uint32_t found = nobody;
    meetAll(vehicle, Claim{next}, atlas, [&](const Meeting& meeting, Entry rival) {
        const Claim& theirs = *find(rival);
        const bool isHeldUp =
            theirs.isGranted &&
            meeting.ownPrecedence().limitAt(travellers_[rival.vehicle].along) < next->waitAt &&
            std::ranges::any_of(
                plan.demands,
                [rival](const Demand& each) {
                    return each.rival.vehicle == rival.vehicle && !each.isInLane;
                });
        const bool faces =
            theirs.isDue &&
            travellers_[rival.vehicle].along < theirs.passage->waitAt + standingGap &&
            meeting.coversApproach() && meeting.coversLineOfOther();
        if ((isHeldUp || faces) && !meeting.leadInLane()) {
            found = rival.vehicle;
        }
        return found == nobody;
    });
    return found;
}

/// Two that are to share a lane keep the order that they have been given on the way to it.
bool RightOfWay::leadsOf(std::uint32_t vehicle, std::uint32_t other, double lead,
                         const Plan& plan) const {
    constexpr double settled = 40;
    const auto isAfter = [](const Traveller& traveller, std::uint32_t first) {
        return std::ranges::any_of(traveller.claims, [first](const Claim& claim) {
            return claim.isGranted &&
                   std::ranges::count(claim.after, first, &Precedence::vehicle) > 0;
        });
    };
    const Traveller& own = travellers_[vehicle];
    const Traveller& rival = travellers_[other];
    if (std::abs(lead) > settled || isBehindInLane(own, rival).has_value() ||
        isBehindInLane(rival, own).has_value()) {
        return lead > 0;
    }
    const bool follows =
        isAfter(own, other) || std::ranges::count(plan.after, other, &Precedence::vehicle) > 0;
    const bool isFollowed =
        isAfter(rival, vehicle) || std::ranges::any_of(plan.demands, [other](const Demand& each) {
            return each.rival.vehicle == other;
        });
    return follows == isFollowed ? lead > 0 : isFollowed;
}

bool RightOfWay::refuse(std::uint32_t vehicle, Refusal refusal, std::uint32_t other) {
    travellers_[vehicle].refusal = refusal;
    travellers_[vehicle].refusedBy = other;
    return false;
}

std::optional<RightOfWay::Plan> RightOfWay::planFor(std::uint32_t vehicle, const Claim& claim,
                                                    bool insists, Atlas& atlas, double time) {
    using enum Meeting::Order;
    const bool isPressed = travellers_[vehicle].isPressed;
    Plan plan;
    const bool isClear = meetAll(vehicle, claim, atlas, [&](const Meeting& meeting, Entry rival) {
        const Traveller& other = travellers_[rival.vehicle];
        const Claim& theirs = *find(rival);
        const std::optional<double> lead = meeting.leadInLane();
        // One who has yet to turn into the lane will find this one there.
        const bool comesLater =
            lead && other.waitsAt() < firstPieceOf(other, *theirs.passage).start;
        Meeting::Order order = meeting.order(
            lead ? std::optional(comesLater || leadsOf(vehicle, rival.vehicle, *lead, plan))
                 : std::nullopt,
            atlas.street(), time);
        const bool follows =
            order == Obstructed && lead && movesUp(travellers_[vehicle], *claim.passage, time);
        if (!follows && isPressed &&
            (meeting.isSettledForFirst() ||
             (order == NoGap && other.speed < standstill && meeting.canGoFirst()))) {
            order = First;
        } else if (follows || (isPressed && order == Obstructed && meeting.canGoSecond())) {
            order = Second;
        }
        if (order == NoGap || order == Obstructed) {
            if (!insists) {
                return refuse(vehicle, order == NoGap ? Refusal::NoGap : Refusal::Obstructed,
                              rival.vehicle);
            }
            order = !other.isOrderly                                                       ? Neither
                    : meeting.canGoSecond() && (theirs.isGranted || !meeting.canGoFirst()) ? Second
                                                                                           : First;
        }
        if (order == Second) {
            plan.after.push_back(meeting.ownPrecedence());
        } else if (const Precedence precedence = meeting.otherPrecedence();
                   order == First &&
                   (theirs.isGranted || (!lead && precedence.limitAt(travellers_[vehicle].along) <
                                                      theirs.passage->waitAt))) {
            plan.demands.push_back({rival, precedence, lead.has_value()});
        }
        return true;
    });
    return isClear ? std::optional(std::move(plan)) : std::nullopt;
}

double RightOfWay::reachOf(std::uint32_t vehicle, const Claim& claim, const Plan* plan,
                           bool heedsLines) const {
    struct Reach {
        std::uint32_t vehicle = 0;
        double most = 0, along = 0;
        /// Each with the index of the reach that it depends on.
        std::vector<std::pair<const Precedence*, std::size_t>> bounds{};
    };
    std::vector<Reach> reaches{{vehicle, Box::far, travellers_[vehicle].along}};
    const auto bind = [&](std::size_t index, const Precedence& precedence) {
        const auto other = static_cast<std::size_t>(
            std::ranges::find(reaches, precedence.vehicle, &Reach::vehicle) - reaches.begin());
        if (find({precedence.vehicle, precedence.ticket}) == nullptr) {
            return;
        }
        if (const Traveller& first = travellers_[precedence.vehicle]; other == reaches.size()) {
            reaches.push_back(
                {precedence.vehicle, heedsLines ? first.waitsAt() : Box::far, first.along});
        }
        reaches[index].bounds.emplace_back(&precedence, other);
    };
    for (std::size_t index = 0; index < reaches.size(); ++index) {
        const std::uint32_t each = reaches[index].vehicle;
        for (const Claim& held : travellers_[each].claims) {
            for (const Precedence& precedence :
                 &held == &claim && plan != nullptr ? plan->after : held.after) {
                if (plan == nullptr || precedence.ticket != claim.ticket) {
                    bind(index, precedence);
                }
            }
        }
        for (const Demand& demand :
             plan != nullptr ? std::span(plan->demands) : std::span<const Demand>()) {
            if (demand.rival.vehicle == each) {
                bind(index, demand.precedence);
            }
        }
    }
    for (bool hasMoved = true; hasMoved && reaches.front().along < claim.passage->exit;) {
        hasMoved = false;
        for (auto reach = reaches.rbegin(); reach != reaches.rend(); ++reach) {
            double along = reach->most;
            for (const auto& [precedence, other] : reach->bounds) {
                along = std::min(along, precedence->limitAt(reaches[other].along) - standingGap);
            }
            hasMoved = hasMoved || along > reach->along + SweptPath::stride;
            reach->along = std::max(reach->along, along);
        }
    }
    return reaches.front().along;
}

bool RightOfWay::getsThrough(std::uint32_t vehicle, const Claim& claim, const Plan& plan,
                             double time) const {
    const Traveller& own = travellers_[vehicle];
    const Passage& passage = *claim.passage;
    const double reach = reachOf(vehicle, claim, &plan, true);
    const double worthIt = own.isPressed ? passage.waitAt + own.course->chassis.clearance()
                                         : std::midpoint(passage.waitAt, passage.exit);
    // Whoever is to wait for it in the junction would be stranded there.
    const bool strandsAnother =
        !own.isPressed && std::ranges::any_of(plan.demands, [this](const Demand& each) {
            return !each.isInLane && find(each.rival)->isGranted;
        });
    return reach >= passage.exit ||
           (movesUp(own, passage, time) && reach >= worthIt && !strandsAnother &&
            reachOf(vehicle, claim, &plan, false) >= passage.exit);
}

/// Such as round a block. The last room in a circle of queues is for those who are in it.
std::uint32_t RightOfWay::needsRoomFirst(std::uint32_t vehicle, const Passage& passage,
                                         const LaneTraffic& lanes) const {
    constexpr int longestChain = 80;
    const std::uint32_t lane = lastPieceOf(travellers_[vehicle], passage).lane;
    const std::span<const Occupant> occupants = lanes.on(lane);
    std::uint32_t found = nobody;
    std::uint32_t next = occupants.empty() ? nobody : occupants.back().vehicle;
    for (int step = 0; step < longestChain && next != nobody && travellers_[next].course &&
                       travellers_[next].speed < 2;
         ++step) {
        const Traveller& other = travellers_[next];
        if (next == vehicle) {
            return nobody;
        }
        for (const Claim& claim :
             found == nobody && step > 0 ? std::span(other.claims) : std::span<const Claim>()) {
            const std::span pieces = std::span(other.course->way.pieces)
                                         .first(claim.passage->lastPiece + 1)
                                         .subspan(claim.passage->firstPiece + 1);
            found =
                !claim.isGranted && std::ranges::count(pieces, lane, &Itinerary::Piece::lane) > 0
                    ? next
                    : found;
        }
        next = other.waitsFor;
    }
    return found;
}

bool RightOfWay::ask(std::uint32_t vehicle, bool insists, Atlas& atlas, const LaneTraffic& lanes,
                     double time) {
    Traveller& own = travellers_[vehicle];
    Claim& claim = *std::ranges::find(own.claims, false, &Claim::isGranted);
    const Passage& passage = *claim.passage;
    double& nextEntry = nextEntries_[firstPieceOf(own, passage).lane];
    const double entry = time + own.timeTo(passage.waitAt, passage);
    if (!insists) {
        if (const std::uint32_t ahead = aheadInQueue(vehicle, passage);
            ahead != nobody || (passage.followUp > 0 && entry < nextEntry)) {
            return refuse(vehicle, Refusal::Queue, ahead);
        }
        own.waitingSince =
            own.speed < standstill ? std::min(own.waitingSince, time) : own.waitingSince;
        own.firstSince = std::min(own.firstSince, own.waitingSince);
        if (const std::uint32_t other = needsRoomFirst(vehicle, passage, lanes); other != nobody) {
            return refuse(vehicle, Refusal::NoRoom, other);
        }
        if (const std::optional<std::uint32_t> other =
                movesUp(own, passage, time) ? std::nullopt : fillsExit(vehicle, passage, lanes)) {
            return refuse(vehicle, Refusal::NoRoom, *other);
        }
    }
    std::optional<Plan> plan = planFor(vehicle, claim, insists, atlas, time);
    if (!plan) {
        return false;
    }
    if (!insists && !getsThrough(vehicle, claim, *plan, time)) {
        return refuse(vehicle, Refusal::NoRoom,
                      plan->after.empty() ? nobody : plan->after.back().vehicle);
    }
    if (const std::uint32_t other = insists ? nobody : facesBeyond(vehicle, passage, *plan, atlas);
        other != nobody) {
        return refuse(vehicle, Refusal::NoRoom, other);
    }
    for (const Entry rival : rivalsOf(vehicle, passage)) {
        std::erase_if(find(rival)->after,
                      [&](const Precedence& each) { return each.ticket == claim.ticket; });
    }
    for (Demand& demand : plan->demands) {
        find(demand.rival)->after.push_back(std::move(demand.precedence));
    }
    claim.after = std::move(plan->after);
    claim.isGranted = true;
    // Drivers decide only so often, which is not to add up along a queue.
    constexpr double halfALook = 0.05;
    nextEntry = passage.followUp > 0 ? entry + passage.followUp - halfALook : nextEntry;
    own.waitingSince = own.firstSince = Box::far;
    own.isPressed = false;
    own.refusal = Refusal::None;
    own.refusedBy = nobody;
    renewClaims(vehicle, atlas);
    return true;
}

bool RightOfWay::withdraw(std::uint32_t vehicle, Atlas& atlas) {
    Claim& claim = *(std::ranges::find(travellers_[vehicle].claims, false, &Claim::isGranted) - 1);
    const std::vector<Entry> rivals = rivalsOf(vehicle, *claim.passage);
    const auto countsOnIt = [&](Entry rival) {
        const Traveller& other = travellers_[rival.vehicle];
        const Claim& theirs = *find(rival);
        return theirs.isGranted && other.along > theirs.passage->waitAt + standingGap &&
               std::ranges::count(theirs.after, claim.ticket, &Precedence::ticket) > 0 &&
               isBehindInLane(other, travellers_[vehicle]).value_or(false);
    };
    if (std::ranges::any_of(rivals, countsOnIt)) {
        return false;
    }
    for (const Entry rival : rivals) {
        std::erase_if(find(rival)->after,
                      [&](const Precedence& each) { return each.ticket == claim.ticket; });
    }
    claim.isGranted = false;
    claim.after.clear();
    keepOutOfTheWay(vehicle, claim, atlas);
    return true;
}

void RightOfWay::holdBack(std::uint32_t vehicle, Leeway& leeway) {
    Traveller& own = travellers_[vehicle];
    for (Claim& claim : own.claims) {
        std::erase_if(claim.after, [&](const Precedence& precedence) {
            const Traveller& other = travellers_[precedence.vehicle];
            if (find({precedence.vehicle, precedence.ticket}) == nullptr ||
                precedence.limitAt(other.along) >= Box::far) {
                return true;
            }
            stayBehind(precedence, own, other, leeway);
            return false;
        });
    }
}

bool RightOfWay::isUnclaimed(const OrientedBox& outline, Layers layers) const {
    const Box bounds = outline.bounds();
    for (const std::vector<Entry>& site : sites_) {
        for (const Entry entry : site) {
            const Passage& passage = *find(entry)->passage;
            const SweptPath& path = *passage.path;
            const double done = std::max(0.0, travellers_[entry.vehicle].along - passage.from);
            for (auto step = static_cast<std::size_t>(done / SweptPath::stride);
                 step < path.outlines.size() && path.bounds.overlaps(bounds); ++step) {
                if (path.layers[step].meets(layers) && path.separationAt(step, outline) < 0) {
                    return false;
                }
            }
        }
    }
    return true;
}

bool RightOfWay::isAnyBoundFor(std::uint32_t lane, const Atlas& atlas) const {
    const RoadNetwork& network = atlas.street().network;
    const std::optional<std::uint32_t> junction = network.junctionBefore(network.lanes[lane].leg);
    return junction &&
           std::ranges::any_of(sites_[atlas.sites().ofJunctions[*junction]], [&](Entry entry) {
               const Traveller& other = travellers_[entry.vehicle];
               const Claim& claim = *find(entry);
               const Itinerary::Piece& end = lastPieceOf(other, *claim.passage);
               return claim.isGranted && end.lane == lane && other.along < end.start;
           });
}

} // namespace muster
