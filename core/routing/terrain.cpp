#include "core/routing/terrain.h"

#include "core/navigation/gaps.h"
#include <unordered_set>

namespace muster::routing {
namespace {

std::vector<Element> smokeAreasOf(const Scenario& scenario) {
    std::vector<Element> smokeAreas;
    std::ranges::copy_if(scenario.elements, std::back_inserter(smokeAreas), &Element::is<Smoke>);
    return smokeAreas;
}

/// What lies on the first surface, which is that of level 0.
std::vector<PolygonWithHoles> onLevel0(const muster::Region& shape, const Site& site) {
    return shape.within(muster::Region::polygon(site.surfaces.front().bounds.corners())).polygons();
}

/// Where nobody can walk without pushing a body: close to it, and in the slits between it and
/// walls.
muster::Region groundBarredBy(const Points& body, const Site& site) {
    std::vector<muster::Region> parts;
    parts.push_back(muster::Region::polygon(body).grown(narrowestGap / 2));
    const auto barIfNarrow = [&parts](const Segment& gap) {
        if (gap.length() < narrowestGap && gap.length() > narrowestGap / 4) {
            const Vec2 reach = gap.direction() * (narrowestGap / 4);
            parts.push_back(muster::Region::stroke({gap.a - reach, gap.b + reach}, narrowestGap));
        }
    };
    for (const std::uint32_t index : site.sightBlockers.along(closedLine(body))) {
        const Segment& wall = site.sightBlockers[index];
        for (const Vec2 corner : body) {
            barIfNarrow({corner, wall.closestTo(corner)});
        }
        for (const Vec2 end : {wall.a, wall.b}) {
            barIfNarrow({edgeNearest(body, end).closestTo(end), end});
        }
    }
    return muster::Region::unionOf(std::move(parts));
}

std::shared_ptr<const Network> networkWith(std::vector<CostArea> areas,
                                           std::span<const Element> smokeAreas, const Site& site,
                                           const Scenario& scenario, const Task& task) {
    std::ranges::move(SmokeField::areasOf(smokeAreas, site), std::back_inserter(areas));
    for (const PolygonWithHoles& part : site.carriageways) {
        areas.push_back({CostArea::Kind::Traffic, onLevel0(muster::Region::of(part), site)});
    }
    return std::make_shared<const Network>(NavMesh::of(site, scenario, std::move(areas), task));
}

} // namespace

std::shared_ptr<const Network> networkOf(const Site& site, const Scenario& scenario,
                                         const Task& task) {
    return networkWith({}, smokeAreasOf(scenario), site, scenario, task);
}

Terrain::Terrain(std::shared_ptr<const Scenario> scenario, Site site,
                 std::shared_ptr<const Network> network)
    : scenario_(std::move(scenario)), site_(std::move(site)), network_(std::move(network)),
      smokeAreas_(smokeAreasOf(*scenario_)), smoke_(smokeAreas_, mesh()) {
    setDoors(0);
    setSmoke(0);
}

std::shared_ptr<const RouteTree> Terrain::tree(const RouteTree::Key& key) const {
    constexpr std::size_t mostKept = 128;
    return remembered(trees_, key, mostKept,
                      [&] { return std::make_shared<const RouteTree>(network_, *site_, key); });
}

bool Terrain::setDoors(double time) {
    const bool hasChanged = site_.edit().setDoors(*scenario_, time);
    hasNewSite_ = hasNewSite_ || time > 0;
    shut_.clear();
    for (std::uint32_t line = 0; line < site_->lines.size(); ++line) {
        if (site_->lines[line].isShut) {
            shut_.push_back(line);
        }
    }
    return hasChanged;
}

void Terrain::placeSigns() {
    site_.edit().placeSigns(*scenario_);
    hasNewSite_ = true;
}

void Terrain::resumeIn(std::shared_ptr<const Scenario> scenario) {
    scenario_ = CopyOnWrite(std::move(scenario));
    // Those that interventions have added come after those that are drawn.
    std::ranges::move(smokeAreasOf(*scenario_), smokeAreas_.begin());
    smoke_ = {smokeAreas_, mesh()};
    setSmoke(smokeTime_);
}

std::size_t Terrain::pack(std::span<const Route> routes) {
    std::unordered_set<const RouteTree*> followed;
    for (const Route& route : routes) {
        followed.insert(route.tree.get());
    }
    std::erase_if(trees_,
                  [&](const auto& entry) { return !followed.contains(entry.second.get()); });
    // The ways across a mesh take a few times as much as its cells.
    constexpr std::size_t withItsWays = 8;
    return (hasNewSite_ ? site_->bytes() : 0) +
           (hasNewMesh_ ? withItsWays * bytesOf(mesh().cells) : 0) +
           followed.size() * bytesOf(mesh().nodes) / 2;
}

void Terrain::addSmoke(const Element& smokeArea) {
    smokeAreas_.push_back(smokeArea);
    remesh();
}

void Terrain::setBodies(const std::vector<Points>& outlines) {
    bodies_.clear();
    for (const Points& outline : outlines) {
        bodies_.push_back(
            {CostArea::Kind::Body, onLevel0(groundBarredBy(outline, *site_), *site_)});
    }
    remesh();
}

bool Terrain::partLeavesOf(std::uint32_t element) {
    const bool isALeaf = std::ranges::any_of(mesh().bottlenecks, [&](const Bottleneck& door) {
        return door.lines.size() > 1 && std::ranges::any_of(door.lines, [&](std::uint32_t line) {
                   return site_->lines[line].element == element;
               });
    });
    if (isALeaf) {
        remesh();
    }
    return isALeaf;
}

void Terrain::remesh() {
    trees_.clear();
    network_ = networkWith(bodies_, smokeAreas_, *site_, *scenario_, {});
    hasNewMesh_ = true;
    smoke_ = {smokeAreas_, mesh()};
}

} // namespace muster::routing
