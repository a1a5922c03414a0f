#include "core/traffic/lookout.h"

namespace muster {

Lookout::Lookout(std::vector<Mover> movers, std::vector<Box> areas, const Scenery& scenery)
    : movers_(std::move(movers)), scenery_(scenery), neighbours_(areas.size()) {
    constexpr double cellWidth = 80;
    grid_ = BoxGrid(std::move(areas), cellWidth);
    for (const auto& [first, second] : grid_.pairs()) {
        const std::optional<double> time = timeToCollision(movers_[first], movers_[second]);
        neighbours_[first].push_back({second, time});
        neighbours_[second].push_back({first, time});
    }
    for (auto person = static_cast<std::uint32_t>(vehicleCount()); person < movers_.size();
         ++person) {
        for (const std::uint32_t vehicle : grid_.overlapping(movers_[person].reach())) {
            neighbours_[vehicle].push_back(
                {person, timeToCollision(movers_[vehicle], movers_[person])});
        }
    }
}

bool Lookout::anyRayOf(std::uint32_t vehicle, std::uint32_t mover,
                       const std::function<bool(const Segment&)>& isClear) const {
    constexpr double eyeBehindBumper = 2;
    const OrientedBox& own = movers_[vehicle].outline;
    const OrientedBox& other = movers_[mover].outline;
    const Vec2 eye = own.toWorld({std::max(0.0, own.half.x - eyeBehindBumper), 0});
    const auto shows = [&](Vec2 point) { return isClear({eye, point}); };
    return shows(other.centre) || std::ranges::any_of(other.corners(), shows);
}

bool Lookout::seesPastScenery(std::uint32_t vehicle, std::uint32_t mover) const {
    return anyRayOf(vehicle, mover, [this](const Segment& line) { return !scenery_.hides(line); });
}

bool Lookout::sees(std::uint32_t vehicle, std::uint32_t mover) const {
    return anyRayOf(vehicle, mover, [&](const Segment& line) {
        const OrientedBox ray = OrientedBox::along(line, 0);
        return !scenery_.hides(line) &&
               std::ranges::none_of(grid_.overlapping(ray.bounds()), [&](std::uint32_t third) {
                   return third != vehicle && third != mover &&
                          separation(ray, movers_[third].outline) < 0;
               });
    });
}

} // namespace muster
