#include "core/analysis/sign_coverage.h"

#include "core/model/kinds/occupants.h"
#include "core/model/kinds/opening.h"
#include "core/model/kinds/wall.h"
#include "core/model/levels.h"
#include "core/navigation/level_ground.h"
#include "core/navigation/sight.h"
#include "core/navigation/site.h"

namespace muster {
namespace {

/// What a fan of rays reaches. `rangeAlong` is how far it could, were nothing in the way.
Region fanFrom(Vec2 eye, const SegmentGrid& screens,
               const std::function<double(Vec2)>& rangeAlong) {
    constexpr int rays = 720;
    Points outline;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 direction = unitAt(360.0 * (ray + 0.5) / rays);
        const double range = rangeAlong(direction);
        // A little into the wall, or slivers would be left along it.
        const Vec2 end =
            eye +
            direction *
                std::max(1e-3, std::min(range, sightAlong(screens, eye, direction, range) + 0.01));
        const bool isInLine =
            outline.size() > 1 &&
            Segment{outline[outline.size() - 2], end}.distanceTo(outline.back()) < 1e-3;
        if (isInLine) {
            outline.back() = end;
        } else {
            outline.push_back(end);
        }
    }
    return Region::polygon(outline);
}

/// The ground of a level with no floor is left out where it is outdoors.
Region indoorsOf(const Scenario& level, int number, const Task& task) {
    const LevelGround ground = LevelGround::of(level, number, {}, false, task);
    std::vector<Region> cuts;
    for (const Element& element : level.elements) {
        if (element.is<Opening>() || (element.is<Wall>() && element.halfWidth() == 0)) {
            cuts.push_back(Region::stroke(element.points, element.is<Opening>() ? 0.1 : 0.02));
        }
    }
    std::vector<Region> rooms;
    const Vec2 outdoors = level.bounds().min - Vec2{1, 1};
    for (const PolygonWithHoles& part :
         ground.standable.minus(Region::unionOf(std::move(cuts))).polygons()) {
        if (polygonContains(part.outline, outdoors)) {
            continue;
        }
        std::vector<Region> holes;
        std::ranges::transform(part.holes, std::back_inserter(holes), &Region::polygon);
        rooms.push_back(Region::polygon(part.outline).minus(Region::unionOf(std::move(holes))));
    }
    return Region::unionOf(std::move(rooms));
}

std::vector<PolygonWithHoles> inScenario(const Region& region, Vec2 offset) {
    constexpr double speck = 0.05;
    std::vector<PolygonWithHoles> parts = region.polygons();
    std::erase_if(parts,
                  [](const PolygonWithHoles& part) { return polygonArea(part.outline) < speck; });
    for (PolygonWithHoles& part : parts) {
        part.outline = translated(part.outline, offset);
        for (Points& hole : part.holes) {
            hole = translated(hole, offset);
        }
    }
    return parts;
}

} // namespace

bool SignCoverage::mattersTo(const Scenario& scenario) {
    return std::ranges::any_of(scenario.elements, [](const Element& element) {
        return element.is<Sign>() ||
               (element.is<Occupants>() && element.as<Occupants>()->hasUnfamiliarOccupants());
    });
}

SignCoverage SignCoverage::of(const Scenario& scenario, const Task& task) {
    Site site = Site::of(scenario, task);
    site.setDoors(scenario, 0);
    const Scenario local = scenario.relativeTo(site.origin);
    SignCoverage coverage;
    for (std::uint32_t number = 0; number < site.surfaces.size() && !site.surfaces[number].slope;
         ++number) {
        const Surface& surface = site.surfaces[number];
        std::map<std::uint32_t, std::vector<Region>> fans;
        for (const SignFace& face : site.signs) {
            task.throwIfCancelled();
            if (scenario.elements[face.element].level == surface.level) {
                fans[face.element].push_back(
                    fanFrom(face.position, site.screens,
                            [&](Vec2 direction) { return face.rangeAlong(direction); }));
            }
        }
        std::vector<Region> seen;
        for (auto& [sign, ofFaces] : fans) {
            coverage.catchments[sign] =
                inScenario(seen.emplace_back(Region::unionOf(std::move(ofFaces))),
                           site.origin - surface.offset);
        }
        for (const Line& exit : site.lines) {
            task.throwIfCancelled();
            const double inset = std::min(0.5, body::radius / exit.ends.length());
            const int gaps = std::clamp(static_cast<int>(exit.ends.length() / 3), 2, 20);
            for (int i = 0; i <= gaps && exit.isExit() && exit.surface == number && exit.passable &&
                            !exit.isShut;
                 ++i) {
                seen.push_back(fanFrom(
                    exit.ends.at(std::lerp(inset, 1 - inset, static_cast<double>(i) / gaps)),
                    site.screens, [](Vec2 /*direction*/) { return farthestSight; }));
            }
        }
        const Scenario level =
            LevelPart::of(local, surface.level).scenario.relativeTo(Vec2{} - surface.offset);
        coverage.blindSpots[surface.level] = inScenario(
            indoorsOf(level, surface.level, task).minus(Region::unionOf(std::move(seen))),
            site.origin - surface.offset);
    }
    return coverage;
}

} // namespace muster
