#include "core/traffic/mover.h"

#include "core/model/basics/body.h"

namespace muster {
namespace {

Sweep sweepOf(const Mover& mover, std::size_t step) {
    if (mover.course.empty()) {
        return {mover.outline.moved(mover.velocity * (static_cast<double>(step) * Mover::stepTime)),
                mover.velocity * Mover::stepTime};
    }
    return {mover.course[step], mover.course[step + 1].centre - mover.course[step].centre};
}

} // namespace

Mover Mover::of(const Pedestrian& pedestrian) {
    const Vec2 forward = pedestrian.aim == Vec2{} ? Vec2{1, 0} : unit(pedestrian.aim);
    return {{Party::Type::Person, pedestrian.person},
            {pedestrian.position, forward, {body::radius, body::radius}},
            pedestrian.velocity,
            0,
            pedestrian.aim};
}

Box Mover::reach(double time) const {
    Box box = outline.bounds();
    if (trailer) {
        box.include(trailer->box.bounds());
    }
    if (course.empty()) {
        box.include(outline.moved(velocity * time).bounds());
    }
    for (const OrientedBox& later : std::span(course).first(
             std::min(course.size(), static_cast<std::size_t>(stepsTo(time)) + 1))) {
        box.include(later.bounds());
    }
    return box;
}

double Mover::separationFrom(const Mover& other) const {
    const auto from = [&other](const OrientedBox& box) {
        return std::min(separation(box, other.outline),
                        other.trailer ? separation(box, other.trailer->box) : Box::far);
    };
    return std::min(from(outline), trailer ? from(trailer->box) : Box::far);
}

std::optional<double> timeToCollision(const Mover& a, const Mover& b, double within) {
    // Orderly drivers keep out of each other's swept paths, which a straight line would not show.
    if ((a.trailer || b.trailer) && !(a.isOrderly && b.isOrderly)) {
        Mover whole = a.trailer ? a : b;
        const Mover& other = a.trailer ? b : a;
        const Sweep trailer = *std::exchange(whole.trailer, std::nullopt);
        const std::optional<double> first = timeToCollision(whole, other, within);
        const std::optional<double> second =
            timeToCollision({whole.party, trailer.box, trailer.move}, other, within);
        return first && second ? std::min(first, second) : first ? first : second;
    }
    if (a.course.empty() && b.course.empty()) {
        const auto share =
            firstTouch({a.outline, a.velocity * within}, {b.outline, b.velocity * within});
        return share ? std::optional(*share * within) : std::nullopt;
    }
    const double reach = length(a.outline.half) + length(b.outline.half) +
                         (length(a.velocity) + length(b.velocity)) * Mover::stepTime;
    for (std::size_t step = 0; step < static_cast<std::size_t>(Mover::stepsTo(within)); ++step) {
        const Sweep first = sweepOf(a, step);
        const Sweep second = sweepOf(b, step);
        if (squaredLength(first.box.centre - second.box.centre) < reach * reach) {
            if (const std::optional<double> share = firstTouch(first, second)) {
                return (static_cast<double>(step) + *share) * Mover::stepTime;
            }
        }
    }
    return std::nullopt;
}

} // namespace muster
