#pragma once

#include "core/model/flight_shape.h"
#include "core/model/scenario.h"

#include <map>

namespace muster::view3d {

/// How a building is opened up to be seen into.
struct Cutaway {
    /// Higher levels are left off.
    std::optional<int> topLevel{};
    /// The levels float above each other.
    bool isApart = false;

    bool operator==(const Cutaway&) const = default;
};

/// A stair or a ramp in space.
struct Climb {
    FlightShape shape;
    int level = 0, topLevel = 0;
    double low = 0, high = 0;

    /// Where a run starts, or with their number where the last ends.
    [[nodiscard]] double heightBefore(std::size_t run) const {
        return std::lerp(low, high,
                         static_cast<double>(run) / static_cast<double>(shape.runs.size()));
    }
    [[nodiscard]] double heightAt(Vec2 point) const;
};

/// The heights at which a scenario's levels are shown.
class Storeys {
public:
    Storeys(const Scenario& scenario, const Cutaway& cutaway);

    /// Ascending.
    [[nodiscard]] const std::vector<int>& shown() const { return shown_; }
    [[nodiscard]] bool shows(int level) const { return level <= shown_.back(); }
    [[nodiscard]] double floorOf(int level) const;
    /// The top of its walls.
    [[nodiscard]] double ceilingOf(int level) const;
    /// The one whose floor is nearest.
    [[nodiscard]] int levelAt(double height) const;
    [[nodiscard]] Climb climbOf(const Element& flight) const;
    /// Of someone whom a run counts to that level, and who may be on a flight.
    [[nodiscard]] double heightOf(Vec2 position, int level) const;

private:
    std::vector<int> shown_;
    std::map<int, double> floors_, ceilings_;
    std::multimap<int, Climb> climbs_;
};

constexpr double slabThickness = 0.2;

} // namespace muster::view3d
