#include "core/import/drawn_areas.h"

#include "core/geometry/polygon.h"
#include "core/geometry/region.h"
#include "core/import/line_cleanup.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"

namespace muster {

std::vector<Points> outlinesOf(const std::vector<Points>& lines, std::vector<Points>& walls) {
    const auto isClosed = [](const Points& line) {
        return line.size() > 3 && distance(line.front(), line.back()) < 0.05;
    };
    std::vector<Points> open;
    std::vector<Points> outlines;
    for (const Points& line : lines) {
        (isClosed(line) ? outlines : open).push_back(line);
    }
    for (Points& line : chained(edgesOf(open))) {
        (isClosed(line) ? outlines : walls).push_back(std::move(line));
    }
    for (Points& outline : outlines) {
        outline = thinned(outline, finestDetail);
        outline.pop_back();
    }
    std::ranges::sort(outlines);
    outlines.erase(std::ranges::unique(outlines).begin(), outlines.end());
    // One that encloses nothing is a line drawn there and back.
    std::erase_if(outlines, [&](const Points& outline) {
        const bool isFlat = outline.size() < 3 || polygonArea(outline) < 1e-4;
        if (isFlat && outline.size() > 1) {
            walls.push_back(outline);
        }
        return isFlat;
    });
    return outlines;
}

std::vector<Element> floorsFrom(std::vector<Points> outlines, const Task& task) {
    std::vector<Element> elements;
    std::ranges::stable_sort(outlines, {},
                             [](const Points& outline) { return -polygonArea(outline); });
    std::vector<std::pair<Box, Points>> floors;
    for (Points& outline : outlines) {
        task.throwIfCancelled();
        const Box box = Box::around(outline);
        if (std::ranges::any_of(floors, [&](const auto& floor) {
                return floor.first.contains(box.min) && floor.first.contains(box.max) &&
                       std::ranges::all_of(outline, [&](Vec2 point) {
                           return polygonContains(floor.second, point);
                       });
            })) {
            elements.push_back({Obstacle{}, std::move(outline)});
        } else {
            floors.emplace_back(box, std::move(outline));
        }
    }
    std::vector<Region> parts;
    parts.reserve(floors.size());
    for (const auto& [box, outline] : floors) {
        elements.push_back({Floor{}, outline});
        parts.push_back(Region::polygon(outline));
    }
    for (const Points& ring : Region::unionOf(std::move(parts)).rings()) {
        elements.push_back({Wall{0}, closedLine(ring)});
    }
    return elements;
}

} // namespace muster
