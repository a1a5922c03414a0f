#include "editor/view3d/scene/storeys.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/flight.h"
#include "core/model/levels.h"

#include <set>

namespace muster::view3d {

double Climb::heightAt(Vec2 point) const {
    for (std::size_t i = 0; i < shape.runs.size(); ++i) {
        if (const OrientedBox& run = shape.runs[i]; run.grown(1e-4).contains(point)) {
            return std::lerp(heightBefore(i), heightBefore(i + 1),
                             0.5 + run.toLocal(point).x / std::max(2 * run.half.x, 1e-3));
        }
    }
    return (low + high) / 2;
}

Storeys::Storeys(const Scenario& scenario, const Cutaway& cutaway) {
    constexpr double usualWall = 2.7;
    const std::vector<int> drawn = levelsOf(scenario);
    std::set<int> levels(drawn.begin(), drawn.end());
    const std::vector<std::uint32_t> flights = scenario.indicesOf<Flight>();
    for (const std::uint32_t index : flights) {
        levels.insert(scenario.elements[index].topLevel());
    }
    const Vec2 extent = scenario.bounds().size();
    const double gap = cutaway.isApart ? std::max(3.0, 0.45 * std::min(extent.x, extent.y)) : 0;
    for (const int level : levels) {
        const double elevation = elevationOf(level, scenario.settings);
        const auto above = levels.upper_bound(level);
        const double room =
            above == levels.end() || cutaway.isApart
                ? usualWall
                : elevationOf(*above, scenario.settings) - elevation - slabThickness;
        const double floor = elevation + gap * static_cast<double>(floors_.size());
        floors_[level] = floor;
        ceilings_[level] = floor + (room > 2 ? room : usualWall);
        if (shown_.empty() || level <= cutaway.topLevel.value_or(level)) {
            shown_.push_back(level);
        }
    }
    for (const std::uint32_t index : flights) {
        const Climb climb = climbOf(scenario.elements[index]);
        climbs_.emplace(climb.level, climb);
        climbs_.emplace(climb.topLevel, climb);
    }
}

double Storeys::floorOf(int level) const {
    return floors_.contains(level) ? floors_.at(level) : level * Level::usualHeight;
}

double Storeys::ceilingOf(int level) const {
    return ceilings_.contains(level) ? ceilings_.at(level) : floorOf(level) + Level::usualHeight;
}

int Storeys::levelAt(double height) const {
    return std::ranges::min(shown_, {},
                            [&](int level) { return std::abs(floorOf(level) - height); });
}

Climb Storeys::climbOf(const Element& flight) const {
    return {FlightShape::of(flight), flight.level, flight.topLevel(), floorOf(flight.level),
            floorOf(flight.topLevel())};
}

double Storeys::heightOf(Vec2 position, int level) const {
    double height = floorOf(level);
    const auto [first, last] = climbs_.equal_range(level);
    for (auto each = first; each != last; ++each) {
        const Climb& climb = each->second;
        if (polygonContains(climb.shape.outline, position)) {
            // Where flights are stacked, a level has the near half of each.
            if (climb.shape.isOnUpperHalf(position) == (level == climb.topLevel)) {
                return climb.heightAt(position);
            }
            if (climb.shape.middle.distanceTo(position) < 0.5) {
                height = climb.heightAt(position);
            }
        }
    }
    return height;
}

} // namespace muster::view3d
