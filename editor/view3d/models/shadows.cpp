#include "editor/view3d/models/shadows.h"

#include "editor/view3d/mesh/sun_map.h"

namespace muster::view3d {

void addCastShadow(Mesh& veil, Points outline, double floor, double height) {
    for (std::size_t i = outline.size(); i-- > 0;) {
        outline.push_back(outline[i] + shadowReach * height);
    }
    // The convex hull, by its lower chain and then its upper.
    std::ranges::sort(outline);
    Ring hull;
    for (int chain = 0; chain < 2; ++chain) {
        const std::size_t kept = hull.size() + 1;
        for (const Vec2 point : outline) {
            while (hull.size() > kept && cross(hull.back().flat() - hull[hull.size() - 2].flat(),
                                               point - hull.back().flat()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(raised(point, floor + 0.03));
        }
        hull.pop_back();
        std::ranges::reverse(outline);
    }
    veil.face(hull, {.colour = 0x0a1220, .opacity = 0.38F});
}

} // namespace muster::view3d
