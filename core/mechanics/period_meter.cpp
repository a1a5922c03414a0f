#include "core/mechanics/period_meter.h"

namespace muster {

void PeriodMeter::Marks::add(double time) {
    shortest = count > 0 ? std::min(shortest, time - last) : shortest;
    longest = count > 0 ? std::max(longest, time - last) : longest;
    first = count++ == 0 ? time : first;
    last = time;
}

void PeriodMeter::look(double time, Vec2 position, Vec2 velocity) {
    constexpr double stirring = 0.002;
    const Vec2 arm = pivot_ ? unit(position - *pivot_) : Vec2{};
    const double speed = dot(pivot_ ? leftOf(arm) : axis_, velocity);
    // A blow may stop it all but dead, as in a cradle.
    const double stopped = 0.01 * speed_;
    if (isUnderWay_ && speed <= stopped) {
        swings_.add(std::lerp(time_, time, speed_ / (speed_ - speed)));
    }
    isUnderWay_ = speed > (isUnderWay_ ? stopped : stirring);
    const double angle = arm_ != Vec2{} ? angle_ + radiansBetween(arm_, arm) : 0;
    if (const double due = 2 * std::numbers::pi * turns_.count; pivot_ && std::abs(angle) >= due) {
        turns_.add(
            due == 0 ? time
                     : std::lerp(time_, time, (due - std::abs(angle_)) / std::abs(angle - angle_)));
    }
    time_ = time;
    speed_ = speed;
    angle_ = angle;
    arm_ = arm;
}

std::optional<double> PeriodMeter::period() const {
    constexpr double evenEnough = 1.05;
    const Marks& marks = turns_.count > 1 ? turns_ : swings_;
    return marks.count > (&marks == &turns_ ? 1 : 2) && marks.longest < evenEnough * marks.shortest
               ? std::optional((marks.last - marks.first) / (marks.count - 1))
               : std::nullopt;
}

} // namespace muster
