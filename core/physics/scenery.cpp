#include "core/physics/scenery.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/barrier.h"
#include "core/model/kinds/door.h"
#include "core/model/kinds/grip_patch.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/pole.h"
#include "core/model/kinds/wall.h"

#include <map>

namespace muster {
namespace {

constexpr double sceneryCell = 16;

struct Outlines {
    Region solid;
    std::vector<Segment> edges;
};

/// Of level 0, with its doors as they start, and without the poles, which stay round.
Outlines outlinesOf(Scenario scenario, const std::function<bool(const Element&)>& isLeftOut,
                    const Task& task) {
    std::erase_if(scenario.elements, [&](const Element& element) {
        return element.level != 0 || element.is<Pole>() || (isLeftOut && isLeftOut(element));
    });
    for (Element& element : scenario.elements) {
        if (const auto* opening = element.as<Opening>()) {
            element.details = Door{{opening->isClosedAt(0)}};
        }
    }
    Solids solids = Solids::of(scenario, task);
    std::vector<Region> parts;
    parts.push_back(std::move(solids.walls));
    parts.push_back(std::move(solids.objects));
    Outlines outlines{Region::unionOf(std::move(parts)), std::move(solids.thin)};
    for (const Points& ring : outlines.solid.rings()) {
        std::ranges::copy(polygonEdges(ring), std::back_inserter(outlines.edges));
    }
    return outlines;
}

std::vector<Segment> inShortPieces(const std::vector<Segment>& edges) {
    std::vector<Segment> pieces;
    for (const Segment& edge : edges) {
        const double parts = std::ceil(edge.length() / sceneryCell);
        for (int part = 0; part < parts; ++part) {
            pieces.push_back({edge.at(part / parts), edge.at((part + 1) / parts)});
        }
    }
    return pieces;
}

/// A gentle bend is no corner, or it would snag whatever scrapes along it.
Points cornersOf(const std::vector<Segment>& edges) {
    constexpr double cosineOfGentleBend = 0.94;
    std::map<Vec2, Points> directions;
    for (const Segment& edge : edges) {
        directions[edge.a].push_back(edge.direction());
        directions[edge.b].push_back(edge.direction() * -1);
    }
    Points corners;
    for (const auto& [point, ways] : directions) {
        if (ways.size() != 2 || dot(ways[0], ways[1]) > -cosineOfGentleBend) {
            corners.push_back(point);
        }
    }
    return corners;
}

Box boundsOf(const Segment& edge) {
    Box box{edge.a, edge.a};
    box.include(edge.b);
    return box;
}

Box boundsOf(const Disc& disc) {
    return Box{disc.centre, disc.centre}.grown(disc.radius);
}

Box boundsOf(Vec2 point) {
    return {point, point};
}

template <class Item>
BoxGrid gridOf(const std::vector<Item>& items) {
    std::vector<Box> bounds(items.size());
    std::ranges::transform(items, bounds.begin(), [](const Item& item) { return boundsOf(item); });
    return {std::move(bounds), sceneryCell};
}

template <class Item>
std::vector<Item> pick(const std::vector<Item>& items, const BoxGrid& grid, const Box& area) {
    std::vector<Item> found;
    for (const std::uint32_t index : grid.overlapping(area)) {
        found.push_back(items[index]);
    }
    return found;
}

} // namespace

bool Scenery::Nearby::touches(const OrientedBox& box) const {
    return std::ranges::any_of(edges, [&](const Segment& edge) { return crosses(edge, box); }) ||
           std::ranges::any_of(poles, [&](const Disc& pole) {
               return distance(box.closestTo(pole.centre), pole.centre) < pole.radius;
           });
}

Scenery::Scenery(const Scenario& scenario, const Task& task)
    : scenario_(scenario), solid_(Region::unionOf({})), patches_(scenario.indicesOf<GripPatch>()) {
    Outlines outlines = outlinesOf(scenario, nullptr, task);
    solid_ = std::move(outlines.solid);
    corners_ = cornersOf(outlines.edges);
    edges_ = inShortPieces(outlines.edges);
    sightEdges_ = std::ranges::any_of(scenario.elements, &Element::isLow)
                      ? inShortPieces(outlinesOf(scenario, &Element::isLow, task).edges)
                      : edges_;
    for (const std::uint32_t index : scenario.indicesOf<Pole>()) {
        if (const Element& pole = scenario.elements[index]; pole.level == 0) {
            poles_.push_back({pole.points.front(), pole.halfWidth()});
        }
    }
    const auto isRail = [](const Element& element) {
        return element.is<Barrier>() && element.as<Barrier>()->yields();
    };
    hasRails_ = std::ranges::any_of(scenario.elements, isRail);
    if (hasRails_) {
        const std::vector<Segment> rigid = outlinesOf(scenario, isRail, task).edges;
        rigidCorners_ = cornersOf(rigid);
        rigidEdges_ = inShortPieces(rigid);
        rigidGrid_ = gridOf(rigidEdges_);
        rigidCornerGrid_ = gridOf(rigidCorners_);
    }
    edgeGrid_ = gridOf(edges_);
    sightGrid_ = gridOf(sightEdges_);
    poleGrid_ = gridOf(poles_);
    cornerGrid_ = gridOf(corners_);
    std::vector<Box> bounds(patches_.size());
    std::ranges::transform(patches_, bounds.begin(),
                           [&](std::uint32_t index) { return scenario.elements[index].bounds(); });
    constexpr double patchCellWidth = 250;
    patchGrid_ = BoxGrid(std::move(bounds), patchCellWidth);
}

Scenery::Nearby Scenery::around(const Box& area) const {
    return {pick(edges_, edgeGrid_, area), pick(poles_, poleGrid_, area),
            pick(corners_, cornerGrid_, area)};
}

Scenery::Nearby Scenery::rigidAround(const Box& area) const {
    return !hasRails_ ? around(area)
                      : Nearby{pick(rigidEdges_, rigidGrid_, area), pick(poles_, poleGrid_, area),
                               pick(rigidCorners_, rigidCornerGrid_, area)};
}

bool Scenery::obstructs(const OrientedBox& box) const {
    return around(box.bounds()).touches(box) || solid_.contains(box.centre);
}

bool Scenery::hides(const Segment& lineOfSight) const {
    const Box area = boundsOf(lineOfSight);
    return std::ranges::any_of(sightGrid_.overlapping(area),
                               [&](std::uint32_t edge) {
                                   return sightEdges_[edge].metBy(lineOfSight).has_value();
                               }) ||
           std::ranges::any_of(poleGrid_.overlapping(area), [&](std::uint32_t pole) {
               return lineOfSight.distanceTo(poles_[pole].centre) < poles_[pole].radius;
           });
}

std::uint32_t Scenery::elementAt(Vec2 point) const {
    const auto gapTo = [point](const Element& element) {
        const bool isShut = element.is<Opening>() && element.as<Opening>()->isClosedAt(0);
        if (element.level != 0 ||
            (!element.is<Wall>() && !element.is<Obstacle>() && !element.is<Pole>() && !isShut)) {
            return Box::far;
        }
        double least = distance(point, element.points.front());
        for (const Segment& edge : element.edges()) {
            least = std::min(least, edge.distanceTo(point));
        }
        return least - element.halfWidth();
    };
    std::vector<double> gaps(scenario_.elements.size());
    std::ranges::transform(scenario_.elements, gaps.begin(), gapTo);
    return static_cast<std::uint32_t>(std::ranges::min_element(gaps) - gaps.begin());
}

double Scenery::gripAt(Vec2 point) const {
    double grip = scenario_.settings.grip();
    if (patches_.empty()) {
        return grip;
    }
    for (const std::uint32_t found : patchGrid_.overlapping({point, point})) {
        if (const Element& patch = scenario_.elements[patches_[found]];
            polygonContains(patch.points, point)) {
            grip = patch.as<GripPatch>()->friction;
        }
    }
    return grip;
}

} // namespace muster
