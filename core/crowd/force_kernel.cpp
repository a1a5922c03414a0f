#include "core/crowd/force_kernel.h"

#include "core/model/basics/body.h"

#include <bit>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/crowd/force_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace muster::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using namespace walking;

using Tag = hn::CappedTag<float, widestVector>;
using Floats = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
constexpr Tag tag;
constexpr hn::RebindToUnsigned<Tag> words;
using Words = hn::Vec<hn::RebindToUnsigned<Tag>>;

constexpr auto awareness = static_cast<float>(body::awareness);
constexpr auto bodyWidth = static_cast<float>(2 * body::radius);
constexpr auto dt = static_cast<float>(stepTime);
constexpr float tiny = 1e-12F;
constexpr float nobodyAhead = 1e6F;

HWY_INLINE Floats all(float value) {
    return hn::Set(tag, value);
}
HWY_INLINE Floats all(double value) {
    return all(static_cast<float>(value));
}
HWY_INLINE Floats positivePart(Floats value) {
    return hn::Max(value, hn::Zero(tag));
}
HWY_INLINE Floats share(Floats value) {
    return hn::Min(positivePart(value), all(1.0F));
}
HWY_INLINE bool any(Mask mask) {
    return !hn::AllFalse(tag, mask);
}

HWY_INLINE Words personsAt(const ForceInput& input, std::size_t slot) {
    return hn::Load(words, input.traits.person.at(slot));
}
HWY_INLINE Floats asFloats(Words bits) {
    return hn::ConvertTo(tag, hn::BitCast(hn::RebindToSigned<Tag>(), bits));
}

/// `a * b + c`, rounded once, so that it is the same with every instruction set.
HWY_INLINE Floats fused(Floats a, Floats b, Floats c) {
#if HWY_NATIVE_FMA
    return hn::MulAdd(a, b, c);
#else
    alignas(64) std::array<std::array<float, widestVector>, 3> lanes;
    hn::Store(a, tag, lanes[0].data());
    hn::Store(b, tag, lanes[1].data());
    hn::Store(c, tag, lanes[2].data());
    for (std::size_t i = 0; i < hn::Lanes(tag); ++i) {
        // Rounding twice is far quicker, and differs only midway between two floats.
        const double sum = static_cast<double>(lanes[0][i]) * lanes[1][i] + lanes[2][i];
        const bool isMidway = (std::bit_cast<std::uint64_t>(sum) & 0x1FFFFFFF) == 0x10000000;
        lanes[0][i] =
            isMidway ? std::fma(lanes[0][i], lanes[1][i], lanes[2][i]) : static_cast<float>(sum);
    }
    return hn::Load(tag, lanes[0].data());
#endif
}

struct Vectors {
    Floats x, y;
};

HWY_INLINE Vectors load(const Column<float>& x, const Column<float>& y, std::size_t slot) {
    return {hn::Load(tag, x.at(slot)), hn::Load(tag, y.at(slot))};
}
HWY_INLINE void store(Vectors v, const Column<float>& x, const Column<float>& y, std::size_t slot) {
    hn::Store(v.x, tag, x.at(slot));
    hn::Store(v.y, tag, y.at(slot));
}
HWY_INLINE Vectors spread(const Column<float>& x, const Column<float>& y, std::size_t slot) {
    return {all(x[slot]), all(y[slot])};
}
HWY_INLINE Vectors plus(Vectors a, Vectors b) {
    return {a.x + b.x, a.y + b.y};
}
HWY_INLINE Vectors minus(Vectors a, Vectors b) {
    return {a.x - b.x, a.y - b.y};
}
HWY_INLINE Vectors times(Vectors v, Floats factor) {
    return {v.x * factor, v.y * factor};
}
HWY_INLINE Vectors plusTimes(Vectors sum, Vectors v, Floats factor) {
    return {fused(v.x, factor, sum.x), fused(v.y, factor, sum.y)};
}
HWY_INLINE Floats dot(Vectors a, Vectors b) {
    return fused(a.x, b.x, a.y * b.y);
}
HWY_INLINE Floats cross(Vectors a, Vectors b) {
    return a.x * b.y - a.y * b.x;
}
HWY_INLINE Floats sizeOf(Vectors v) {
    return hn::Sqrt(dot(v, v) + all(tiny));
}
HWY_INLINE Vectors unit(Vectors v) {
    return times(v, all(1.0F) / sizeOf(v));
}
HWY_INLINE Vectors capped(Vectors v, Floats most) {
    return times(v, hn::Min(all(1.0F), most / sizeOf(v)));
}

/// A vector's worth of people.
struct Group {
    Vectors position, velocity, heading, route;
    Floats clearance, openness, wallSteer, person, radius, stall;
    float leastOpenness;
};

/// What they feel of their neighbours.
struct Influence {
    /// `crowding` points to where the crowd is thicker.
    Vectors repulsion, contact, crowding;
    Floats oncoming, opposition, closeness, gapAhead;
    /// While slipping past one neighbour, they heed no other's nudge.
    Mask slipping;
    /// Someone who comes the other way is right before them; and they are squeezing past them.
    Mask faced, passing;
};

/// The lanes that have a line between them and someone. `a` and `b` lead to that person from its
/// ends, and `offset` from each lane.
HWY_INLINE Mask partedBy(Vectors a, Vectors b, Vectors offset) {
    const Floats otherSide = cross(a, b);
    const Floats sideOfA = cross(offset, a);
    const Floats sideOfB = cross(offset, b);
    const Mask endsApart = sideOfA * sideOfB <= hn::Zero(tag);
    return hn::And(endsApart, otherSide * (otherSide + sideOfA - sideOfB) < hn::Zero(tag));
}

HWY_INLINE Mask partedBy(const Segment& line, Vec2 other, Vectors offset) {
    return partedBy({all(other.x - line.a.x), all(other.y - line.a.y)},
                    {all(other.x - line.b.x), all(other.y - line.b.y)}, offset);
}

HWY_INLINE Mask hiddenBy(std::span<const Vicinity::Edge> walls, Vectors other, Vectors offset) {
    Mask hidden = hn::FirstN(tag, 0);
    for (const auto& [ax, ay, bx, by] : walls) {
        hidden = hn::Or(hidden, partedBy(minus(other, {all(ax), all(ay)}),
                                         minus(other, {all(bx), all(by)}), offset));
    }
    return hidden;
}

HWY_INLINE Mask hiddenBy(const SegmentGrid& walls, Vec2 other, Vectors offset) {
    Mask hidden = hn::FirstN(tag, 0);
    for (const std::uint32_t index : walls.around(other)) {
        hidden = hn::Or(hidden, partedBy(walls[index], other, offset));
    }
    return hidden;
}

/// Two who make for opposite faces of an exit will never meet, so they need not give way.
HWY_INLINE Mask acrossAnExit(const Site& site, Vec2 other, Vectors offset) {
    Mask across = hn::FirstN(tag, 0);
    for (const std::uint32_t index : site.lineGrid.around(other)) {
        if (site.lines[index].isExit()) {
            across = hn::Or(across, partedBy(site.lines[index].ends, other, offset));
        }
    }
    return across;
}

/// The lanes that do not feel the person in slot `other`. Those who have left feel only each other.
HWY_INLINE Mask cutOffFrom(const ForceInput& input, const Group& group, std::size_t other) {
    const bool otherHasLeft = input.surroundings.clearance[other] < 0;
    const Vec2 spot = otherHasLeft ? input.departures[input.traits.person[other]].spot
                                   : Vec2{input.now.x[other], input.now.y[other]};
    const Vectors offset = minus({all(spot.x), all(spot.y)}, group.position);
    const Mask hidden = hn::Or(hiddenBy(input.site.partitions, spot, offset),
                               dot(offset, offset) >= all(awareness * awareness));
    const Mask haveLeft = group.clearance < hn::Zero(tag);
    if (!otherHasLeft) {
        return hn::Or(haveLeft, hidden);
    }
    // They are not in the way of those who use the exit from its other side.
    const Vec2 way = input.departures[input.traits.person[other]].direction;
    const Vectors outwards{all(way.x), all(way.y)};
    const Mask comesTheOtherWay = hn::And(haveLeft, dot(group.route, outwards) < hn::Zero(tag));
    return hn::Or(comesTheOtherWay,
                  hn::AndNot(haveLeft, hn::Or(hidden, dot(offset, outwards) < hn::Zero(tag))));
}

/// Of two who are wedged between walls, one turns a shoulder and slips past the other.
HWY_INLINE Mask slipsPast(const ForceInput& input, const Group& group, std::size_t other,
                          Vectors offset) {
    const Mask wedged =
        hn::And(dot(offset, offset) < all(wedgedDistance * wedgedDistance),
                hn::And(group.clearance > hn::Zero(tag), group.clearance < all(pressedClearance)));
    // Two who are steered the same way are only in file along one wall.
    const Mask inFile =
        group.wallSteer * all(input.surroundings.wallSteer[other]) > all(inFileSteer * inFileSteer);
    // Who is ahead would change with every shuffle, so their numbers settle it.
    const Mask goesFirst = group.person < all(static_cast<float>(input.traits.person[other]));
    return hn::And(wedged, hn::AndNot(inFile, goesFirst));
}

/// How far the lanes are from a batch of neighbours. Taking the slow roots and divisions in a loop
/// of their own lets the processor overlap them.
struct Distances {
    static constexpr std::size_t capacity = 96;

    std::size_t count = 0;
    std::array<std::size_t, capacity> others;
    /// A lane that does not feel the neighbour has them at the edge of its awareness.
    alignas(64) std::array<std::array<float, widestVector>, capacity> distance, inverse;
};

/// Of the lanes that are near enough, those that feel the person in slot `other`.
HWY_INLINE Mask amongWalls(const ForceInput& input, const Group& group, std::size_t other,
                           Vectors offset, Mask near, Influence& felt) {
    const std::uint32_t line = input.surroundings.nearLine[other];
    if (line != 0) {
        const Vec2 spot{input.now.x[other], input.now.y[other]};
        near = line >= Surroundings::throughTransition
                   ? hn::And(partedBy(input.site.lines[line - Surroundings::throughTransition].ends,
                                      spot, offset),
                             near)
                   : hn::AndNot(acrossAnExit(input.site, spot, offset), near);
    }
    const Floats reach = positivePart(group.openness + all(input.surroundings.openness[other]));
    if (const Mask mayBeHidden = hn::And(near, dot(offset, offset) > reach * reach);
        any(mayBeHidden)) {
        const Vicinity* vicinity = input.surroundings.vicinity[other];
        const Mask cutOff = vicinity == nullptr || vicinity->blockers.overflows()
                                ? cutOffFrom(input, group, other)
                                : hn::Or(group.clearance < hn::Zero(tag),
                                         hiddenBy(vicinity->blockers.values(),
                                                  spread(input.now.x, input.now.y, other), offset));
        near = hn::AndNot(hn::And(mayBeHidden, cutOff), near);
    }
    if (const float clearance = input.surroundings.clearance[other];
        HWY_UNLIKELY(clearance < pressedClearance && clearance > 0)) {
        const Mask slips = hn::And(slipsPast(input, group, other, offset), near);
        near = hn::AndNot(slips, near);
        felt.slipping = hn::Or(felt.slipping, slips);
    }
    return near;
}

/// Adds those whom any lane feels, from the start of a run of slots up to `right`. Returns the slot
/// that it has stopped at, which is earlier if the batch is full.
HWY_INLINE std::size_t measure(const ForceInput& input, const Group& group, Strip run, float right,
                               Distances& batch, Influence& felt) {
    // Vector stores may alias anything, so what the loop reads has to be in locals.
    const float* const xs = input.now.x.at(0);
    const float* const ys = input.now.y.at(0);
    const float* const openness = input.surroundings.openness.at(0);
    const float openEnough = std::max(tiny, awareness - group.leastOpenness);
    std::size_t count = batch.count;
    const std::size_t end = std::min(run.end, run.begin + Distances::capacity - count);
    std::size_t other = run.begin;
    for (; other < end && xs[other] <= right; ++other) {
        const Vectors offset = minus({all(xs[other]), all(ys[other])}, group.position);
        const Floats squared = dot(offset, offset);
        // Nobody is their own neighbour, and two on one spot ignore each other until they part.
        Mask near = hn::And(squared<all(awareness * awareness), squared> all(tiny));
        if (HWY_UNLIKELY(openness[other] < openEnough) && any(near)) {
            near = amongWalls(input, group, other, offset, near, felt);
        }
        const Floats distance = hn::IfThenElse(near, hn::Sqrt(squared), all(awareness));
        hn::Store(distance, tag, batch.distance[count].data());
        hn::Store(all(1.0F) / distance, tag, batch.inverse[count].data());
        batch.others[count] = other;
        count += any(near) ? 1 : 0;
    }
    batch.count = count;
    return other;
}

/// Someone who waits is never pushed, or a queue would carry them out before their time. So that
/// they cannot cork a door either, they hold nobody back altogether.
HWY_INLINE void passStanding(const ForceInput& input, Floats toTheLeft, Floats urgency,
                             Floats gapInLane, Influence& felt) {
    const Floats side = hn::Clamp(toTheLeft * all(sidestepSharpness), all(-1.0F), all(1.0F));
    const Floats inTheWay =
        positivePart(all(sidestepGain) - hn::Abs(toTheLeft) * all(sidestepGain / sidestepWidth));
    felt.oncoming -= urgency * side * inTheWay;
    felt.gapAhead =
        hn::Min(felt.gapAhead, hn::Max(gapInLane, all(squeezeSpeed * input.profile.timeGapInFile)));
}

/// One neighbour, as each lane finds them.
struct Meeting {
    std::size_t other;
    Vectors offset;
    /// Between the two bodies.
    Floats gap;
    Floats ahead, closeness, alignment;
};

/// Keeps the lanes to the right of someone who comes the other way. Returns those that squeeze
/// past.
HWY_INLINE Mask meetOncoming(const ForceInput& input, const Group& group, const Meeting& met,
                             Mask opposed, Influence& felt) {
    felt.opposition += hn::IfThenElseZero(opposed, met.alignment * met.alignment * met.closeness);
    const Mask headOn =
        hn::And(opposed, hn::And(met.alignment < all(-0.5F), met.gap < all(personalSpace)));
    const Mask passes =
        hn::And(headOn, hn::Max(group.stall, all(input.now.stall[met.other])) > all(patience));
    felt.faced = hn::Or(felt.faced, hn::And(headOn, met.ahead > all(-0.5F)));
    felt.passing = hn::Or(felt.passing, passes);
    const Floats side =
        (cross(group.route, met.offset) + all(keepRightBias)) * all(1 / keepRightWidth);
    felt.oncoming += hn::IfThenElseZero(hn::AndNot(passes, opposed),
                                        met.alignment * positivePart(met.ahead) * met.closeness *
                                            hn::Clamp(side, all(-1.0F), all(1.0F)));
    return passes;
}

HWY_INLINE void meet(const ForceInput& input, const Group& group, const Distances& batch,
                     std::size_t index, Influence& felt) {
    const Floats zero = hn::Zero(tag);
    const std::size_t other = batch.others[index];
    const Floats distance = hn::Load(tag, batch.distance[index].data());
    Mask near = distance < all(awareness);
    const Vectors offset = minus(spread(input.now.x, input.now.y, other), group.position);
    const Vectors normal = times(offset, hn::Load(tag, batch.inverse[index].data()));
    const Floats ahead = dot(normal, group.route);
    const Floats closeness = all(awareness) - distance;
    felt.closeness += closeness;
    felt.crowding = plusTimes(felt.crowding, normal, closeness);

    const Floats reach = group.radius + all(input.surroundings.radius[other]);
    Floats gap = distance - reach;
    const Mask inLane =
        hn::And(dot(offset, group.heading) > zero,
                hn::Abs(fused(group.heading.x, offset.y, hn::Neg(group.heading.y) * offset.x)) <
                    reach - all(brushingOverlap));
    if (input.surroundings.routeX[other] == 0 && input.surroundings.routeY[other] == 0) {
        passStanding(input, cross(group.route, offset), positivePart(ahead) * closeness,
                     hn::IfThenElse(hn::And(near, inLane), gap, all(nobodyAhead)), felt);
        return;
    }

    const Vectors otherRoute = spread(input.surroundings.routeX, input.surroundings.routeY, other);
    const Floats alignment = dot(group.route, otherRoute);
    const Mask opposed = hn::And(near, alignment < zero);
    if (any(opposed)) {
        const Mask passes = meetOncoming(
            input, group, {other, offset, gap, ahead, closeness, alignment}, opposed, felt);
        near = hn::AndNot(passes, near);
        gap = hn::IfThenElse(passes, all(nobodyAhead), gap);
    }

    const Floats intrusion = hn::Min(positivePart(all(personalSpace) - gap), all(personalSpace));
    const Floats push =
        (intrusion * intrusion) *
        (intrusion * fused(all(pushFromAhead), ahead, all(pushFromBehind + pushFromAhead)));
    felt.repulsion = plusTimes(felt.repulsion, normal, push);

    // Of two who merge, only the one behind gives way.
    const Mask yields = hn::Or(
        opposed,
        hn::And(near, fused(normal.x, otherRoute.x, fused(normal.y, otherRoute.y, ahead)) > zero));
    felt.gapAhead =
        hn::IfThenElse(hn::And(yields, inLane), hn::Min(felt.gapAhead, gap), felt.gapAhead);

    const Mask touching = gap < zero;
    if (any(touching)) {
        const Floats closing =
            dot(minus(group.velocity, spread(input.now.vx, input.now.vy, other)), normal);
        const Floats force = all(contactDamping) * closing - all(contactStiffness) * gap;
        felt.contact =
            plus(felt.contact, times(normal, hn::IfThenElseZero(touching, positivePart(force))));
    }
}

HWY_INLINE void meetAll(const ForceInput& input, const Group& group, Distances& batch,
                        Influence& felt) {
    const std::size_t count = batch.count;
    for (std::size_t index = 0; index < count; ++index) {
        meet(input, group, batch, index, felt);
    }
    batch.count = 0;
}

/// Between -1 and 1, from a hash of the person and the step, so that order does not matter.
HWY_INLINE Floats randomFor(const ForceInput& input, std::size_t slot) {
    auto bits =
        personsAt(input, slot) * hn::Set(words, 0x9E3779B9U) + hn::Set(words, input.swayKey);
    bits = hn::Xor(bits, hn::ShiftRight<16>(bits)) * hn::Set(words, 0x85EBCA6BU);
    bits = hn::Xor(bits, hn::ShiftRight<13>(bits)) * hn::Set(words, 0xC2B2AE35U);
    return asFloats(bits) * all(0x1p-31F);
}

const double swayKept = std::exp(-stepTime / swayTime);
const double swayKick = swayDeviation * std::sqrt(3 * (1 - swayKept * swayKept));
const double turnShare = 1 - std::exp(-stepTime / turnTime);
const double driveRate = (1 - std::exp(-stepTime / driveTime)) / stepTime;
/// The sum of closeness in an even crowd of one per square metre, which starts a body's width away.
constexpr double closenessPerDensity = std::numbers::pi / 3 * (awareness - bodyWidth) *
                                       (awareness - bodyWidth) * (awareness + 2 * bodyWidth);

/// The urge to the left, away from where the crowd is thicker.
HWY_INLINE Floats fanningOut(const Group& group, const Influence& felt, Floats density) {
    const Floats urge = cross(group.route, felt.crowding) * all(-fanGain) * share(density) *
                        share(all(1.0F) - felt.opposition * all(fanLossPerOpposition));
    return hn::Clamp(urge, all(-fanLimit), all(fanLimit)) *
           share((group.clearance - all(body::wallRadius)) * all(fanPerClearance));
}

HWY_INLINE Floats timeGapOf(const Profile& profile, Floats passage) {
    const Floats confined = share((all(profile.openWidth) - passage) *
                                  all(1 / (profile.openWidth - profile.fileWidth)));
    return all(profile.timeGap) + all(profile.timeGapInFile - profile.timeGap) * confined;
}

/// About what share of someone's closeness to an even crowd a wall this far away takes from them.
HWY_INLINE Floats hiddenByWallAt(Floats distance) {
    const Floats depth = share(all(1.0F) - hn::Abs(distance) * all(1 / awareness));
    return all(hiddenBesideWall) * depth * depth;
}

HWY_INLINE Floats paceAt(const Profile& profile, Floats density, Floats freeSpeed,
                         Floats levelSpeed) {
    const Floats crowding =
        (all(profile.crowdingLead) - density * all(profile.crowdingLead / crowdingJam)) /
        (all(1.0F) + density * density * all(crowdingBend));
    return hn::Min(freeSpeed, hn::Max(all(crowdedSpeed) * share(levelSpeed * all(1 / slowestAdult)),
                                      freeSpeed * crowding));
}

/// It fades slowly, or a step back would start the wait afresh.
HWY_INLINE Floats stallAfter(const Group& group, const Influence& felt) {
    const Mask grows =
        hn::And(felt.faced, hn::Or(group.stall > all(patience),
                                   dot(group.velocity, group.route) < all(stalledSpeed)));
    return hn::Clamp(group.stall + hn::IfThenElse(grows, all(dt), all(-dt * stallFading)),
                     hn::Zero(tag), all(patience + stallFading));
}

HWY_INLINE void move(const ForceInput& input, const Group& group, const Influence& felt,
                     std::size_t slot, const Motion& next) {
    const Mask walks = dot(group.route, group.route) > hn::Zero(tag);
    const Floats sway = hn::Load(tag, input.now.sway.at(slot)) * all(swayKept) +
                        randomFor(input, slot) * all(swayKick);
    const Floats density = felt.closeness * all(1 / closenessPerDensity);
    const Floats leftwards = fanningOut(group, felt, density) + sway + group.wallSteer +
                             felt.oncoming * all(oncomingSteer / awareness);
    const Vectors repulsion =
        times(felt.repulsion,
              hn::IfThenZeroElse(felt.slipping,
                                 all(1 / (personalSpace * personalSpace * personalSpace))));
    const Floats onwards =
        all(1.0F) + hn::IfThenZeroElse(
                        felt.faced, positivePart(dot(repulsion, group.route) - all(mostPushBack)));
    const Vectors urge = plus(minus(times(group.route, onwards), repulsion),
                              times({hn::Neg(group.route.y), group.route.x}, leftwards));
    const Floats turn = hn::IfThenElseZero(walks, all(turnShare));
    const Vectors heading =
        unit(plus(group.heading, times(minus(capped(urge, all(1.0F)), group.heading), turn)));

    const Floats freeSpeed = hn::Load(tag, input.surroundings.freeSpeed.at(slot));
    const Floats passage = hn::Load(tag, input.surroundings.passage.at(slot));
    const Floats trueDensity = density / (all(1.0F) - hiddenByWallAt(group.clearance) -
                                          hiddenByWallAt(passage - group.clearance));
    const Floats pressing = hn::Load(tag, input.surroundings.pressing.at(slot));
    const Floats safeSpeed =
        hn::Max(hn::IfThenElse(felt.slipping, all(squeezeSpeed), all(creepSpeed)),
                felt.gapAhead * pressing / timeGapOf(input.profile, passage));
    const Floats pace =
        hn::Min(paceAt(input.profile, hn::IfThenZeroElse(pressing > all(1.0F), trueDensity),
                       freeSpeed, hn::Load(tag, input.surroundings.levelSpeed.at(slot))),
                hn::IfThenElse(felt.passing, all(squeezeSpeed), freeSpeed));

    const Floats topSpeed = hn::Load(tag, input.surroundings.topSpeed.at(slot));
    const Vectors wanted = times(heading, hn::Min(hn::Min(pace, topSpeed), safeSpeed));
    const Vectors drive = capped(times(minus(wanted, group.velocity), all(driveRate)),
                                 hn::Load(tag, input.surroundings.acceleration.at(slot)));
    Vectors velocity = capped(plus(group.velocity, times(minus(drive, felt.contact), all(dt))),
                              freeSpeed * all(topSpeedFactor));
    velocity = {hn::IfThenElseZero(walks, velocity.x), hn::IfThenElseZero(walks, velocity.y)};

    store(plus(group.position, times(velocity, all(dt))), next.x, next.y, slot);
    store(velocity, next.vx, next.vy, slot);
    store(heading, next.headingX, next.headingY, slot);
    hn::Store(sway, tag, next.sway.at(slot));
    hn::Store(density, tag, next.density.at(slot));
    hn::Store(stallAfter(group, felt), tag, next.stall.at(slot));
}

} // namespace

void applyForcesToStrip(const ForceInput& input, const std::array<Strip, 3>& strips,
                        const Motion& next) {
    const Motion& now = input.now;
    const Strip own = strips[1];
    std::array<Strip, 3> unpassed = strips;
    Distances batch;
    for (std::size_t slot = own.begin; slot < own.end; slot += hn::Lanes(tag)) {
        const Floats role = asFloats(hn::Load(words, input.traits.role.at(slot)));
        const Mask moves = hn::And(hn::FirstN(tag, own.end - slot),
                                   role < all(static_cast<float>(Traits::removed)));
        if (!any(moves)) {
            continue;
        }
        const Group group{
            {hn::Load(tag, now.x.at(slot)),
             hn::IfThenElse(moves, hn::Load(tag, now.y.at(slot)), all(nobodyAhead))},
            load(now.vx, now.vy, slot),
            load(now.headingX, now.headingY, slot),
            load(input.surroundings.routeX, input.surroundings.routeY, slot),
            hn::Load(tag, input.surroundings.clearance.at(slot)),
            hn::Load(tag, input.surroundings.openness.at(slot)),
            hn::Load(tag, input.surroundings.wallSteer.at(slot)),
            asFloats(personsAt(input, slot)),
            hn::Load(tag, input.surroundings.radius.at(slot)),
            hn::Load(tag, now.stall.at(slot)),
            hn::GetLane(hn::MinOfLanes(
                tag, hn::IfThenElse(moves, hn::Load(tag, input.surroundings.openness.at(slot)),
                                    all(awareness))))};
        const Floats zero = hn::Zero(tag);
        const Mask nobody = hn::FirstN(tag, 0);
        Influence felt{{zero, zero}, {zero, zero},     {zero, zero}, zero,   zero,
                       zero,         all(nobodyAhead), nobody,       nobody, nobody};
        // The margin covers rounding, so that every vector width meets the same neighbours.
        constexpr float window = awareness + 0.001F;
        const float left = now.x[slot] - window;
        const float right = now.x[std::min(slot + hn::Lanes(tag), own.end) - 1] + window;
        for (Strip& strip : unpassed) {
            while (strip.begin < strip.end && now.x[strip.begin] < left) {
                ++strip.begin;
            }
            for (Strip rest = strip;;) {
                rest.begin = measure(input, group, rest, right, batch, felt);
                if (HWY_LIKELY(rest.begin == rest.end || now.x[rest.begin] > right)) {
                    break;
                }
                meetAll(input, group, batch, felt);
            }
        }
        meetAll(input, group, batch, felt);
        move(input, group, felt, slot, next);
    }
}

} // namespace muster::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace muster {

HWY_EXPORT(applyForcesToStrip);

void applyForces(const ForceInput& input, const std::array<Strip, 3>& strips, const Motion& next) {
    HWY_DYNAMIC_DISPATCH(applyForcesToStrip)(input, strips, next);
}

} // namespace muster
#endif
