#include "editor/view3d/ship/shore.h"

#include "core/geometry/polygon.h"
#include "editor/view3d/models/outdoors.h"
#include "editor/view3d/ship/paints.h"

namespace muster::view3d {
namespace {

/// With the quay to its left.
void addBerth(Mesh& mesh, const Segment& edge, const Prism& quay, double sea) {
    constexpr double fenderSpacing = 12;
    const Vec2 inland = leftOf(edge.direction());
    mesh.stripe({edge.a + inland * 0.2, edge.b + inland * 0.2}, 0.4, quay.top + 0.02,
                paints::yellow);
    // Against the moving ship, the joints of the paving cannot be left to the shader.
    const double joints = std::min(std::floor(edge.length() / 6), 80.0);
    for (int joint = 1; joint < joints; ++joint) {
        const Segment across{edge.at(joint / joints) + inland * 0.4,
                             edge.at(joint / joints) + inland * 200};
        double reach = 1;
        for (const Segment& other : polygonEdges(quay.outline)) {
            reach = std::min(reach, other.metBy(across).value_or(1));
        }
        mesh.stripe({across.a, across.at(reach)}, 0.1, quay.top + 0.02, paints::quay.shaded(0.88));
    }
    const double fenders = std::min(std::floor(edge.length() / fenderSpacing), 40.0);
    for (int fender = 0; fender < fenders; ++fender) {
        const double radius = deck::Layout::fender / 2;
        const Vec2 spot = edge.at((fender + 0.5) / fenders) - inland * radius;
        mesh.rod(raised(spot, sea + 0.2), raised(spot, quay.top - 0.2), radius, paints::black, 8);
    }
}

/// Stacks of containers, well back from the edge, which give the eye a scale.
void addCargo(Mesh& mesh, const Segment& edge, const Prism& quay) {
    constexpr std::array<QRgb, 5> liveries{0x2f6aa3, 0xb8462f, 0x3f8a62, 0xd7d9d6, 0xd99a2b};
    const Vec2 inland = leftOf(edge.direction());
    const double bays = std::min(std::floor(edge.length() / 14), 30.0);
    for (int bay = 0; bay < bays; ++bay) {
        for (int row = 0; row < 3; ++row) {
            const OrientedBox stack{edge.at((bay + 0.5) / bays) + inland * (19 + 2.7 * row),
                                    edge.direction(),
                                    {6.1, 1.22}};
            const bool hasRoom = std::ranges::all_of(stack.grown(3).corners(), [&](Vec2 corner) {
                return polygonContains(quay.outline, corner);
            });
            const auto luck = static_cast<std::size_t>(1000 * noiseAt({1.0 * bay, 1.0 * row}));
            for (std::size_t tier = 0; hasRoom && tier < luck % 3; ++tier) {
                const double base = quay.top + 2.6 * static_cast<double>(tier);
                mesh.box(stack, base, base + 2.55,
                         {liveries.at((luck / 3 + tier) % liveries.size())});
            }
        }
    }
}

/// A road on piles, from the back of the quay to the land.
void addTrestle(Mesh& mesh, const Prism& quay, Vec2 inland, double sea, double horizon) {
    constexpr double width = 7, bay = 15;
    constexpr int piledBays = 14;
    const Vec2 middle = polygonCentroid(quay.outline);
    const Segment road{middle, middle + inland * (0.21 * horizon)};
    const double top = quay.top - 0.15;
    mesh.box(OrientedBox::along(road, width), top - 0.7, top, paints::quay.shaded(0.88));
    for (int pier = 1; pier <= piledBays; ++pier) {
        for (const double side : {-0.35, 0.35}) {
            const Vec2 pile = middle + turned({pier * bay, side * width}, inland);
            mesh.tube({raised(pile, sea - 0.5), raised(pile, top - 0.5)}, 0.45, {0x6b6a66}, 5);
        }
    }
}

void addQuay(Mesh& mesh, const deck::Layout& layout, const Prism& quay, double horizon) {
    const std::vector<Segment> edges = anticlockwiseEdges(quay.outline);
    const Vec2 alongBerth = turnedBack(landwardOf(layout, polygonCentroid(quay.outline)), {0, 1});
    const Segment berth = std::ranges::max(
        edges, {}, [&](const Segment& edge) { return dot(edge.b - edge.a, alongBerth); });
    Mesh standing(mesh.origin());
    addCargo(standing, berth, quay);
    for (const Vec3 eye : layout.bollards) {
        if (layout.quayAt(eye.flat()) == &quay) {
            standing.lathe(
                raised(eye.flat(), quay.top), upward,
                {{0, 0.45}, {0.1, 0.3}, {0.5, 0.27}, {0.58, 0.45}, {0.72, 0.38}, {0.78, 0}},
                paints::yellow, 12);
        }
    }
    mesh.add(standing);
    mesh.shadowOf(standing, quay.top + 0.03, paints::quay);
    addTrestle(mesh, quay, leftOf(berth.direction()), layout.seaLevel(), horizon);
    addBerth(mesh, berth, quay, layout.seaLevel());
    mesh.prism(quay.outline, layout.seaLevel() - 0.5, quay.top, {0x8b8982}, paints::quay);
}

/// Round half of the horizon, about a bearing.
void addHills(Mesh& mesh, Vec3 centre, double bearing, double horizon) {
    constexpr int columns = 90;
    const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
    for (const auto& [reach, rise] : {std::pair(0.19, 0.0), {0.22, 0.45}, {0.27, 1.0}}) {
        for (int column = 0; column <= columns; ++column) {
            const double share = 1.0 * column / columns;
            const double rough =
                0.7 * noiseAt({9 * share, rise}) + 0.3 * noiseAt({31 * share, rise});
            const double height =
                0.045 * rise * (0.25 + rough) * std::sin(std::numbers::pi * share);
            mesh.vertex(centre +
                            raised(unitAt(bearing + 100 - 200 * share) * reach, height) * horizon,
                        upward, {blend(0x16351f, 0x3f6238, rough)});
        }
    }
    mesh.weave(first, columns + 1);
}

} // namespace

Vec2 landwardOf(const deck::Layout& layout, Vec2 ashore) {
    return leftOf(layout.forward) *
           std::copysign(1.0, cross(layout.forward, ashore - layout.centre));
}

Mesh shoreOf(const deck::Layout& layout, Vec2 origin, double horizon) {
    Mesh mesh(origin);
    Vec2 landward = leftOf(layout.forward);
    for (const Prism& quay : layout.quays) {
        addQuay(mesh, layout, quay, horizon);
        landward = landwardOf(layout, polygonCentroid(quay.outline));
    }
    addHills(mesh, raised(layout.centre, layout.seaLevel()), degreesOf(landward), horizon);
    return mesh;
}

Mesh seaOf(const deck::Layout& layout, Vec2 origin, double horizon) {
    Mesh mesh(origin);
    // In rings, since one huge triangle is too coarse for the depth buffer close by.
    Points rings;
    for (double reach = 1.1 * horizon; reach > 20; reach /= 2) {
        rings.push_back({0, reach});
    }
    rings.push_back({0, 0});
    mesh.lathe(raised(layout.stem, layout.seaLevel()), upward, rings, {0x1d5872}, 24);
    return mesh;
}

} // namespace muster::view3d
