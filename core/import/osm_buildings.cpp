#include "core/import/osm_buildings.h"

#include "core/geometry/polygon.h"
#include "core/geometry/region.h"
#include "core/import/line_cleanup.h"
#include "core/roads/road_surface.h"

namespace muster {
namespace {

/// Closed lines. A relation may give a building's outline in several ways.
std::vector<Points> outlinesIn(const OsmMap& map) {
    std::vector<Segment> edges;
    std::vector<Points> outlines;
    for (const OsmMap::Way& way : map.ways) {
        const bool isOnTheGround =
            !QStringList{"no", "roof"}.contains(way.tags.value("building", "no")) &&
            !way.tags.value("layer").startsWith('-');
        if (isOnTheGround && way.nodes.front() == way.nodes.back()) {
            outlines.push_back(map.lineOf(way.nodes));
        } else if (isOnTheGround) {
            std::ranges::copy(polylineEdges(map.lineOf(way.nodes)), std::back_inserter(edges));
        }
    }
    std::ranges::move(chained(edges), std::back_inserter(outlines));
    std::erase_if(outlines, [](const Points& line) {
        return line.size() < 4 || line.front() != line.back();
    });
    return outlines;
}

} // namespace

MappedBuildings MappedBuildings::of(const OsmMap& map, const RoadNetwork& network, const Box& area,
                                    const Task& task) {
    constexpr double clearance = 0.3;
    const std::vector<Points> carriageways = RoadSurface::of(network).carriageways;
    std::vector<Box> boxes;
    std::ranges::transform(carriageways, std::back_inserter(boxes), Box::around);
    const BoxGrid grid(std::move(boxes), 50);
    MappedBuildings buildings;
    for (const Points& outline : outlinesIn(map)) {
        task.throwIfCancelled();
        const Box box = Box::around(outline);
        if (!area.contains(box.centre())) {
            continue;
        }
        std::vector<Region> roads;
        for (const std::uint32_t index : grid.overlapping(box.grown(clearance))) {
            roads.push_back(Region::polygon(carriageways[index]).grown(clearance));
        }
        const Region whole = Region::polygon(outline);
        const Region clear = whole.minus(Region::unionOf(std::move(roads)));
        buildings.cutBack += clear.area() < whole.area() - 0.1 ? 1 : 0;
        for (PolygonWithHoles& part : clear.polygons()) {
            if (polygonArea(part.outline) > 1) {
                buildings.outlines.push_back(std::move(part.outline));
            }
        }
    }
    return buildings;
}

} // namespace muster
