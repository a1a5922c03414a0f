#include "core/deck/heaving_line.h"

#include "core/deck/root.h"
#include "core/model/vehicle_spec.h"

namespace muster::deck {

namespace {

constexpr std::size_t knotCount = 25;
constexpr double ropeLength = 35;
constexpr double link = ropeLength / (knotCount - 1);
/// In kilograms.
constexpr double weightMass = 0.45, knotMass = 0.03 * link;
/// The slowing by the air, over the square of the speed.
constexpr double weightDrag = 0.005, knotDrag = 0.04;
constexpr double flightStep = 0.01;

} // namespace

HeavingLine::HeavingLine(Vec3 hand, Vec3 velocity) : knots_(knotCount, hand) {
    // Half of the coil is thrown with the weight, and the rest runs off the other hand.
    for (std::size_t knot = 0; knot < knotCount; ++knot) {
        velocities_.push_back(velocity *
                              std::max(0.0, 1 - 2.0 * static_cast<double>(knot) / knotCount));
    }
}

Vec3 HeavingLine::aim(Vec3 hand, Vec3 spot) {
    constexpr double hardest = 18, elevation = 35 * radiansPerDegree;
    const Vec3 way = raised(unit((spot - hand).flat()) * std::cos(elevation), std::sin(elevation));
    const auto overshoot = [&](double speed) {
        HeavingLine line(hand, way * speed);
        for (int step = 0;
             step < 1000 && (line.knots_.front().z > spot.z || line.velocities_.front().z > 0);
             ++step) {
            line.fly({});
        }
        return length((line.knots_.front() - hand).flat()) - length((spot - hand).flat());
    };
    return way * rootOf(overshoot, 2, hardest, 0.1);
}

void HeavingLine::fly(Vec2 wind) {
    const std::vector<Vec3> before = knots_;
    const auto lightness = [](std::size_t knot) {
        return knot == 0 ? 1 / weightMass : knot + 1 < knotCount ? 1 / knotMass : 0;
    };
    for (std::size_t knot = 0; knot + 1 < knotCount; ++knot) {
        // What has not been pulled yet is still in the hand.
        if (velocities_[knot] != Vec3{}) {
            const Vec3 throughAir = velocities_[knot] - raised(wind, 0);
            const Vec3 slowing =
                throughAir * (length(throughAir) * (knot == 0 ? weightDrag : knotDrag)) +
                Vec3{0, 0, gravity};
            knots_[knot] = knots_[knot] + (velocities_[knot] - slowing * flightStep) * flightStep;
        }
    }
    for (int round = 0; round < 6; ++round) {
        for (std::size_t knot = 0; knot + 1 < knotCount; ++knot) {
            const Vec3 apart = knots_[knot + 1] - knots_[knot];
            if (const double size = length(apart); size > link) {
                const Vec3 tug =
                    apart * ((1 - link / size) / (lightness(knot) + lightness(knot + 1)));
                knots_[knot] = knots_[knot] + tug * lightness(knot);
                knots_[knot + 1] = knots_[knot + 1] - tug * lightness(knot + 1);
            }
        }
    }
    for (std::size_t knot = 0; knot < knotCount; ++knot) {
        velocities_[knot] = (knots_[knot] - before[knot]) * (1 / flightStep);
    }
}

} // namespace muster::deck
