#include "core/mechanics/impulses.h"

namespace muster {

Vec2 Impulses::spanOf(const Tether& tether) const {
    return solids_[tether.solids[1]].body.position + tether.offsets[1] -
           solids_[tether.solids[0]].body.position - tether.offsets[0];
}

Vec2 Impulses::driftOf(const Tether& tether) const {
    return solids_[tether.solids[1]].body.velocity - solids_[tether.solids[0]].body.velocity;
}

void Impulses::pull(const Tether& tether, Vec2 impulse) const {
    RigidBody& first = solids_[tether.solids[0]].body;
    RigidBody& second = solids_[tether.solids[1]].body;
    first.velocity = first.velocity + impulse / first.mass;
    second.velocity = second.velocity - impulse / second.mass;
}

Vec2 Impulses::slipAt(const Touch& touch) const {
    return solids_[touch.first].body.velocityAt(touch.point) -
           solids_[touch.second].body.velocityAt(touch.point);
}

double Impulses::partingSpeed(const Touch& touch) const {
    return dot(slipAt(touch), touch.normal);
}

double Impulses::mobilityOf(const Touch& touch, Vec2 direction) const {
    return solids_[touch.first].body.mobilityAt(touch.point, direction) +
           solids_[touch.second].body.mobilityAt(touch.point, direction);
}

void Impulses::give(Touch& touch, Vec2 impulse) const {
    touch.impulse = touch.impulse + impulse;
    solids_[touch.first].body.push(turned(impulse, touch.normal), touch.point);
    solids_[touch.second].body.push(turned(impulse, touch.normal) * -1, touch.point);
}

double Impulses::relax(Touch& touch) const {
    const double along = mobilityOf(touch, touch.normal);
    const double push = std::max(touch.owed - touch.impulse.x, -partingSpeed(touch) / along);
    give(touch, {push, 0});
    const double own = solids_[touch.first].friction;
    const double grip = touch.impulse.x * (touch.second + 1 == solids_.size()
                                               ? own
                                               : std::sqrt(own * solids_[touch.second].friction));
    const double across = mobilityOf(touch, leftOf(touch.normal));
    const double drag = std::clamp(touch.impulse.y - cross(touch.normal, slipAt(touch)) / across,
                                   -std::abs(grip), std::abs(grip)) -
                        touch.impulse.y;
    give(touch, {0, drag});
    return std::abs(push) * along + std::abs(drag) * across;
}

/// The two halves of RATTLE, which keeps energy and angular momentum from drifting.
double Impulses::relax(const Tether& rod, double ahead) const {
    const Vec2 span = spanOf(rod);
    const Vec2 way = unit(span);
    const Vec2 drift = driftOf(rod);
    // A step of Newton's method, written so that a short step loses no digits.
    const double stretching = ahead > 0 ? (dot(span, drift) + ahead * squaredLength(drift) / 2) /
                                              dot(way, span + drift * ahead)
                                        : dot(way, drift);
    pull(rod, way * stretching /
                  (1 / solids_[rod.solids[0]].body.mass + 1 / solids_[rod.solids[1]].body.mass));
    return std::abs(stretching);
}

void Impulses::solve(std::span<Touch> touches, double ahead) const {
    constexpr int mostSweeps = 40;
    constexpr double settled = 1e-7;
    double change = 1;
    for (int sweep = 0; sweep < mostSweeps && change > settled; ++sweep) {
        change = 0;
        for (const Tether& rod : rods_) {
            change = std::max(change, relax(rod, ahead));
        }
        for (Touch& touch : touches) {
            change = touch.bears() ? std::max(change, relax(touch)) : change;
        }
    }
}

void Impulses::hold(std::span<Touch> touches, double span, double ahead) const {
    // Over a shorter span, the force would be mostly noise.
    constexpr double telling = 1e-4;
    for (Touch& touch : touches) {
        touch.impulse = {};
        touch.owed = 0;
        touch.bears() ? give(touch, touch.load * span) : void();
    }
    solve(touches, ahead);
    for (Touch& touch : touches) {
        touch.load = span > telling ? touch.impulse / span : touch.load;
    }
    // What the sweeps have left undone would add up.
    for (const Tether& rod : rods_.first(ahead > 0 ? rods_.size() : 0)) {
        Solid& first = solids_[rod.solids[0]];
        Solid& second = solids_[rod.solids[1]];
        const Vec2 excess = spanOf(rod) - unit(spanOf(rod)) * rod.length;
        const double mobility = 1 / first.body.mass + 1 / second.body.mass;
        first.move(excess / first.body.mass / mobility, 0);
        second.move(excess / second.body.mass / -mobility, 0);
    }
}

void Impulses::rebound(std::span<Touch> touches) const {
    for (Touch& touch : touches) {
        touch.impulse = {};
        touch.owed = 0;
    }
    solve(touches, 0);
    for (Touch& touch : touches) {
        const double restitution =
            std::min(solids_[touch.first].restitution, solids_[touch.second].restitution);
        touch.owed = touch.impulse.x * (1 + restitution);
        give(touch, {touch.impulse.x * restitution, 0});
    }
    solve(touches, 0);
}

void Impulses::part(const Touch& touch) const {
    constexpr double shareAtATime = 0.2;
    const Vec2 shove = touch.normal * (-shareAtATime * touch.gap / mobilityOf(touch, touch.normal));
    for (const auto& [index, side] : {std::pair(touch.first, 1.0), std::pair(touch.second, -1.0)}) {
        Solid& solid = solids_[index];
        solid.move(shove * side / solid.body.mass,
                   side * cross(touch.point - solid.body.position, shove) / solid.body.inertia);
    }
}

} // namespace muster
