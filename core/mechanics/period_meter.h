#pragma once

#include "core/geometry/box.h"

#include <optional>

namespace muster {

/// Times the turning points of a body's motion along an axis or, with a pivot, its swings or turns
/// about that.
class PeriodMeter {
public:
    PeriodMeter(Vec2 axis, std::optional<Vec2> pivot) : axis_(axis), pivot_(pivot) {}

    void look(double time, Vec2 position, Vec2 velocity);
    /// Nothing unless there have been periods, and all about alike.
    [[nodiscard]] std::optional<double> period() const;

private:
    struct Marks {
        int count = 0;
        double first = 0, last = 0;
        double shortest = Box::far, longest = 0;

        void add(double time);
    };

    Vec2 axis_;
    std::optional<Vec2> pivot_;
    Marks swings_, turns_;
    double time_ = 0, speed_ = 0, angle_ = 0;
    Vec2 arm_;
    bool isUnderWay_ = false;
};

} // namespace muster
