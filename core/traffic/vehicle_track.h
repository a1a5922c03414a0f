#pragma once

#include "core/geometry/curves.h"
#include "core/geometry/vec3.h"

#include <cstdint>
#include <optional>

namespace muster {

/// Why a vehicle moves as it does. The order is that of recording files.
enum class Intent : std::uint8_t {
    Rolling,
    Scripted,
    Cruising,
    Cornering,
    Following,
    Signal,
    GivingWay,
    Pedestrians,
    Reacting,
    Emergency,
    Crashed,
    Arrived,
    /// It has driven off the end of its road, or its wreck has been cleared away.
    Gone,
    /// Its source has not let it in yet.
    Waiting,
};

/// One vehicle at one moment. Its position is relative to the run's origin.
struct VehicleSample {
    std::int32_t millisecond = 0;
    Vec2 position;
    Vec2 velocity;
    /// Radians, with whole turns.
    double angle = 0;
    double spin = 0;
    /// Forward and to the left.
    Vec2 acceleration;
    double steer = 0;
    double travelled = 0;
    bool brakes = false;
    Intent intent = Intent::Rolling;
    /// Radians with the right side down: a two-wheeler's lean, or how far any vehicle has rolled.
    double roll = 0;
    /// Radians: a trailer's heading less the tractor's.
    double trailerAngle = 0;
    /// A rider who has come off, and how far above the ground.
    std::optional<Vec3> rider{};

    void shift(Vec2 offset) {
        position = position + offset;
        if (rider) {
            rider = raised(rider->flat() + offset, rider->z);
        }
    }
    [[nodiscard]] Pose pose() const { return {position, {std::cos(angle), std::sin(angle)}}; }
    [[nodiscard]] Vec2 trailerForward() const {
        return {std::cos(angle + trailerAngle), std::sin(angle + trailerAngle)};
    }
    /// It lies on its side or its roof, or has been all the way round.
    [[nodiscard]] bool hasOverturned() const { return std::abs(roll) > 75 * radiansPerDegree; }
    [[nodiscard]] bool hasJackknifed() const {
        return std::abs(trailerAngle) > 85 * radiansPerDegree;
    }

    [[nodiscard]] double time() const { return millisecond / 1000.0; }
    /// In degrees, from -180 to 180. Due west is 180, however it has been rounded.
    [[nodiscard]] double heading() const {
        constexpr double slack = 0.004;
        return std::remainder(angle / radiansPerDegree - slack, 360) + slack;
    }

    bool operator==(const VehicleSample&) const = default;
};

/// A vehicle's outline from some moment on.
struct Dent {
    static constexpr double fullTravel = 65535;

    std::int32_t millisecond = 0;
    /// By particle of its `ShellShape`, and then of its trailer's.
    std::vector<std::uint16_t> travels;

    bool operator==(const Dent&) const = default;
};

/// A stretch of one vehicle's run: a sample for each frame, and for each millisecond of an impact.
/// It starts with the last sample and the last dent of the stretch before. It is empty while the
/// vehicle is not on the plan.
struct VehicleTrack {
    std::vector<VehicleSample> samples;
    std::vector<Dent> dents;

    bool operator==(const VehicleTrack&) const = default;
};

} // namespace muster
