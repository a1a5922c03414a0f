#include "editor/view3d/models/floors.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/floor.h"
#include "core/model/kinds/grip_patch.h"
#include "core/model/kinds/refuge.h"
#include "core/model/kinds/wall.h"

namespace muster::view3d {
namespace {

/// A level with no floor gets one under all that is on it.
/// Out of doors, only its rooms do.
Region slabOf(const Scenario& scenario, int level, bool isLowest) {
    std::vector<Region> floors;
    std::vector<Points> walls;
    Box used;
    for (const Element& element : scenario.elements) {
        if (element.level == level && element.is<Floor>()) {
            floors.push_back(Region::polygon(element.points));
        } else if (element.touchesLevel(level) && !element.isAnnotation()) {
            used.include(element.bounds());
            if (element.is<Wall>() && !element.isLow()) {
                walls.push_back(element.points);
            }
        }
    }
    const bool isOutdoors =
        level == 0 && std::ranges::any_of(scenario.elements, &Element::keepsToLevel0);
    if (floors.empty() && !used.isEmpty() && !isOutdoors) {
        floors.push_back(Region::polygon(used.grown(isLowest ? 2.5 : -0.01).corners()));
    } else if (floors.empty() && !walls.empty()) {
        for (const PolygonWithHoles& built : Region::around(walls, 0.02).polygons()) {
            std::ranges::transform(built.holes, std::back_inserter(floors), &Region::polygon);
        }
    }
    return Region::unionOf(std::move(floors));
}

void addPatches(Mesh& mesh, const Scenario& scenario, int level, double height) {
    for (const Element& element : scenario.elements) {
        if (element.level != level || element.hidden) {
            continue;
        }
        if (element.is<Refuge>()) {
            mesh.sheet(element.points, height + 0.012, {.colour = 0x9fd6b0, .pattern = 1});
        } else if (const auto* patch = element.as<GripPatch>()) {
            mesh.sheet(element.points, height + 0.012,
                       {patch->friction < 0.4 ? 0xb5dcefU : 0xb79f78U});
        }
    }
}

} // namespace

void addSolid(Mesh& mesh, const Region& area, double low, double high, const Finish& side,
              const Finish& top) {
    mesh.sheet(area, high, top);
    for (const PolygonWithHoles& part : area.polygons()) {
        mesh.sides(part.outline, low, high, side);
        for (const Points& hole : part.holes) {
            mesh.sides(hole, low, high, side, true);
        }
    }
}

void addFloor(Works& works, const Scenario& scenario, const Storeys& storeys, int level) {
    const bool isLowest = level == storeys.shown().front();
    Region slab = slabOf(scenario, level, isLowest);
    for (const Element& element : scenario.elements) {
        if (element.is<Flight>() && element.level < level && level <= element.topLevel()) {
            slab = slab.minus(Region::polygon(FlightShape::of(element).outline));
        }
    }
    const double floor = storeys.floorOf(level);
    addPatches(works.mesh, scenario, level, floor);
    // Roads lie on top of it.
    const double top = floor - (level == 0 && scenario.has<Road>() ? 0.06 : 0);
    addSolid(works.mesh, slab, floor - slabThickness, top, {0xd8d4cb},
             {.colour = 0xd9d4c9, .pattern = 1});
    if (!isLowest) {
        works.mesh.sheet(slab, floor - slabThickness, {0xe6e6e3, 0.55F}, true);
    }
    for (PolygonWithHoles& part : slab.polygons()) {
        works.treads.push_back({std::move(part), {0, 0, floor}});
    }
}

} // namespace muster::view3d
