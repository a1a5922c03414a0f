#include "core/traffic/near_miss_watch.h"

namespace muster {
namespace {

/// The thresholds of the FHWA's Surrogate Safety Assessment Model.
constexpr double longestTimeToCollision = 1.5;
constexpr double longestPostEncroachment = 5;
constexpr double widestCloseShave = 0.5;
/// Shuffling in a queue or round a parked car is no near miss.
constexpr double slowestVehicle = 2;
constexpr double cosineOfFollowing = 0.96;
constexpr auto trailLength =
    static_cast<std::size_t>(longestPostEncroachment / NearMissWatch::interval) + 12;

bool isFast(const Mover& mover) {
    return !mover.isPerson() && squaredLength(mover.velocity) >= slowestVehicle * slowestVehicle;
}

bool hitsAnotherFirst(const Lookout& lookout, std::uint32_t vehicle, double time) {
    return std::ranges::any_of(lookout.neighboursOf(vehicle), [&](const Lookout::Neighbour& third) {
        return third.mover < lookout.vehicleCount() && third.timeToCollision > 0 &&
               third.timeToCollision < time;
    });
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

Sweep NearMissWatch::Trail::sweep(std::size_t age) const {
    const OrientedBox& from = outlines[std::min(age + 1, outlines.size() - 1)];
    return {{from.centre, unit(from.forward * 0.999 + outlines[age].forward), from.half},
            outlines[age].centre - from.centre};
}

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

std::vector<const NearMissWatch::Trail*> NearMissWatch::extendTrails(const Lookout& lookout,
                                                                     double time) {
    std::vector<const Trail*> trails(lookout.movers().size());
    for (std::size_t index = 0; index < trails.size(); ++index) {

        const Mover& mover = lookout.movers()[index];
        Trail& trail = trails_[mover.party];
        trail.time = time;
        trail.outlines.push_front(mover.outline);
        trail.outlines.resize(std::min(trail.outlines.size(), trailLength));
        trail.bounds = {};
        for (const OrientedBox& outline : trail.outlines) {
            trail.bounds.include(outline.centre);
        }
        trail.bounds = trail.bounds.grown(length(mover.outline.half));
        trails[index] = &trail;
    }
    std::erase_if(trails_, [time](const auto& entry) { return entry.second.time < time; });
    return trails;
}

void NearMissWatch::watchCourses(const Lookout& lookout, double time) {
    for (std::uint32_t vehicle = 0; vehicle < lookout.vehicleCount(); ++vehicle) {
        const Mover& own = lookout.movers()[vehicle];
        for (const auto& [index, timeToCollision] : lookout.neighboursOf(vehicle)) {
            const Mover& other = lookout.movers()[index];
            if (index < vehicle || (!isFast(own) && !isFast(other))) {
                continue;
            }
            if (timeToCollision > 0 && timeToCollision <= longestTimeToCollision &&
                !hitsAnotherFirst(lookout,
                                  other.isPerson() || length(own.velocity) >= length(other.velocity)
                                      ? vehicle
                                      : index,
                                  *timeToCollision)) {
                Encounter& encounter = encounterOf(own.party, other.party, time);
                if (lower(encounter.miss.timeToCollision, *timeToCollision)) {
                    encounter.note(own.outline.moved(own.velocity * *timeToCollision),
                                   other.outline.moved(other.velocity * *timeToCollision));
                }
            }
            const Vec2 drift = (own.velocity - other.velocity) * interval;
            const double reach = length(own.outline.half) + length(other.outline.half) +
                                 length(drift) + widestCloseShave;
            if (squaredLength(own.outline.centre - other.outline.centre) < reach * reach &&
                length(drift) > slowestVehicle * interval &&
                firstTouch({own.outline.grown(widestCloseShave), drift * -1},
                           {other.outline, {}})) {
                Encounter& encounter = encounterOf(own.party, other.party, time);
                encounter.isClose = true;
                if (!encounter.miss.angle) {
                    encounter.note(own.outline, other.outline);
                }
            }
        }
    }
}

/// Whether `second` has just come onto ground that `first` has had.
void NearMissWatch::watchGround(const Mover& first, const Trail& firstTrail, const Mover& second,
                                const Trail& secondTrail, double time) {
    const auto known = encounters_.find(
        {std::min(first.party, second.party), std::max(first.party, second.party)});
    if (known != encounters_.end() && (known->second.isFollowing || known->second.collided)) {
        known->second.lastNear = known->second.collided ? known->second.lastNear : time;
        return;
    }
    const Sweep now = secondTrail.sweep(0);
    const double reach = length(first.outline.half) + length(now.box.half) + length(now.move) +
                         limits::vehicleSpeed * interval / 2;
    std::size_t age = 0;
    for (auto outline = firstTrail.outlines.begin(); outline != firstTrail.outlines.end();
         ++outline, ++age) {
        if (squaredLength(outline->centre - now.box.centre) > reach * reach) {
            continue;
        }
        const Sweep then = firstTrail.sweep(age);
        const bool wasFast = !first.isPerson() && length(then.move) >= slowestVehicle * interval;
        const std::optional<SharedGround> shares = closestSuccession(then, now);
        if (!shares) {
            continue;
        }
        const double lapse = (static_cast<double>(age) + shares->second - shares->first) * interval;
        Encounter& encounter = encounterOf(first.party, second.party, time);
        encounter.isFollowing =
            encounter.isFollowing || (!first.isPerson() && !second.isPerson() &&
                                      dot(then.box.forward, now.box.forward) > cosineOfFollowing);
        if (lapse > 0 && lapse <= longestPostEncroachment && (wasFast || isFast(second)) &&
            lower(encounter.miss.postEncroachmentTime, lapse) && !encounter.miss.timeToCollision) {
            encounter.note(then.at(shares->first), now.at(shares->second));
        }
    }
}

/// The first time, this looks back over all that the trails hold.
void NearMissWatch::measure(Encounter& encounter, double time) {
    NearMiss& miss = encounter.miss;
    const auto first = trails_.find(miss.parties[0]);
    const auto second = trails_.find(miss.parties[1]);
    if (first == trails_.end() || second == trails_.end()) {
        return;
    }
    const std::size_t known =
        std::min(first->second.outlines.size(), second->second.outlines.size());
    const std::size_t looks = std::exchange(encounter.isMeasured, true) ? 1 : known;
    for (std::size_t age = 0; age < looks; ++age) {
        const Sweep a = first->second.sweep(age);
        Sweep b = second->second.sweep(age);
        // A person is a disc.
        const double radius =
            miss.parties[1].type == Party::Type::Person ? std::exchange(b.box.half, {}).x : 0;
        if (separation(a.box, b.box) - distance(a.move, b.move) - radius < miss.distance) {
            const double share = closestShare(a, b);
            if (const double gap = std::max(0.0, distance(a.at(share), b.at(share)) - radius);
                gap < miss.distance - 1e-6) {
                miss.distance = gap;
                miss.time = std::max(0.0, time - (static_cast<double>(age) + 1 - share) * interval);
                miss.place = lerp(a.at(share).closestTo(b.at(share).centre),
                                  b.at(share).closestTo(a.at(share).centre), 0.5);
            }
        }
    }
}

void NearMissWatch::look(const Lookout& lookout, double time) {
    const std::vector<Mover>& movers = lookout.movers();
    const std::vector<const Trail*> trails = extendTrails(lookout, time);
    watchCourses(lookout, time);
    std::vector<Box> bounds(lookout.vehicleCount());
    for (std::size_t vehicle = 0; vehicle < bounds.size(); ++vehicle) {
        bounds[vehicle] = trails[vehicle]->bounds;
    }
    constexpr double cellWidth = 80;
    const BoxGrid grid(std::move(bounds), cellWidth);
    std::vector<BoxGrid::Pair> pairs = grid.pairs();
    for (auto person = static_cast<std::uint32_t>(lookout.vehicleCount()); person < movers.size();
         ++person) {
        for (const std::uint32_t vehicle : grid.overlapping(trails[person]->bounds)) {
            pairs.emplace_back(vehicle, person);
        }
    }
    for (const auto& [a, b] : pairs) {
        for (const auto& [first, second] : {std::pair(a, b), std::pair(b, a)}) {
            const Vec2 move = movers[second].velocity * interval;
            if (move != Vec2{} && trails[first]->bounds.overlaps(
                                      movers[second].outline.bounds().grown(length(move)))) {
                watchGround(movers[first], *trails[first], movers[second], *trails[second], time);
            }
        }
    }
    for (auto& [parties, encounter] : encounters_) {
        if (encounter.counts()) {
            measure(encounter, time);
        }
    }
    finishBefore(time - longestPostEncroachment);
}

void NearMissWatch::finishBefore(double time) {
    std::erase_if(encounters_, [&](const auto& entry) {
        const auto& [parties, encounter] = entry;
        if (encounter.lastNear >= time || !encounter.counts() || !encounter.isMeasured) {
            return encounter.lastNear < time;
        }
        NearMiss miss = encounter.miss;
        miss.toConflictPoint = encounter.conflictPoint - miss.place;
        miss.postEncroachmentTime =
            encounter.isFollowing ? std::nullopt : miss.postEncroachmentTime;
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
