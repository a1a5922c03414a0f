#include "core/routing/smoke_field.h"

#include "core/navigation/sight.h"

namespace muster::routing {
namespace {

constexpr double reflectingDepth = 3;
constexpr double shiningDepth = 8;
/// In any smoke, people find what is this near by touch.
constexpr double groping = 1.8;

/// In steps, because each change means new routes. They start where one sees 30, 10, 3 and 1 m.
float costOfSmoke(double extinction) {
    return extinction >= 3     ? 30.0F
           : extinction >= 1   ? 12.0F
           : extinction >= 0.3 ? 4.0F
           : extinction >= 0.1 ? 1.0F
                               : 0.0F;
}

/// With the strips between it and walls, doors or flights that are too narrow to walk in. A route
/// would take them for clear air, and whoever followed it could never get there.
muster::Region withNarrowStrips(const Points& outline, const Site& site) {
    constexpr double halfStrip = 0.3, overlap = 0.02, trifle = 1e-4;
    using muster::Region;
    std::vector<Region> parts;
    parts.push_back(Region::polygon(outline));
    const Region& smoke = parts.front();
    std::vector<Points> faces;
    const SegmentGrid& walls = site.sightBlockers;
    for (const std::uint32_t index : walls.along(closedLine(outline))) {
        faces.push_back({walls[index].a, walls[index].b});
    }
    for (const std::uint32_t index : site.linesAhead.along(closedLine(outline))) {
        if (const Line& line = site.lines[index]; line.role != Line::Role::Counter) {
            faces.push_back({line.ends.a, line.ends.b});
        }
    }
    const Region reach = smoke.grown(2 * halfStrip);
    const Region roomy = smoke.grown(4 * halfStrip)
                             .minus(smoke.grown(halfStrip))
                             .minus(Region::around(faces, halfStrip))
                             .grown(halfStrip + overlap);
    std::vector<Region> strips;
    for (const PolygonWithHoles& part :
         reach.minus(roomy).minus(smoke).minus(Region::around(faces, overlap / 4)).polygons()) {
        if (Region strip = Region::of(part).grown(2 * overlap);
            polygonArea(part.outline) > trifle && strip.within(smoke).area() > 0) {
            strips.push_back(std::move(strip));
        }
    }
    std::ranges::move(strips, std::back_inserter(parts));
    return Region::unionOf(std::move(parts));
}

} // namespace

std::vector<CostArea> SmokeField::areasOf(std::span<const Element> smokeAreas, const Site& site) {
    std::vector<CostArea> areas;
    for (std::uint32_t smokeArea = 0; smokeArea < smokeAreas.size(); ++smokeArea) {
        for (std::uint32_t number = 0; number < site.surfaces.size(); ++number) {
            if (const Surface& surface = site.surfaces[number];
                surface.level == smokeAreas[smokeArea].level) {
                const Points outline =
                    smokeAreas[smokeArea].moved(surface.offset - site.origin).points;
                areas.push_back({CostArea::Kind::Smoke,
                                 withNarrowStrips(outline, site)
                                     .within(muster::Region::polygon(surface.bounds.corners()))
                                     .polygons(),
                                 smokeArea, number});
            }
        }
    }
    return areas;
}

SmokeField::SmokeField(std::span<const Element> smokeAreas, const NavMesh& mesh)
    : mesh_(&mesh), costs_(smokeAreas.size()), extinctions_(mesh.areaTypes.size()) {
    for (const Element& smokeArea : smokeAreas) {
        smokeAreas_.push_back(*smokeArea.as<Smoke>());
    }
    for (const CostArea& area : mesh.areas) {
        for (const PolygonWithHoles& part : area.parts) {
            if (area.kind == CostArea::Kind::Smoke) {
                extents_.push_back({area.smokeArea, area.surface, Box::around(part.outline)});
            }
        }
    }
}

void SmokeField::setTime(double time) {
    std::vector<double> ofAreas(smokeAreas_.size());
    std::ranges::transform(smokeAreas_, ofAreas.begin(),
                           [time](const Smoke& smokeArea) { return smokeArea.extinctionAt(time); });
    std::ranges::transform(ofAreas, costs_.begin(), costOfSmoke);
    for (std::size_t areaType = 0; areaType < extinctions_.size(); ++areaType) {
        extinctions_[areaType] = 0;
        for (const std::uint32_t index : mesh_->areaTypes[areaType]) {
            if (const CostArea& area = mesh_->areas[index]; area.kind == CostArea::Kind::Smoke) {
                extinctions_[areaType] = std::max(extinctions_[areaType], ofAreas[area.smokeArea]);
            }
        }
    }
}

double SmokeField::visibilityIn(std::uint32_t areaType) const {
    return std::max(groping, reflectingDepth /
                                 std::max(extinctions_[areaType], reflectingDepth / farthestSight));
}

template <class Visit>
double SmokeField::look(std::uint32_t cell, const Segment& ray, Visit visit) const {
    const double length = ray.length();
    double depth = 0;
    double done = 0;
    const auto cross = [&](std::uint32_t crossed, double share) {
        const std::uint32_t areaType = mesh_->cells[crossed].areaType;
        visit(areaType, depth);
        depth += extinctions_[areaType] * length * std::max(0.0, share - done);
        done = std::max(done, share);
    };
    cross(mesh_->triangles.walk(cell, ray,
                                [&](std::uint32_t side, double share) { cross(side / 3, share); }),
          1);
    return depth;
}

bool SmokeField::letsSee(std::uint32_t cell, const Segment& ray, bool shines) const {
    if (isEmpty() || ray.length() <= groping) {
        return true;
    }
    const double depth = look(cell, ray, [](std::uint32_t, double) {});
    return depth == 0 ||
           (ray.length() <= farthestSight && depth <= (shines ? shiningDepth : reflectingDepth));
}

void SmokeField::addAreasAlong(std::uint32_t cell, const Segment& ray,
                               std::vector<std::uint32_t>& smokeAreas) const {
    look(cell, ray, [&](std::uint32_t areaType, double depth) {
        for (const std::uint32_t index : mesh_->areaTypes[areaType]) {
            const CostArea& area = mesh_->areas[index];
            if (area.kind == CostArea::Kind::Smoke && depth <= reflectingDepth &&
                std::ranges::count(smokeAreas, area.smokeArea) == 0) {
                smokeAreas.push_back(area.smokeArea);
            }
        }
    });
}

} // namespace muster::routing
