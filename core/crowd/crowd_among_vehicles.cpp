#include "core/crowd/crowd_model.h"
#include "core/crowd/wall_contact.h"
#include "core/geometry/box_grid.h"
#include "core/model/basics/body.h"

namespace muster {
namespace {

BoxGrid gridOf(std::span<const OrientedBox> boxes, double margin) {
    std::vector<Box> bounds(boxes.size());
    std::ranges::transform(boxes, bounds.begin(),
                           [margin](const OrientedBox& box) { return box.bounds().grown(margin); });
    constexpr double cellWidth = 20;
    return {std::move(bounds), cellWidth};
}

std::vector<OrientedBox> boxesAt(Vec2 spot, std::span<const OrientedBox> boxes,
                                 const BoxGrid& grid) {
    std::vector<OrientedBox> found;
    for (const std::uint32_t index : grid.overlapping({spot, spot})) {
        found.push_back(boxes[index]);
    }
    return found;
}

/// The nearest spot that is a shoulder's width from the box.
Vec2 pushedOutOf(const OrientedBox& box, Vec2 spot) {
    Vec2 local = box.toLocal(spot);
    const Vec2 depth =
        box.grown(body::wallRadius).half - Vec2{std::abs(local.x), std::abs(local.y)};
    if (depth.x <= 0 || depth.y <= 0) {
        return spot;
    }
    if (depth.x < depth.y) {
        local.x += std::copysign(depth.x, local.x);
    } else {
        local.y += std::copysign(depth.y, local.y);
    }
    return box.toWorld(local);
}

} // namespace

std::vector<std::uint32_t> CrowdModel::slotsIn(std::span<const Box> areas) const {
    std::vector<bool> isTaken(firstSpareSlot_);
    const auto isInTheStreet = [this](std::size_t slot) {
        const Surface& surface = site().surfaces[footings_[traits_.person[slot]].surface];
        return isInside(slot) && surface.level == 0 && !surface.slope;
    };
    std::vector<std::uint32_t> slots;
    for (const Box& area : areas) {
        const auto [firstStrip, lastStrip] = strips_.stripsOver(area);
        for (std::size_t strip = firstStrip; strip <= lastStrip; ++strip) {
            const float* const xs = now_.x.at(0);
            const float* const end = xs + strips_[strip].end;
            for (const float* x = std::lower_bound(xs + strips_[strip].begin, end, area.min.x);
                 x != end && *x <= area.max.x; ++x) {
                const auto slot = static_cast<std::uint32_t>(x - xs);
                if (isInTheStreet(slot) && !isTaken[slot] && area.contains({*x, now_.y[slot]})) {
                    isTaken[slot] = true;
                    slots.push_back(slot);
                }
            }
        }
    }
    return slots;
}

std::vector<CrowdModel::Passer> CrowdModel::peopleIn(std::span<const Box> areas) const {
    std::vector<Passer> people;
    for (const std::uint32_t slot : slotsIn(areas)) {
        people.push_back({traits_.person[slot],
                          {now_.x[slot], now_.y[slot]},
                          {now_.vx[slot], now_.vy[slot]},
                          routeOf(slot)});
    }
    return people;
}

void CrowdModel::remove(std::uint32_t person) {
    for (std::size_t strip = 1; strip <= strips_.count(); ++strip) {
        for (auto slot = static_cast<std::uint32_t>(strips_[strip].begin);
             slot < strips_[strip].end; ++slot) {
            if (traits_.person[slot] == person && isInside(slot)) {
                traits_.role[slot] = Traits::removed;
                --inside_;
                // The next step drops those that it has to look at closely and finds removed.
                std::vector<std::uint32_t>& listed = notes_[strip].nearSomething;
                if (const auto place = std::ranges::lower_bound(listed, slot);
                    place == listed.end() || *place != slot) {
                    listed.insert(place, slot);
                }
            }
        }
    }
}

/// Those who have to wait keep their route, with no speed, so that others queue behind them.
void CrowdModel::heed(const Obstructions& obstructions) {
    constexpr double detourReach = 8;
    constexpr double foresight = 0.7;
    const BoxGrid standing = gridOf(obstructions.standing, detourReach);
    const BoxGrid unsafe = gridOf(obstructions.unsafe, foresight);
    for (const std::uint32_t slot : slotsIn(standing.boxes())) {
        const Vec2 position{now_.x[slot], now_.y[slot]};
        if (const Vec2 route = routeOf(slot); route != Vec2{}) {
            routing::Route ahead = directives_->routes[traits_.person[slot]];
            std::vector<routing::Passage> passed;
            const auto field = [&](Vec2 spot) {
                const bool isOnARoute = ahead.moveTo(spot, 0, passed) && ahead.exists();
                return isOnARoute ? ahead.way().direction : route;
            };
            const Vec2 way = detours_.wayFor(traits_.person[slot], position, route,
                                             boxesAt(position, obstructions.standing, standing),
                                             site().walls, field);
            surroundings_.routeX[slot] = static_cast<float>(way.x);
            surroundings_.routeY[slot] = static_cast<float>(way.y);
        }
    }
    detours_.forgetAbsent();
    for (const std::uint32_t slot : slotsIn(unsafe.boxes())) {
        const Vec2 position{now_.x[slot], now_.y[slot]};
        const Vec2 route = routeOf(slot);
        const std::vector<OrientedBox> near = boxesAt(position, obstructions.unsafe, unsafe);
        const auto holds = [&](Vec2 spot) {
            return std::ranges::count_if(
                near, [spot](const OrientedBox& box) { return box.contains(spot); });
        };
        if (heedsTraffic_[traits_.person[slot]] &&
            holds(position + route * foresight) > holds(position)) {
            surroundings_.freeSpeed[slot] = 0;
            isHeldUp_ = true;
        }
    }
}

void CrowdModel::keepOutOf(std::span<const OrientedBox> solids, std::uint32_t slot) {
    Vec2 end{next_.x[slot], next_.y[slot]};
    const Vec2 wanted = end;
    for (const OrientedBox& box : solids) {
        end = pushedOutOf(box, end);
    }
    if (end != wanted) {
        // Someone who starts inside a vehicle is eased out, and never through a wall.
        constexpr double longestShove = 0.2;
        const Vec2 start{now_.x[slot], now_.y[slot]};
        endStepAt(slideAlongWalls(site().walls,
                                  {start, start + unit(end - start) *
                                                      std::min(longestShove, distance(start, end))},
                                  body::wallRadius),
                  slot);
    }
}

void CrowdModel::noteSolids(std::span<const OrientedBox> solids) {
    const BoxGrid grid = gridOf(solids, Site::wallReach);
    for (const std::uint32_t slot : slotsIn(grid.boxes())) {
        solidsNear_[slot] = boxesAt({now_.x[slot], now_.y[slot]}, solids, grid);
    }
}

} // namespace muster
