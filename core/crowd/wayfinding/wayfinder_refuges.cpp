#include "core/crowd/wayfinding/wayfinder.h"
#include "core/navigation/sight.h"

namespace muster {

/// The free one that lies deepest, so that those who come later still get in.
std::optional<Vec2> Wayfinder::freeSpotIn(const RefugeArea& refuge, std::uint32_t person) const {
    constexpr double squeeze = 0.03;
    const double radius = orders_.orders[person].radius;
    const Vec2 position = positionOf(person);
    std::optional<Vec2> deepest;
    for (const CellSpan& span : refuge.cells) {
        for (CellCoord cell{span.first, span.row}; cell.x <= span.last; ++cell.x) {
            const Vec2 spot = cell.centre();
            const auto isInTheWay = [&](const auto& taken) {
                return distance(taken.second, spot) <
                       radius + orders_.orders[taken.first].radius - squeeze;
            };
            if ((!deepest || distance(spot, position) > distance(*deepest, position)) &&
                distance(spot, position) < body::awareness * 4 &&
                terrain_.site.walls.clearanceAt(spot) >= radius - squeeze &&
                std::ranges::none_of(refugeSpots_, isInTheWay) &&
                routes_.at(orders_.orders[person].map, spot).leadsOut() &&
                terrain_.grid.isClear({position, spot}, body::wallRadius)) {
                deepest = spot;
            }
        }
    }
    return deepest;
}

void Wayfinder::seekRefuge(std::uint32_t person) {
    constexpr double nearEnough = 0.1;
    // After this long in the refuge, they stay where the others have let them get to.
    constexpr double longestShuffle = 20;
    Course& course = courses_[person];
    const Vec2 position = positionOf(person);
    if (routes_.at(orders_.orders[person].map, position).exit != RouteCell::refuge) {
        return;
    }
    decide(person, Reason::ToRefuge);
    const auto refuge =
        std::ranges::find_if(terrain_.site.refuges, [position](const RefugeArea& area) {
            return polygonContains(area.outline, position);
        });
    const bool isIn = refuge != terrain_.site.refuges.end();
    if (isIn && !refugeSpots_.contains(person)) {
        course.atRefugeSince = course.atRefugeSince.value_or(static_cast<float>(time_));
        if (const std::optional<Vec2> spot = freeSpotIn(*refuge, person)) {
            refugeSpots_[person] = *spot;
        } else if (constexpr double lookRound = 2; time_ > *course.atRefugeSince + lookRound) {
            setState(person, State::Trapped);
            decide(person, Reason::RefugeFull, refuge->element);
        }
    }
    const auto spot = refugeSpots_.find(person);
    if (spot == refugeSpots_.end()) {
        return;
    }
    const double left = distance(position, spot->second);
    if (isIn && (left < nearEnough || time_ > course.atRefugeSince.value_or(0) + longestShuffle)) {
        setState(person, State::InRefuge);
        decide(person, Reason::InRefuge, refuge->element);
    } else if (isInSight(terrain_.site.sightBlockers, position, spot->second)) {
        orders_.leads[person] = {.aim = spot->second -
                                        terrain_.site.sheets[whereabouts_[person].sheet].offset};
        orders_.orders[person].speed =
            std::clamp(static_cast<float>(left), std::min(0.15F, course.speed), course.speed);
    }
}

void Wayfinder::leaveRefuge(std::uint32_t person) {
    refugeSpots_.erase(person);
    courses_[person].atRefugeSince.reset();
    orders_.orders[person].firstStep = std::min(orders_.orders[person].firstStep, step_);
    orders_.orders[person].speed = courses_[person].speed;
}

} // namespace muster
