#pragma once

#include "core/geometry/vec3.h"
#include "core/model/deck/job.h"
#include "core/model/element.h"

namespace muster::deck {

/// What a hand works on a machine. A winch has the first four.
enum Handle : std::uint8_t { Power, Lever, Clutch, Brake, Stopper, Lashings, HandleCount };

/// The wheel's place at which the brake only checks the chain.
constexpr double easedBrake = 0.3;

/// A switch, a lever or a wheel. Its setting is 1 for on or in, and 0 for off or out. The motor's
/// lever is at 1 to heave and at -1 to veer.
struct Fitting {
    Vec3 pivot;
    /// A unit vector.
    Vec3 axis;
    /// From the pivot to the grip, at the setting 0.
    Vec3 arm;
    /// The radians and the seconds from 0 to 1.
    double sweep = 0, time = 0;
    /// Where one stands to work it, and the way that one faces.
    Vec3 stand;
    Vec2 facing;

    [[nodiscard]] Vec3 gripAt(double setting) const {
        return pivot + rotated(arm, axis, sweep * setting);
    }
};

/// By `Handle`, for a machine on a deck at that height.
std::vector<Fitting> fittingsOf(const Element& machine, double height);

struct Move {
    Handle handle;
    double setting;
};
/// Nothing for a job that works no control.
std::optional<Move> moveOf(Job job);
std::vector<Job> jobsAt(Handle handle);
QString labelOf(Handle handle);

} // namespace muster::deck
