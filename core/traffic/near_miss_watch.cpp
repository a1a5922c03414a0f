#include "core/traffic/near_miss_watch.h"
#include "core/geometry/box_grid.h"

namespace muster {
namespace {

/// SSAM's threshold.
constexpr double longestPostEncroachment = 5;
constexpr double widestCloseShave = 0.5;
/// Shuffling in a queue or round a parked car is no near miss.
constexpr double slowestVehicle = 2;
constexpr double cosineOfFollowing = 0.96;
constexpr int looksPerReview = 10;

std::uint64_t keyOf(Party party) {
    return std::uint64_t{party.index} << 2U | static_cast<std::uint64_t>(party.type);
}

bool isFast(const Mover& mover) {
    return !mover.isPerson() && squaredLength(mover.velocity) >= slowestVehicle * slowestVehicle;
}

/// Of boxes that begin with those of the vehicles: each overlapping pair with a vehicle in it.
std::vector<BoxGrid::Pair> pairsWithAVehicle(std::vector<Box> boxes, std::size_t vehicles) {
    constexpr double cellWidth = 64;
    const std::vector<Box> people(boxes.begin() + static_cast<std::ptrdiff_t>(vehicles),
                                  boxes.end());
    boxes.resize(vehicles);
    const BoxGrid grid(std::move(boxes), cellWidth);
    std::vector<BoxGrid::Pair> pairs = grid.pairs();
    for (std::size_t person = 0; person < people.size(); ++person) {
        for (const std::uint32_t vehicle : grid.overlapping(people[person])) {
            pairs.emplace_back(vehicle, static_cast<std::uint32_t>(vehicles + person));
        }
    }
    return pairs;
}

/// False if it was as low already.
bool lower(std::optional<double>& least, double value) {
    const bool isLower = value < least.value_or(Box::far);
    least = isLower ? value : least;
    return isLower;
}

/// The share of their moves at which they are closest. The distance is convex in it.
double closestShare(const Sweep& a, const Sweep& b) {
    double from = 0;
    double to = 1;
    while (to - from > 0.005) {
        const double early = std::lerp(from, to, 0.45);
        const double late = std::lerp(from, to, 0.55);
        if (distance(a.at(early), b.at(early)) <= distance(a.at(late), b.at(late))) {
            to = late;
        } else {
            from = early;
        }
    }
    return (from + to) / 2;
}

} // namespace

void NearMissWatch::Encounter::note(const OrientedBox& a, const OrientedBox& b) {
    miss.angle = degreesApart(a.forward, b.forward);
    conflictPoint = lerp(a.closestTo(b.centre), b.closestTo(a.centre), 0.5);
}

NearMissWatch::Encounter& NearMissWatch::encounterOf(Party a, Party b, double time) {
    const std::array parties{std::min(a, b), std::max(a, b)};
    Encounter& encounter = encounters_[parties];
    encounter.miss.parties = parties;
    encounter.lastNear = time;
    return encounter;
}

void NearMissWatch::watchCourse(const Mover& own, const Mover& other,
                                std::optional<double> timeToCollision, double time) {
    if (timeToCollision > 0) {
        Encounter& encounter = encounterOf(own.party, other.party, time);
        if (!encounter.miss.timeToCollision && !other.isPerson()) {
            const Trail& a = trails_.at(keyOf(own.party));
            const Trail& b = trails_.at(keyOf(other.party));
            const bool isBehind = own.outline.toLocal(other.outline.centre).x > 0;
            encounter.miss.merges = own.changesLane || other.changesLane ||
                                    (isBehind ? a.comesAfter(b) : b.comesAfter(a)) == false;
        }
        if (lower(encounter.miss.timeToCollision, *timeToCollision)) {
            encounter.note(own.outline.moved(own.velocity * *timeToCollision),
                           other.outline.moved(other.velocity * *timeToCollision));
        }
    }
    const Vec2 drift = (own.velocity - other.velocity) * interval;
    if (length(drift) > slowestVehicle * interval &&
        firstTouch({own.outline.grown(widestCloseShave), drift * -1}, {other.outline, {}}) &&
        // Lanes that are narrow are not the drivers' doing.
        !(own.isOrderly && other.isOrderly)) {
        Encounter& encounter = encounterOf(own.party, other.party, time);
        encounter.isClose = true;
        if (!encounter.miss.angle) {
            encounter.note(own.outline, other.outline);
        }
    }
}

std::vector<std::uint32_t> NearMissWatch::look(const std::vector<Mover>& movers, double time) {
    constexpr double aboutToTouch = 0.35;
    std::vector<Box> reaches;
    reaches.reserve(movers.size());
    std::size_t vehicles = 0;
    for (const Mover& mover : movers) {
        // A rider who is down has had their crash.
        if (mover.party.type != Party::Type::Rider) {
            trails_.try_emplace(keyOf(mover.party), mover.party, looks_)
                .first->second.extend(mover, looks_);
        }
        Box& reach = reaches.emplace_back(mover.reach(longestTimeToCollision));
        reach.include(mover.outline.centre - mover.velocity * interval);
        reach =
            reach.grown(mover.isOrderly ? 0 : widestCloseShave + length(mover.velocity) * interval);
        vehicles += mover.isPerson() ? 0 : 1;
    }
    std::vector<std::tuple<std::uint32_t, std::uint32_t, std::optional<double>>> near;
    std::vector<double> firstHits(vehicles, Box::far);
    std::vector<std::uint32_t> touching;
    for (const auto& [a, b] : pairsWithAVehicle(std::move(reaches), vehicles)) {
        if (!movers[a].layers.meets(movers[b].layers) ||
            movers[b].party.type == Party::Type::Rider ||
            (movers[a].velocity == Vec2{} && movers[b].velocity == Vec2{})) {
            continue;
        }
        const std::optional<double> hit =
            movers[a].isOrderly && movers[b].isAtKerb
                ? std::nullopt
                : timeToCollision(movers[a], movers[b], longestTimeToCollision);
        if (hit && b < vehicles) {
            for (const std::uint32_t each : {a, b}) {
                firstHits[each] = *hit > 0 ? std::min(firstHits[each], *hit) : firstHits[each];
                if (*hit <
                    (movers[a].isOrderly && movers[b].isOrderly ? 1.2 * interval : aboutToTouch)) {
                    touching.push_back(each);
                }
            }
        }
        if ((isFast(movers[a]) || isFast(movers[b])) &&
            (hit || !movers[a].isOrderly || !movers[b].isOrderly)) {
            near.emplace_back(a, b, hit);
        }
    }
    for (const auto& [a, b, hit] : near) {
        const std::uint32_t faster =
            b >= vehicles || squaredLength(movers[a].velocity) >= squaredLength(movers[b].velocity)
                ? a
                : b;
        watchCourse(movers[a], movers[b], hit > firstHits[faster] ? std::nullopt : hit, time);
    }
    if (++looks_ % looksPerReview == 0) {
        review();
        finishBefore(time - longestPostEncroachment - looksPerReview * interval);
    }
    return touching;
}

bool NearMissWatch::mayShareGround(const Trail& first, const Trail& second) const {
    const OrientedBox a = first.outlineAt(first.last());
    const OrientedBox b = second.outlineAt(second.last());
    if (first.isStraight() && second.isStraight() && std::abs(cross(a.forward, b.forward)) < 1e-3 &&
        first.party().type == second.party().type &&
        std::abs(a.toLocal(b.centre).y) > a.half.y + b.half.y + widestCloseShave / 2) {
        return false;
    }
    const auto known = encounters_.find(
        {std::min(first.party(), second.party()), std::max(first.party(), second.party())});
    if (known != encounters_.end() &&
        (known->second.collided || known->second.miss.timeToCollision)) {
        return !known->second.collided;
    }
    return second.comesAfter(first) != true;
}

/// Whether `second` has lately come onto ground that `first` has had.
void NearMissWatch::watchGround(const Trail& first, const Trail& second) {
    const bool areVehicles = first.party().type == second.party().type;
    const std::optional<bool> comesAfter = second.comesAfter(first);
    const auto isFastIn = [](const Trail& trail, const Sweep& sweep) {
        return trail.party().type == Party::Type::Vehicle &&
               length(sweep.move) >= slowestVehicle * interval;
    };
    for (int look = std::max(reviewed_, second.first()); look <= second.last(); ++look) {
        const Sweep now = second.sweepTo(look);
        const double reach = first.radius() + second.radius() + length(now.move) +
                             limits::vehicleSpeed * interval / 2;
        for (int earlier = std::min(look, first.last());
             earlier >= first.first() && now.move != Vec2{}; --earlier) {
            if (squaredLength(first.centreAt(earlier) - now.box.centre) > reach * reach) {
                continue;
            }
            const Sweep then = first.sweepTo(earlier);
            const std::optional<SharedGround> shares =
                separation(then.box, now.box) < length(then.move) + length(now.move)
                    ? closestSuccession(then, now)
                    : std::nullopt;
            const double lapse =
                shares ? (look - earlier + shares->second - shares->first) * interval : 0;
            if (lapse <= 0 || lapse > longestPostEncroachment) {
                continue;
            }
            const bool isAligned =
                areVehicles && dot(then.box.forward, now.box.forward) > cosineOfFollowing;
            const std::array parties{std::min(first.party(), second.party()),
                                     std::max(first.party(), second.party())};
            Encounter& encounter = encounters_[parties];
            encounter.miss.parties = parties;
            encounter.isFollowing = encounter.isFollowing || comesAfter.value_or(isAligned);
            encounter.lastNear = encounter.isFollowing && encounter.counts()
                                     ? encounter.lastNear
                                     : std::max(encounter.lastNear, look * interval);
            if ((isFastIn(first, then) || isFastIn(second, now) ||
                 encounter.miss.timeToCollision) &&
                lower(encounter.miss.postEncroachmentTime, lapse) &&
                !encounter.miss.timeToCollision && !encounter.miss.merges) {
                encounter.note(then.at(shares->first), now.at(shares->second));
                encounter.miss.merges = isAligned && comesAfter == false;
            }
            // Older ground was left earlier.
            if (lapse > encounter.miss.postEncroachmentTime.value_or(Box::far) + 2 * interval) {
                break;
            }
        }
    }
}

/// The first time, this looks back over all that the trails hold.
void NearMissWatch::measure(Encounter& encounter) {
    NearMiss& miss = encounter.miss;
    const auto first = trails_.find(keyOf(miss.parties[0]));
    const auto second = trails_.find(keyOf(miss.parties[1]));
    if (first == trails_.end() || second == trails_.end()) {
        return;
    }
    const int from = std::max(
        {first->second.first(), second->second.first(), encounter.measuredTo.value_or(-1) + 1});
    for (int look = std::min(first->second.last(), second->second.last()); look >= from; --look) {
        encounter.measuredTo = std::max(encounter.measuredTo.value_or(0), look);
        const Sweep a = first->second.sweepTo(look);
        Sweep b = second->second.sweepTo(look);
        // A person is a disc.
        const double radius = miss.parties[1].isHuman() ? std::exchange(b.box.half, {}).x : 0;
        if (separation(a.box, b.box) - distance(a.move, b.move) - radius < miss.distance) {
            const double share = closestShare(a, b);
            if (const double gap = std::max(0.0, distance(a.at(share), b.at(share)) - radius);
                gap < miss.distance - 1e-6) {
                miss.distance = gap;
                miss.time = std::max(0.0, (look - 1 + share) * interval);
                miss.place = lerp(a.at(share).closestTo(b.at(share).centre),
                                  b.at(share).closestTo(a.at(share).centre), 0.5);
            }
        }
    }
}

void NearMissWatch::review() {
    std::erase_if(trails_, [this](const auto& entry) {
        return entry.second.last() < looks_ - Trail::looksKept;
    });
    std::vector<const Trail*> trails;
    trails.reserve(trails_.size());
    for (const auto& [key, trail] : trails_) {
        trails.push_back(&trail);
    }
    std::ranges::sort(trails, {}, &Trail::party);
    std::vector<Box> whole;
    std::vector<Box> lately;
    std::size_t vehicles = 0;
    for (const Trail* trail : trails) {
        whole.push_back(trail->boundsFrom(0));
        const bool hasMoved = trail->last() >= reviewed_ &&
                              trail->centreAt(std::max(trail->first(), reviewed_ - 1)) !=
                                  trail->centreAt(trail->last());
        lately.push_back(hasMoved ? trail->boundsFrom(reviewed_ - 1) : Box{});
        vehicles += trail->party().type == Party::Type::Vehicle ? 1 : 0;
    }
    for (const auto& [a, b] : pairsWithAVehicle(whole, vehicles)) {
        for (const auto& [first, second] : {std::pair(a, b), std::pair(b, a)}) {
            if (whole[first].overlaps(lately[second]) &&
                trails[first]->layers().meets(trails[second]->layers()) &&
                mayShareGround(*trails[first], *trails[second])) {
                watchGround(*trails[first], *trails[second]);
            }
        }
    }
    for (auto& [parties, encounter] : encounters_) {
        if (encounter.counts()) {
            measure(encounter);
        }
    }
    reviewed_ = looks_;
}

void NearMissWatch::finishBefore(double time) {
    std::erase_if(encounters_, [&](const auto& entry) {
        const auto& [parties, encounter] = entry;
        if (encounter.lastNear >= time || !encounter.counts() || !encounter.measuredTo) {
            return encounter.lastNear < time;
        }
        NearMiss miss = encounter.miss;
        miss.toConflictPoint = encounter.conflictPoint - miss.place;
        miss.postEncroachmentTime = encounter.isFollowing && !miss.timeToCollision
                                        ? std::nullopt
                                        : miss.postEncroachmentTime;
        if (parties[1].type == Party::Type::Vehicle) {
            finished_->push_back(miss);
            return true;
        }
        miss.angle.reset();
        const auto [closest, isFirst] =
            closestPerson_.try_emplace({parties[0], miss.timeToCollision.has_value()}, miss);
        if (std::abs(closest->second.time - miss.time) > longestPostEncroachment) {
            finished_->push_back(std::exchange(closest->second, miss));
        } else if (miss.timeToCollision.value_or(miss.distance) <
                   closest->second.timeToCollision.value_or(closest->second.distance)) {
            closest->second = miss;
        }
        return true;
    });
    std::erase_if(closestPerson_, [&](const auto& entry) {
        const bool isOver = entry.second.time < time - 3 * longestPostEncroachment;
        if (isOver) {
            finished_->push_back(entry.second);
        }
        return isOver;
    });
}

} // namespace muster
