#include "core/crowd/crowd_model.h"

#include "core/crowd/wall_contact.h"

namespace muster {

void CrowdModel::meetWideBodies() {
    std::vector<WideBodies::Body> bodies;
    wideSlots_.clear();
    for (std::size_t strip = 1; strip <= strips_.count(); ++strip) {
        for (auto slot = static_cast<std::uint32_t>(strips_[strip].begin);
             slot < strips_[strip].end; ++slot) {
            if (surroundings_.radius[slot] > body::largestNimbleRadius + 1e-6 &&
                (isInside(slot) || traits_.role[slot] >= Traits::firstGhost)) {
                wideSlots_.push_back(slot);
                bodies.push_back({traits_.person[slot],
                                  {now_.x[slot], now_.y[slot]},
                                  {now_.vx[slot], now_.vy[slot]},
                                  routeOf(slot),
                                  surroundings_.radius[slot],
                                  !isInside(slot) || directiveOf(slot).firstStep > steps_});
            }
        }
    }
    wideBodies_.meet(std::move(bodies), site());
    for (std::size_t i = 0; i < wideSlots_.size(); ++i) {
        constexpr float backingSpeed = 0.5F;
        if (const std::optional<Vec2>& retreat = wideBodies_.bodies()[i].retreat) {
            const std::uint32_t slot = wideSlots_[i];
            surroundings_.routeX[slot] = static_cast<float>(retreat->x);
            surroundings_.routeY[slot] = static_cast<float>(retreat->y);
            surroundings_.freeSpeed[slot] = std::min(backingSpeed, directiveOf(slot).speed);
            surroundings_.wallSteer[slot] = 0;
        }
    }
}

void CrowdModel::keepApart(const WideBodies::Body& body, std::uint32_t slot) {
    const Segment move = moveOf(slot);
    if (body.near.empty() || body.isFixed) {
        return;
    }
    const Vec2 wanted = wideBodies_.limited(body, move.b - move.a);
    const double room = wallDistanceOf(body.radius, site().walls.clearanceAt(move.a));
    const Vec2 made = slideAlongWalls(site().walls, {move.a, move.a + wanted}, room) - move.a;
    endStepAt(move.a + (length(wideBodies_.limited(body, made) - made) < 1e-6 ? made : Vec2{}),
              slot);
}

/// No crush may push anyone onto steps or into a gap from which they have no way back.
void CrowdModel::keepOffBarredPortals(std::uint32_t slot) {
    const routing::Route& route = directives_->routes[traits_.person[slot]];
    const routing::NavMesh& mesh = route.mesh();
    const auto barredBefore = [&](Vec2 end) {
        const routing::Portal* barred = nullptr;
        // A little farther, since the mesh is rounded and the lines are not.
        std::ignore = mesh.triangles.walk(
            route.cell, {route.spot, end + unit(end - route.spot) * 0.01},
            [&](std::uint32_t side, double) {
                const std::uint32_t portal = mesh.portalOfSide[side];
                if (portal < routing::NavMesh::wall &&
                    !route.tree->key().profile.fits(mesh.portals[portal], mesh, site())) {
                    barred = &mesh.portals[portal];
                }
            });
        return barred;
    };
    const Segment move = moveOf(slot);
    const routing::Portal* portal = barredBefore(move.b);
    if (portal != nullptr && dot(move.b - move.a, portal->normal()) > 0) {
        const Vec2 along = portal->ends.direction();
        const Vec2 end = slideAlongWalls(
            site().walls, {move.a, move.a + along * dot(move.b - move.a, along)}, body::wallRadius);
        endStepAt(dot(end - move.a, portal->normal()) < 1e-6 ? end : move.a, slot);
    }
}

} // namespace muster
