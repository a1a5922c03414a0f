#include "core/traffic/ground.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/grip_patch.h"
#include "core/roads/road_links.h"

namespace muster {
namespace {

double pavedHalfWidthOf(const Road& road) {
    return road.carriageway() / 2 + road.footway;
}

template <class Item, class Bounds>
BoxGrid gridOver(const std::vector<Item>& items, double cellWidth, const Bounds& boundsOf) {
    std::vector<Box> bounds(items.size());
    std::ranges::transform(items, bounds.begin(), boundsOf);
    return {std::move(bounds), cellWidth};
}

} // namespace

Ground::Ground(const Scenario& scenario, const Scenery& scenery, const RoadNetwork& network)
    : scenery_(&scenery) {
    constexpr double wideCell = 250, narrowCell = 16;
    Layout layout{scenario.settings.grade};
    for (const Element& element : scenario.elements) {
        if (element.is<GripPatch>() && element.as<GripPatch>()->grade) {
            layout.patches.push_back(&element);
        }
        if (const auto* road = element.as<Road>(); road != nullptr && road->hasOwnSlope()) {
            for (const Segment& edge : polylineEdges(centreLineOf(element).points())) {
                layout.stretches.push_back({edge, road});
            }
        }
    }
    layout.kerbs = kerbsOf(network);
    layout.patchGrid = gridOver(layout.patches, wideCell, std::mem_fn(&Element::bounds));
    layout.stretchGrid = gridOver(layout.stretches, wideCell, [](const Stretch& stretch) {
        return Box::around({stretch.middle.a, stretch.middle.b})
            .grown(pavedHalfWidthOf(*stretch.road));
    });
    layout.kerbGrid = gridOver(layout.kerbs, narrowCell, [](const Kerb& kerb) {
        return Box::around({kerb.line.a, kerb.line.b});
    });
    layout_ = std::make_shared<const Layout>(std::move(layout));
}

/// Where roads cross, the one whose middle is nearer counts.
std::optional<Vec2> Ground::slopeOfRoadAt(Vec2 point) const {
    // The crown of a road is rounded.
    constexpr double halfCrown = 0.25;
    std::optional<Vec2> slope;
    double nearest = Box::far;
    for (const std::uint32_t index : layout_->stretchGrid.overlapping({point, point})) {
        const auto& [middle, road] = layout_->stretches[index];
        const double away = middle.distanceTo(point);
        if (away < std::min(nearest, pavedHalfWidthOf(*road))) {
            nearest = away;
            const double aside = cross(middle.direction(), point - middle.a);
            const double camber = away < road->carriageway() / 2 ? road->camber : 0;
            slope = road->grade.value_or(layout_->grade) +
                    turned({road->gradient,
                            road->banking - camber * std::clamp(aside / halfCrown, -1.0, 1.0)},
                           middle.direction());
        }
    }
    return slope;
}

Vec2 Ground::slopeAt(Vec2 point) const {
    Vec2 slope =
        layout_->stretches.empty() ? layout_->grade : slopeOfRoadAt(point).value_or(layout_->grade);
    if (layout_->patches.empty()) {
        return slope;
    }
    for (const std::uint32_t index : layout_->patchGrid.overlapping({point, point})) {
        if (const Element& patch = *layout_->patches[index]; polygonContains(patch.points, point)) {
            slope = *patch.as<GripPatch>()->grade;
        }
    }
    return slope;
}

std::vector<Kerb> Ground::kerbsIn(const Box& area) const {
    std::vector<Kerb> found;
    for (const std::uint32_t index : layout_->kerbGrid.overlapping(area)) {
        found.push_back(layout_->kerbs[index]);
    }
    return found;
}

Vec2 Ground::kerbAt(Vec2 point, std::span<const Kerb> kerbs, double margin) {
    const double reach = kerbRamp / 2 + margin;
    for (const auto& [line, height] : kerbs) {
        if (squaredLength(line.closestTo(point) - point) < reach * reach) {
            return leftOf(line.direction()) * -height;
        }
    }
    return {};
}

} // namespace muster
