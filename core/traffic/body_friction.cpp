#include "core/traffic/body_friction.h"

namespace muster {
namespace {

double ramp(double value, double none, double full) {
    return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

/// From 0 to 1: how far something that comes along a vehicle's axis has dug into its end. Outside
/// the rails there is nothing to catch on.
double biteOf(const MovingVehicle& vehicle, Vec2 point, Vec2 motion) {
    const OrientedBox outline = vehicle.outline();
    const Vec2 local = outline.toLocal(point);
    const double depth = outline.half.x - std::abs(local.x);
    return ramp(std::abs(dot(unit(motion), outline.forward)), 0.847, 0.917) *
           ramp(std::abs(local.y) / outline.half.y, 0.87, 0.755) * ramp(depth, 0, 0.1) *
           ramp(depth / outline.half.x, 1.125, 0.925);
}

} // namespace

Friction frictionOf(const Shove& shove, std::span<const ShellContact> contacts,
                    const MovingVehicle& first, const MovingVehicle* second, double time,
                    double coefficient) {
    const Vec2 motion = first.body.velocityAt(shove.point) -
                        (second != nullptr ? second->body.velocityAt(shove.point) : Vec2{});
    const Vec2 along = leftOf(unit(shove.force));
    const double sliding = dot(motion, along);
    const double mobility = first.body.mobilityAt(shove.point, along) +
                            (second != nullptr ? second->body.mobilityAt(shove.point, along) : 0);
    // A dent's flank is a ramp in the shell, but torn metal in a real vehicle. So where an end has
    // been bitten into, the force turns towards the motion. A flat wall gives no such hold.
    const bool isPointed = std::ranges::any_of(contacts, [](const ShellContact& contact) {
        return contact.force() > 0 && contact.parts[1].shell != nullptr;
    });
    const double bite =
        !isPointed ? 0
                   : std::min(biteOf(first, shove.point, motion),
                              second != nullptr ? biteOf(*second, shove.point, motion) : 1);
    const double toMotion = std::abs(sliding) / std::max(-dot(motion, unit(shove.force)), 1e-6);
    const Vec2 turn =
        second != nullptr ? turnedBack(second->body.forward, first.body.forward) : Vec2{1, 0};
    const double rubbing = coefficient * (1 - crash::slantRelief * std::abs(2 * turn.x * turn.y));
    const double friction =
        std::clamp(toMotion, rubbing, std::lerp(rubbing, crash::interlockFriction, bite));
    const double most = friction * length(shove.force) * time;
    const double impulse = std::clamp(-sliding / mobility, -most, most);
    const double bySliding = rubbing * length(shove.force) * time;
    return {along * impulse, std::abs(impulse) > bySliding ? 1 - bySliding / std::abs(impulse) : 0};
}

} // namespace muster
