#include "core/physics/hitch.h"

namespace muster {

void Hitch::matchVelocities() const {
    const Vec2 first = tractor.toWorld({onTractor, 0});
    const Vec2 second = trailer.toWorld({onTrailer, 0});
    // What a unit impulse at the pin does to the difference of their velocities there.
    const auto responseTo = [&](Vec2 impulse) {
        const Vec2 a = leftOf(first - tractor.position);
        const Vec2 b = leftOf(second - trailer.position);
        return impulse * (1 / tractor.mass + 1 / trailer.mass) +
               a * (dot(a, impulse) / tractor.inertia) + b * (dot(b, impulse) / trailer.inertia);
    };
    const Vec2 toX = responseTo({1, 0});
    const Vec2 toY = responseTo({0, 1});
    const bool isFolded = std::abs(fold()) >= widestFold;
    constexpr int rounds = 20;
    for (int round = 0; round < (isFolded ? rounds : 1); ++round) {
        if (const double rate = trailer.spin - tractor.spin; isFolded && rate * fold() > 0) {
            const double impulse = rate / (1 / tractor.inertia + 1 / trailer.inertia);
            tractor.spin += impulse / tractor.inertia;
            trailer.spin -= impulse / trailer.inertia;
        }
        const Vec2 slip = trailer.velocityAt(second) - tractor.velocityAt(first);
        const Vec2 impulse = Vec2{cross(slip, toY), cross(toX, slip)} / cross(toX, toY);
        tractor.push(impulse, first);
        trailer.push(impulse * -1, second);
    }
}

void Hitch::closeGap() const {
    const Vec2 gap = trailer.toWorld({onTrailer, 0}) - tractor.toWorld({onTractor, 0});
    const double share = trailer.mass / (tractor.mass + trailer.mass);
    tractor.move(gap * share, 0);
    trailer.move(gap * (share - 1), 0);
}

} // namespace muster
