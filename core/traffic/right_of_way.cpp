#include "core/traffic/right_of_way.h"

namespace muster {
namespace {

/// When it gets there if it speeds up to `top`, or drops to it at once.
double timeTo(const Claim& claim, double along, double top) {
    const double way = std::max(0.0, along - claim.along);
    const double speed = std::min(claim.speed, top);
    const double runUp = (top * top - speed * speed) / (2 * claim.acceleration);
    return way < runUp ? (std::sqrt(speed * speed + 2 * claim.acceleration * way) - speed) /
                             claim.acceleration
                       : (top - speed) / claim.acceleration + (way - runUp) / top;
}

double earliestAt(const Claim& claim, double along) {
    return timeTo(claim, along, std::max(claim.speed, claim.cruise));
}

double latestAt(const Claim& claim, double along) {
    const double enter = std::clamp(claim.way().enter, claim.along, std::max(along, claim.along));
    const double approach = std::max(claim.through, (claim.speed + claim.through) / 2);
    return timeTo(claim, enter, approach) + timeTo(claim, along, claim.through) -
           timeTo(claim, enter, claim.through);
}

std::vector<std::pair<double, OrientedBox>> sweptBy(const Claim& claim) {
    constexpr double spacing = 0.5;
    constexpr double room = 0.35;
    std::vector<std::pair<double, OrientedBox>> boxes;
    const Polyline& line = claim.itinerary->line;
    const double start = claim.way().enter - claim.half.x;
    for (int i = 0; start + i * spacing < claim.way().leave + claim.half.x; ++i) {
        const double along = start + i * spacing;
        // A long vehicle lies along a chord of its bend.
        const Vec2 chord = line.at(along + claim.half.x / 2) - line.at(along - claim.half.x);
        boxes.emplace_back(along, OrientedBox{line.at(along), unit(chord), claim.half}.grown(room));
    }
    return boxes;
}

/// Traffic hides a vehicle only for a moment, so it hides none that has decided to go. A hedge
/// does.
bool knowsOf(const Claim& claim, const Claim& other, const Lookout& lookout) {
    const std::uint32_t eye = lookout.moverOf(claim.vehicle);
    const std::uint32_t seen = lookout.moverOf(other.vehicle);
    return other.isCommitted ? lookout.seesPastScenery(eye, seen) : lookout.sees(eye, seen);
}

/// Among joined junctions, the other may still be on its way to the lane that this one waits on.
bool comesUpBehind(const Claim& other, const Claim& claim) {
    const std::vector<Itinerary::Passage>& passages = other.itinerary->passages;
    return other.passage + 1 < passages.size() &&
           passages[other.passage + 1].fromLane == claim.way().fromLane;
}

} // namespace

void RightOfWay::clear() {
    for (std::vector<Claim>& claims : claims_) {
        claims.clear();
    }
    constexpr std::size_t mostKept = 100'000;
    if (overlaps_.size() > mostKept) {
        overlaps_.clear();
    }
}

void RightOfWay::add(const Claim& claim) {
    claims_[claim.way().junction].push_back(claim);
}

void RightOfWay::commit(const Claim& claim) {
    for (Claim& known : claims_[claim.way().junction]) {
        if (known.vehicle == claim.vehicle && known.passage == claim.passage) {
            known = claim;
        }
    }
}

const RightOfWay::Overlap& RightOfWay::overlapOf(const Claim& a, const Claim& b) {
    const auto [entry, isNew] = overlaps_.try_emplace({a.vehicle, a.passage, b.vehicle, b.passage});
    Overlap& overlap = entry->second;
    if (isNew) {
        const double reach = length(a.half) + length(b.half) + 1;
        const auto others = sweptBy(b);
        for (const auto& [alongA, boxA] : sweptBy(a)) {
            for (const auto& [alongB, boxB] : others) {
                if (squaredLength(boxA.centre - boxB.centre) < reach * reach &&
                    separation(boxA, boxB) < 0) {
                    overlap = {
                        {std::min(overlap.from[0], alongA), std::min(overlap.from[1], alongB)},
                        {std::max(overlap.to[0], alongA), std::max(overlap.to[1], alongB)}};
                }
            }
        }
    }
    return overlap;
}

bool RightOfWay::yieldsTo(const Claim& claim, const Claim& other) const {
    const Itinerary::Passage& own = claim.way();
    const Itinerary::Passage& theirs = other.way();
    if (own.rank != theirs.rank) {
        return own.rank < theirs.rank;
    }
    const double angle = radiansBetween(own.direction, theirs.direction) / radiansPerDegree;
    if (std::abs(angle) > 20 && std::abs(angle) < 150) {
        return angle * kerbSide_ < 0;
    }
    const auto crossesOncoming = [this](const Itinerary::Passage& way) {
        return way.turn * kerbSide_ < -40 * radiansPerDegree;
    };
    if (std::abs(angle) >= 150 && crossesOncoming(own) != crossesOncoming(theirs)) {
        return crossesOncoming(own);
    }
    return std::pair(own.enter - claim.along, claim.vehicle) >
           std::pair(theirs.enter - other.along, other.vehicle);
}

bool RightOfWay::waitsFor(const Claim& claim, const Claim& other, double time) {
    if (other.way().fromLane == claim.way().fromLane) {
        return !other.isCommitted &&
               other.way().enter - other.along < claim.way().enter - claim.along;
    }
    if (comesUpBehind(other, claim)) {
        return false;
    }
    // Where all wait for each other, the one who has waited longest is waved on.
    constexpr double patience = 3;
    const bool isWavedOn =
        other.speed < 0.5 && time > claim.waitingSince + patience &&
        std::pair(claim.waitingSince, claim.vehicle) < std::pair(other.waitingSince, other.vehicle);
    if (!other.isCommitted && (other.isHeld || isWavedOn || !yieldsTo(claim, other))) {
        return false;
    }
    const Overlap& overlap = overlapOf(claim, other);
    const double lead = other.isCommitted ? 1 : 2;
    return other.along < overlap.to[1] &&
           latestAt(claim, overlap.to[0]) + lead > earliestAt(other, overlap.from[1]) &&
           latestAt(other, overlap.to[1]) + 0.5 > earliestAt(claim, overlap.from[0]);
}

double RightOfWay::roomFor(const Claim& claim, const Lookout& lookout) {
    constexpr double spareTime = 1;
    double room = Box::far;
    for (const Claim& other : claims_[claim.way().junction]) {
        if (!other.isCommitted || other.vehicle == claim.vehicle ||
            other.way().fromLane == claim.way().fromLane || comesUpBehind(other, claim)) {
            continue;
        }
        const Overlap& overlap = overlapOf(claim, other);
        const bool goesFirst =
            other.along > overlap.from[1] || std::pair(other.committedAt, other.vehicle) <
                                                 std::pair(claim.committedAt, claim.vehicle);
        if (goesFirst && claim.along < overlap.from[0] && other.along < overlap.to[1] &&
            latestAt(other, overlap.to[1]) + spareTime > earliestAt(claim, overlap.from[0]) &&
            latestAt(claim, overlap.to[0]) + spareTime > earliestAt(other, overlap.from[1]) &&
            knowsOf(claim, other, lookout)) {
            room = std::min(room, overlap.from[0] - claim.along);
        }
    }
    return room;
}

bool RightOfWay::isClearFor(const Claim& claim, const Lookout& lookout, double time) {
    return std::ranges::none_of(claims_[claim.way().junction], [&](const Claim& other) {
        return other.vehicle != claim.vehicle && waitsFor(claim, other, time) &&
               knowsOf(claim, other, lookout);
    });
}

} // namespace muster
