#pragma once

#include "core/driving/signal_control.h"
#include "core/traffic/shell.h"

namespace muster {

/// One side of an impact or a near miss.
struct Party {
    enum class Type : std::uint8_t { Vehicle, Person, Scenery, Rider };

    Type type = Type::Vehicle;
    /// Among the run's vehicles, among its people, or among the scenario's elements. A rider has
    /// that of the vehicle.
    std::uint32_t index = 0;

    [[nodiscard]] bool isHuman() const { return type == Type::Person || type == Type::Rider; }

    auto operator<=>(const Party&) const = default;
};

inline double degreesApart(Vec2 first, Vec2 second) {
    return std::abs(radiansBetween(first, second)) / radiansPerDegree;
}

/// What an impact does to one party.
struct ImpactEffect {
    /// Just before.
    double speed = 0;
    /// At the centre of gravity, in the party's own coordinates as they were just before.
    Vec2 deltaV;
    double peakAcceleration = 0;
    /// Radians per second, just after.
    double spin = 0;
    double energy = 0;
    Crush crush{};
    /// The energy-equivalent speed: that at which it has the energy that went into its own crush.
    std::optional<double> ees{};
    /// It is the trailer that is hit. The delta-V is still that of the whole vehicle.
    bool isOnTrailer = false;

    bool operator==(const ImpactEffect&) const = default;
};

/// How someone who is struck leaves the vehicle. The order is that of recording files.
enum class Trajectory : std::uint8_t { Unknown, Wrap, Forward, Vault };

/// Places are relative to the run's origin. The first party is a vehicle.
struct Impact {
    double time = 0;
    double duration = 0;
    Vec2 place;
    std::array<Party, 2> parties{};
    /// How fast the two closed at the point of contact, across the surface there.
    double closingSpeed = 0;
    std::array<ImpactEffect, 2> effects{};
    /// How far from the place a person came to lie.
    double throwDistance = 0;
    /// The vehicle then passed over them.
    bool runsOver = false;
    /// Between the headings of two vehicles, from 0 to 180 degrees.
    std::optional<double> angle{};
    Trajectory trajectory = Trajectory::Unknown;

    [[nodiscard]] bool strikesPerson() const { return parties[1].isHuman(); }

    bool operator==(const Impact&) const = default;
};

struct NearMiss {
    std::array<Party, 2> parties{};
    /// When and where their outlines came closest.
    double time = 0;
    Vec2 place;
    double distance = Box::far;
    std::optional<double> timeToCollision{};
    std::optional<double> postEncroachmentTime{};
    /// Between the headings of two vehicles when it was gravest, from 0 to 180 degrees.
    std::optional<double> angle{};
    /// From `place` to the ground that they shared, or would have met on.
    Vec2 toConflictPoint{};
    /// The two vehicles came from different lanes.
    bool merges = false;

    /// As the FHWA's Surrogate Safety Assessment Model counts one. Any other is an encounter.
    [[nodiscard]] bool isConflict() const { return timeToCollision && postEncroachmentTime; }

    bool operator==(const NearMiss&) const = default;
};

struct Gridlock {
    /// Since when the vehicles at its heart have stood.
    double time = 0;
    Vec2 place;
    /// They wait for something that stands in the road, and not for each other.
    bool isBlockage = false;

    bool operator==(const Gridlock&) const = default;
};

struct SkidMark {
    /// When it was complete.
    double time = 0;
    Segment line;

    bool operator==(const SkidMark&) const = default;
};

/// Where one post of a guard rail is from some moment on.
struct RailBend {
    double time = 0;
    /// Among the scenario's elements, and among that rail's `railPostsOf`.
    std::uint32_t element = 0, post = 0;
    Vec2 offset;
    bool isBroken = false;

    bool operator==(const RailBend&) const = default;
};

/// Each is noted when it is over, so they are only roughly in order.
struct TrafficEvents {
    std::vector<Impact> impacts;
    std::vector<NearMiss> nearMisses;
    std::vector<SkidMark> skidMarks;
    std::vector<SignalShift> signalShifts{};
    std::vector<RailBend> railBends{};

    void append(const TrafficEvents& more) {
        impacts.insert(impacts.end(), more.impacts.begin(), more.impacts.end());
        nearMisses.insert(nearMisses.end(), more.nearMisses.begin(), more.nearMisses.end());
        skidMarks.insert(skidMarks.end(), more.skidMarks.begin(), more.skidMarks.end());
        signalShifts.insert(signalShifts.end(), more.signalShifts.begin(), more.signalShifts.end());
        railBends.insert(railBends.end(), more.railBends.begin(), more.railBends.end());
    }

    bool operator==(const TrafficEvents&) const = default;
};

} // namespace muster
