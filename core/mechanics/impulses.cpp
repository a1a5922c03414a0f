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
double Impulses::stretchingOf(const Tether& rod, double ahead) const {
    const Vec2 span = spanOf(rod);
    const Vec2 drift = driftOf(rod);
    // A step of Newton's method, written so that a short step loses no digits.
    return ahead > 0 ? (dot(span, drift) + ahead * squaredLength(drift) / 2) /
                           dot(unit(span), span + drift * ahead)
                     : dot(unit(span), drift);
}

double Impulses::mobilityOf(const Tether& rod) const {
    return 1 / solids_[rod.solids[0]].body.mass + 1 / solids_[rod.solids[1]].body.mass;
}

/// By conjugate gradients. One rod after another would never settle with a heavy body on a light
/// one.
std::vector<double> Impulses::tensionsFor(std::vector<double> speeds) const {
    // Or a frame with a rod to spare would have no one answer.
    constexpr double give = 1e-7;
    constexpr double enough = 1e-12;
    const std::size_t count = rods_.size();
    std::vector<double> tensions(count);
    std::vector<double> way(count);
    std::vector<double> effect(count);
    Points axes(count);
    std::ranges::transform(rods_, axes.begin(),
                           [this](const Tether& rod) { return unit(spanOf(rod)); });
    std::vector<double> mobilities(count);
    std::ranges::transform(rods_, mobilities.begin(),
                           [this](const Tether& rod) { return mobilityOf(rod); });
    Points kicks(solids_.size());
    double first = 0;
    double last = 0;
    for (std::size_t round = 0; round < 2 * count; ++round) {
        double left = 0;
        for (std::size_t i = 0; i < count; ++i) {
            left += speeds[i] * speeds[i] / mobilities[i];
        }
        first = round == 0 ? left : first;
        if (left <= enough * first) {
            break;
        }
        std::ranges::fill(kicks, Vec2{});
        for (std::size_t i = 0; i < count; ++i) {
            const auto [a, b] = rods_[i].solids;
            way[i] = speeds[i] / mobilities[i] + (round > 0 ? left / last * way[i] : 0);
            kicks[a] = kicks[a] + axes[i] * (way[i] / solids_[a].body.mass);
            kicks[b] = kicks[b] - axes[i] * (way[i] / solids_[b].body.mass);
        }
        double curvature = 0;
        for (std::size_t i = 0; i < count; ++i) {
            effect[i] = dot(axes[i], kicks[rods_[i].solids[0]] - kicks[rods_[i].solids[1]]) +
                        give * mobilities[i] * way[i];
            curvature += way[i] * effect[i];
        }
        for (std::size_t i = 0; i < count; ++i) {
            tensions[i] += left / curvature * way[i];
            speeds[i] -= left / curvature * effect[i];
        }
        last = left;
    }
    return tensions;
}

double Impulses::relaxRods(double ahead) const {
    if (rods_.size() == 1) {
        const double speed = stretchingOf(rods_.front(), ahead);
        pull(rods_.front(), unit(spanOf(rods_.front())) * (speed / mobilityOf(rods_.front())));
        return std::abs(speed);
    }
    std::vector<double> speeds(rods_.size());
    std::ranges::transform(rods_, speeds.begin(),
                           [&](const Tether& rod) { return stretchingOf(rod, ahead); });
    const std::vector<double> tensions = tensionsFor(speeds);
    double change = 0;
    for (std::size_t i = 0; i < rods_.size(); ++i) {
        pull(rods_[i], unit(spanOf(rods_[i])) * tensions[i]);
        change = std::max(change, std::abs(speeds[i]));
    }
    return change;
}

void Impulses::solve(std::span<Touch> touches, double ahead) const {
    constexpr int mostSweeps = 40;
    constexpr double settled = 1e-7;
    double change = 1;
    for (int sweep = 0; sweep < mostSweeps && change > settled; ++sweep) {
        change = rods_.empty() ? 0 : relaxRods(ahead);
        for (Touch& touch : touches) {
            change = touch.bears() ? std::max(change, relax(touch)) : change;
        }
    }
}

/// Rods in one straight line may have no way to keep their lengths, and the search for one runs
/// wild. Then they only stop stretching, which never adds energy.
void Impulses::solveWithCare(std::span<Touch> touches, double ahead) const {
    std::vector<RigidBody> before(solids_.size());
    std::ranges::transform(solids_, before.begin(), &Solid::body);
    const std::vector<Touch> untouched(touches.begin(), touches.end());
    solve(touches, ahead);
    double had = 0;
    double has = 0;
    for (std::size_t i = 0; i + 1 < solids_.size(); ++i) {
        had += before[i].mass * squaredLength(before[i].velocity);
        has += before[i].mass * squaredLength(solids_[i].body.velocity);
    }
    constexpr double ordinaryGain = 1.3;
    if (const bool isSound = has <= ordinaryGain * had; !isSound) {
        for (std::size_t i = 0; i < solids_.size(); ++i) {
            solids_[i].body = before[i];
        }
        std::ranges::copy(untouched, touches.begin());
        solve(touches, 0);
    }
}

void Impulses::hold(std::span<Touch> touches, double span, double ahead) const {
    // Over a shorter span, the force would be mostly noise.
    constexpr double telling = 1e-4;
    for (Touch& touch : touches) {
        touch.impulse = {};
        touch.owed = 0;
        if (touch.bears()) {
            give(touch, touch.load * span);
        }
    }
    if (ahead > 0 && rods_.size() > 1) {
        solveWithCare(touches, ahead);
    } else {
        solve(touches, ahead);
    }
    for (Touch& touch : touches) {
        touch.load = span > telling ? touch.impulse / span : touch.load;
    }
    // What the sweeps have left undone would add up.
    for (const Tether& rod : rods_.first(ahead > 0 ? rods_.size() : 0)) {
        Solid& first = solids_[rod.solids[0]];
        Solid& second = solids_[rod.solids[1]];
        const Vec2 excess = spanOf(rod) - unit(spanOf(rod)) * rod.length;
        const double mobility = mobilityOf(rod);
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
