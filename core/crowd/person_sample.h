#pragma once

#include "core/geometry/vec2.h"

#include <algorithm>
#include <cstdint>

namespace muster {

/// One person at one moment, at the resolution that is recorded.
struct PersonSample {
    static constexpr std::uint16_t absent = 0xFFFF;
    static constexpr double degreesPerUnit = 360.0 / 256;

    /// Relative to the site's origin.
    std::int32_t xMm = 0;
    std::int32_t yMm = 0;
    std::uint16_t speedCmPerS = absent;
    std::uint8_t headingUnits = 0;
    std::uint8_t densityTenths = 0;
    /// On a flight, the nearer one.
    std::int16_t level = 0;

    static PersonSample of(Vec2 position, double speed, double heading) {
        const auto whole = [](double value) {
            return static_cast<std::int32_t>(std::clamp(std::round(value), -2e9, 2e9));
        };
        return {whole(position.x * 1000), whole(position.y * 1000),
                static_cast<std::uint16_t>(whole(speed * 100)),
                static_cast<std::uint8_t>(whole(heading / degreesPerUnit))};
    }

    [[nodiscard]] bool isPresent() const { return speedCmPerS != absent; }
    [[nodiscard]] Vec2 position() const { return {xMm * 0.001, yMm * 0.001}; }
    [[nodiscard]] double speed() const { return speedCmPerS * 0.01; }
    /// In degrees, from -180 to 180.
    [[nodiscard]] double heading() const {
        return static_cast<std::int8_t>(headingUnits) * degreesPerUnit;
    }
    [[nodiscard]] double density() const { return densityTenths * 0.1; }

    bool operator==(const PersonSample&) const = default;
};

/// Everyone at one moment, by person.
using Frame = std::vector<PersonSample>;

} // namespace muster
