#include "editor/view3d/ship/sailor.h"

#include "editor/view3d/ship/paints.h"

namespace muster::view3d {
namespace {

constexpr Finish reflectiveTape{0xd5dade, 0.4F};

void addBone(Mesh& mesh, Vec3 from, Vec3 to, Vec2 radii, const Finish& finish) {
    mesh.lathe(from, unit(to - from), {{0, radii.x}, {distance(from, to), radii.y}}, finish, 7);
    mesh.ball(from, Vec3{1, 1, 1} * radii.x, finish, 7);
}

/// `radii` are at its root, its joint and its tip.
void addLimb(Mesh& mesh, const deck::Limb& limb, Vec3 radii, const Finish& suit) {
    addBone(mesh, limb.root, limb.joint, {radii.x, radii.y}, suit);
    addBone(mesh, limb.joint, lerp(limb.joint, limb.tip, 0.88), {radii.y, radii.z}, suit);
    mesh.tube({lerp(limb.joint, limb.tip, 0.3), lerp(limb.joint, limb.tip, 0.42)}, radii.y + 0.003,
              reflectiveTape, 7);
}

void addTorso(Mesh& mesh, const deck::Skeleton& body, const Finish& suit) {
    constexpr int facets = 10;
    const Vec3 up = unit(body.neck - body.pelvis);
    const Vec3 left = cross(up, body.front);
    // Through sections of a share of the spine and half a width each.
    const auto addStretch = [&](const Points& sections, const Finish& finish) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
        for (const auto [share, half] : sections) {
            for (int facet = 0; facet <= facets; ++facet) {
                const Vec2 way = unitAt(360.0 * facet / facets);
                const Vec3 out = body.front * (0.68 * way.x) + left * way.y;
                mesh.vertex(lerp(body.pelvis, body.neck, share) + out * half,
                            unit(out + up * (share > 1 ? 1 : 0)), finish);
            }
        }
        mesh.weave(first, facets + 1);
    };
    addStretch({{-0.2, 0.05}, {-0.08, 0.18}, {0.3, 0.17}, {0.55, 0.185}}, suit);
    addStretch({{0.55, 0.185}, {0.67, 0.192}}, reflectiveTape);
    addStretch({{0.67, 0.192}, {1.02, 0.2}, {1.15, 0.05}}, suit);
}

void addHead(Mesh& mesh, const deck::Skeleton& body, const Outfit& outfit) {
    const Vec3 up = unit(body.head - body.neck);
    const Vec3 ahead = unit(body.front - up * dot(body.front, up));
    const Finish helmet{outfit.helmet, 0.15F};
    mesh.tube({body.neck, body.head}, 0.05, {outfit.skin});
    mesh.ball(body.head, {0.095, 0.095, 0.11}, {outfit.skin});
    mesh.lathe(body.head, up,
               {{0.03, 0}, {0.03, 0.135}, {0.045, 0.113}, {0.1, 0.098}, {0.14, 0.055}, {0.15, 0}},
               helmet, 12);
    mesh.beam(body.head + up * 0.04, body.head + up * 0.035 + ahead * 0.18, 0.14, 0.012, helmet);
    mesh.ball(body.head + ahead * 0.095 - up * 0.02, {0.018, 0.018, 0.022}, {outfit.skin}, 5);
    for (const double side : {-0.036, 0.036}) {
        mesh.ball(body.head + ahead * 0.084 + cross(up, ahead) * side + up * 0.006,
                  {0.011, 0.011, 0.011}, paints::black, 4);
    }
}

} // namespace

Mesh sailorOf(const deck::Skeleton& body, const Outfit& outfit, const Camera& camera, Vec2 origin) {
    constexpr Finish glove{0xe6dcc0};
    const Finish suit{outfit.suit, 0.15F};
    Mesh figure(origin);
    addTorso(figure, body, suit);
    if (distance(camera.eye(), body.head) > 0.45) {
        addHead(figure, body, outfit);
    }
    for (const deck::Limb& arm : body.arms) {
        addLimb(figure, arm, {0.06, 0.05, 0.04}, suit);
        figure.ball(arm.tip, {0.052, 0.052, 0.052}, glove, 7);
    }
    for (const deck::Limb& leg : body.legs) {
        addLimb(figure, leg, {0.09, 0.068, 0.058}, suit);
        const Vec3 toes = unit(cross(body.legs[0].root - body.legs[1].root, leg.root - leg.tip));
        const Vec3 sole = leg.tip - upward * 0.02;
        figure.beam(sole - toes * 0.07, sole + toes * 0.19, 0.11, 0.12, paints::black);
    }
    return figure;
}

} // namespace muster::view3d
