#include "core/navigation/rooms.h"

#include "core/geometry/polygon.h"
#include "core/geometry/region.h"
#include "core/model/flight_shape.h"
#include "core/model/kinds/barrier.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/obstacle.h"
#include "core/navigation/wall_pieces.h"
#include "core/text.h"

namespace muster {
namespace {

constexpr double hairline = 0.01;

/// Such as a row of seats or a long table, which is thicker than a partition and parts no rooms.
bool isFurniture(const Element& obstacle) {
    constexpr double thickestPartition = 0.35;
    const double length = std::ranges::max(obstacle.edges(), {}, &Segment::length).length();
    const double depth = polygonArea(obstacle.points) / length;
    return obstacle.isLow() || (obstacle.points.size() == 4 && depth > thickestPartition &&
                                depth < std::min(2.0, length / 3));
}

/// What parts rooms within the window: all that is solid, stairs, exits, and perhaps doors.
Region barriersIn(const Scenario& scenario, int level, const Box& window, Reach reach) {
    constexpr std::size_t mostPoints = 40'000;
    Scenario near;
    std::size_t points = 0;
    for (const Element& element : scenario.elements) {
        if (element.touchesLevel(level) && !element.isAnnotation() &&
            element.bounds().overlaps(window)) {
            near.elements.push_back(element);
            points += element.points.size();
        }
    }
    if (points > mostPoints) {
        throw InputError(
            Text::tr("This space is too large to trace. Draw a crowd over it instead."));
    }
    const std::vector<std::vector<WallPiece>> pieces = wallPieces(near);
    std::vector<Region> parts;
    std::vector<Region> floors;
    for (std::size_t i = 0; i < near.elements.size(); ++i) {
        const Element& element = near.elements[i];
        if (element.is<Wall>() && reach == Reach::WholeFloor) {
            for (const auto& [line, thickness] : pieces[i]) {
                parts.push_back(Region::stroke(line, std::max(thickness, hairline)));
            }
        } else if (element.is<Wall>() || element.is<Barrier>() || element.is<Exit>() ||
                   (element.is<Door>() && (reach == Reach::Room || !element.isOpen()))) {
            parts.push_back(
                Region::stroke(element.points, std::max(2 * element.halfWidth(), hairline)));
        } else if ((element.is<Obstacle>() && !isFurniture(element)) || element.is<Floor>()) {
            (element.is<Floor>() ? floors : parts).push_back(Region::polygon(element.points));
        } else if (element.is<Flight>()) {
            parts.push_back(Region::polygon(FlightShape::of(element).outline));
        }
    }
    if (!floors.empty()) {
        parts.push_back(
            Region::polygon(window.grown(1).corners()).minus(Region::unionOf(std::move(floors))));
    }
    return Region::unionOf(std::move(parts));
}

bool touchesEdge(const Points& outline, const Box& window, double margin) {
    const Box inner = window.grown(-margin - hairline);
    return !std::ranges::all_of(outline, [&](Vec2 point) { return inner.contains(point); });
}

/// What is left of the free ground round the point, without those spaces.
std::optional<PolygonWithHoles>
partAround(const Region& free, const std::vector<PolygonWithHoles>& others, Vec2 point) {
    constexpr double halfTheThinnest = 0.1;
    std::vector<Region> parts;
    std::ranges::transform(others, std::back_inserter(parts), &Region::of);
    for (const PolygonWithHoles& part :
         free.minus(Region::unionOf(std::move(parts))).grown(-halfTheThinnest).polygons()) {
        if (const Region space = Region::of(part).grown(halfTheThinnest); space.contains(point)) {
            return space.simplified(2 * hairline).polygons().front();
        }
    }
    return std::nullopt;
}

/// Spaces that a disc of this radius cannot pass between count as different ones. The point's own
/// takes along the nooks and aisles that lead to no other.
std::optional<PolygonWithHoles> spaceAround(const Region& free, const Box& window, Vec2 point,
                                            double radius, Reach reach) {
    std::vector<PolygonWithHoles> others;
    bool isInAnAisle = reach == Reach::Room;
    for (const PolygonWithHoles& core : free.grown(-radius).polygons()) {
        const Region space = Region::of(core).grown(radius + hairline / 4);
        isInAnAisle = isInAnAisle && !space.contains(point);
        if (!space.contains(point) &&
            (reach == Reach::Room || touchesEdge(core.outline, window, radius))) {
            others.push_back(space.polygons().front());
        }
    }
    std::optional<PolygonWithHoles> own = partAround(free, others, point);
    if (!own || !isInAnAisle) {
        return own;
    }
    // An aisle belongs to the room that it opens into, if there is just one.
    const Region aisle = Region::of(*own).grown(5 * hairline);
    std::vector<PolygonWithHoles> rooms;
    for (std::size_t i = 0; i < others.size(); ++i) {
        if (aisle.minus(Region::of(others[i])).area() < aisle.area() - 1e-3) {
            // It may only lie behind a thin wall.
            std::vector<PolygonWithHoles> rest = others;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
            if (auto joined = partAround(free, rest, point);
                joined && Region::of(*joined).area() > aisle.area()) {
                rooms.push_back(std::move(*joined));
            }
        }
    }
    return rooms.size() == 1 ? rooms.front() : own;
}

/// People keep out of what is solid anyway, so only the holes that hold other rooms are kept.
Points outlineOf(PolygonWithHoles space, const Region& barriers) {
    constexpr double smallestRoom = 0.4;
    std::erase_if(space.holes, [&](const Points& hole) {
        return Region::polygon(hole).minus(barriers).grown(-0.1).area() < smallestRoom;
    });
    Points outline = withHolesJoined(std::move(space.outline), space.holes);
    for (Vec2& point : outline) {
        point = rounded(point, 3);
    }
    return outline;
}

} // namespace

Points outlineAround(const Scenario& scenario, int level, Vec2 point, Reach reach,
                     const Task& task) {
    // Half the widest opening without a door. The others are tried if the room is open to the
    // outside.
    constexpr std::array radii{0.65, 1.3, 2.6};
    const Box plan = scenario.bounds().grown(3 * radii.back());
    // In a part of a floor, its far rooms could not be told from the outside.
    for (int half = reach == Reach::Room
                        ? 16
                        : static_cast<int>(std::min(plan.longerSide(), 2 * limits::extent)) + 1;
         plan.contains(point); half *= 3) {
        const Box window = Box{point, point}.grown(half);
        const bool isLast = window.contains(plan.min) && window.contains(plan.max);
        const Region barriers = barriersIn(scenario, level, window, reach);
        const Region free = Region::polygon(window.corners()).minus(barriers);
        for (const double radius : std::span(radii).first(isLast ? radii.size() : 1)) {
            task.throwIfCancelled();
            std::optional<PolygonWithHoles> space = spaceAround(free, window, point, radius, reach);
            if (!space) {
                throw InputError(Text::tr("Nobody can stand there. Click on the floor of a room."));
            }
            // Near the window's edge, another room may be cut too thin to be told from this one.
            if (!touchesEdge(space->outline, window, 2 * radius)) {
                return outlineOf(std::move(*space), barriers);
            }
        }
        if (isLast) {
            break;
        }
    }
    throw InputError(
        Text::tr("No walls enclose that spot. Close the room, or draw a crowd over it."));
}

} // namespace muster
