#include "editor/view3d/models/zones.h"

#include "core/geometry/polygon.h"

namespace muster::view3d {
namespace {

/// With a glow that rises from its edge, by which it shows from eye height too.
void addLiveZone(Mesh& veil, const Points& outline, double height) {
    constexpr QRgb red = 0xf01e14;
    constexpr double glowHeight = 0.6;
    veil.sheet(outline, height, {.colour = red, .opacity = 0.5F});
    veil.stripe(closedLine(outline), 0.09, height, {red});
    for (const Segment& edge : polygonEdges(outline)) {
        for (const Segment& side : {edge, Segment{edge.b, edge.a}}) {
            const auto first = static_cast<std::uint32_t>(veil.vertices().size());
            for (const auto& [rise, opacity] : {std::pair(0.0, 0.4F), {glowHeight, 0.0F}}) {
                veil.vertex(raised(side.a, height + rise), upward,
                            {.colour = red, .opacity = opacity});
                veil.vertex(raised(side.b, height + rise), upward,
                            {.colour = red, .opacity = opacity});
            }
            veil.weave(first, 2);
        }
    }
}

} // namespace

void addHazards(Mesh& veil, const Instant& instant) {
    constexpr double lift = 0.025;
    const Set& set = *instant.set;
    if (set.setting) {
        set.setting->addTints(veil, instant);
    }
    for (const Hazard& hazard : instant.overlays.hazards) {
        if (hazard.isLive && set.storeys.shows(hazard.level)) {
            addLiveZone(veil, hazard.outline,
                        set.groundAt(polygonCentroid(hazard.outline), hazard.level) + lift);
        }
    }
}

} // namespace muster::view3d
