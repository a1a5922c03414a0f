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

std::vector<CostArea> SmokeField::areasOf(std::span<const Element> zones, const Site& site) {
    std::vector<CostArea> areas;
    for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
        for (std::uint32_t number = 0; number < site.sheets.size(); ++number) {
            if (const Sheet& sheet = site.sheets[number]; sheet.level == zones[zone].level) {
                const Points outline = zones[zone].moved(sheet.offset - site.origin).points;
                areas.push_back({CostArea::Kind::Smoke,
                                 withNarrowStrips(outline, site)
                                     .within(muster::Region::polygon(sheet.bounds.corners()))
                                     .polygons(),
                                 zone, number});
            }
        }
    }
    return areas;
}

SmokeField::SmokeField(std::span<const Element> zones, const NavMesh& mesh)
    : mesh_(&mesh), costs_(zones.size()), extinctions_(mesh.patches.size()) {
    for (const Element& zone : zones) {
        zones_.push_back(*zone.as<Smoke>());
    }
    for (const CostArea& area : mesh.areas) {
        for (const PolygonWithHoles& part : area.parts) {
            if (area.kind == CostArea::Kind::Smoke) {
                extents_.push_back({area.zone, area.sheet, Box::around(part.outline)});
            }
        }
    }
}

void SmokeField::setTime(double time) {
    std::vector<double> ofZones(zones_.size());
    std::ranges::transform(zones_, ofZones.begin(),
                           [time](const Smoke& zone) { return zone.extinctionAt(time); });
    std::ranges::transform(ofZones, costs_.begin(), costOfSmoke);
    for (std::size_t patch = 0; patch < extinctions_.size(); ++patch) {
        extinctions_[patch] = 0;
        for (const std::uint32_t index : mesh_->patches[patch]) {
            if (const CostArea& area = mesh_->areas[index]; area.kind == CostArea::Kind::Smoke) {
                extinctions_[patch] = std::max(extinctions_[patch], ofZones[area.zone]);
            }
        }
    }
}

double SmokeField::visibilityIn(std::uint32_t patch) const {
    return std::max(groping, reflectingDepth /
                                 std::max(extinctions_[patch], reflectingDepth / farthestSight));
}

template <class Visit>
double SmokeField::look(std::uint32_t cell, const Segment& ray, Visit visit) const {
    const double length = ray.length();
    double depth = 0;
    double done = 0;
    const auto cross = [&](std::uint32_t crossed, double share) {
        const std::uint32_t patch = mesh_->cells[crossed].patch;
        visit(patch, depth);
        depth += extinctions_[patch] * length * std::max(0.0, share - done);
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

void SmokeField::addZonesAlong(std::uint32_t cell, const Segment& ray,
                               std::vector<std::uint32_t>& zones) const {
    look(cell, ray, [&](std::uint32_t patch, double depth) {
        for (const std::uint32_t index : mesh_->patches[patch]) {
            const CostArea& area = mesh_->areas[index];
            if (area.kind == CostArea::Kind::Smoke && depth <= reflectingDepth &&
                std::ranges::count(zones, area.zone) == 0) {
                zones.push_back(area.zone);
            }
        }
    });
}

} // namespace muster::routing
