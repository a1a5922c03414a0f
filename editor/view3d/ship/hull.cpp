#include "editor/view3d/ship/hull.h"

#include "core/geometry/polygon.h"
#include "editor/view3d/ship/paints.h"

namespace muster::view3d {
namespace {

constexpr Finish bootTop{0xa23b2e};
constexpr Finish craneBuff{0xe0c98f};
constexpr Finish darkGlass{0x2c3c4c};

OrientedBox amidships(double from, double to, double halfWidth, double aside = 0) {
    return {{(from + to) / 2, aside}, {1, 0}, {std::abs(to - from) / 2, halfWidth}};
}

/// Below the hawse pipes the bow falls away to the waterline.
void addPlating(Mesh& mesh, const deck::Layout& layout) {
    const double top = mainDeckOf(layout);
    const double sea = layout.seaLevel();
    const double knuckle = std::min(top, 0.4 * sea) - 0.01;
    const auto at = [&](Vec2 corner, double height) {
        const Vec2 local = turnedBack(corner - layout.stem, layout.forward);
        const double flare = std::pow(std::max(0.0, 1 + local.x / (1.2 * layout.ship.beam)), 2) *
                             std::max(0.0, (height - knuckle) / (sea - knuckle));
        return raised(layout.stem + turned({local.x - 0.13 * layout.ship.beam * flare,
                                            local.y * (1 - 0.3 * flare)},
                                           layout.forward),
                      height);
    };
    const double boot = std::lerp(sea, knuckle, 0.3);
    for (const Segment& edge : polygonEdges(layout.hull())) {
        for (const auto& [low, high, finish] :
             {std::tuple(knuckle, top, paints::topsides),
              std::tuple(boot, knuckle, paints::topsides), std::tuple(sea + 0.12, boot, bootTop),
              std::tuple(sea - 0.5, sea + 0.12, Finish{0xdfeaec})}) {
            mesh.face({at(edge.a, low), at(edge.b, low), at(edge.b, high), at(edge.a, high)},
                      finish);
        }
    }
    Mesh bulb;
    bulb.ball({}, {0.2, 0.075, 0.09}, bootTop, 14);
    mesh.place(bulb,
               raised(layout.stem - layout.forward * (0.17 * layout.ship.beam),
                      sea - 0.06 * layout.ship.beam),
               layout.forward, layout.ship.beam);
}

/// This and the next two are about the stem, on the main deck, with x ahead.
void addHatch(Mesh& mesh, double aft, double fore, double halfWidth) {
    constexpr Finish cover{0x96594b};
    constexpr int panels = 4;
    mesh.box(amidships(aft, fore, halfWidth), 0, 1.5, cover.shaded(0.8));
    for (int panel = 0; panel < panels; ++panel) {
        mesh.box(amidships(std::lerp(aft, fore, 1.0 * panel / panels) + 0.1,
                           std::lerp(aft, fore, (panel + 1.0) / panels) - 0.1, halfWidth + 0.35),
                 1.5, 2.2, cover);
    }
    for (int stay = 0; stay <= 3 * panels; ++stay) {
        const double along = std::lerp(aft + 0.2, fore - 0.2, stay / (3.0 * panels));
        mesh.box(amidships(along - 0.06, along + 0.06, halfWidth + 0.3), 0, 1.5, cover);
    }
}

void addCrane(Mesh& mesh, double along, double jib) {
    mesh.rod({along, 0, 0}, {along, 0, 9}, 1.4, craneBuff, 12);
    mesh.box(amidships(along - 1.7, along + 1.7, 1.6), 9, 15, craneBuff);
    mesh.box(amidships(along - 1.8, along - 1.2, 1), 12, 13.3, darkGlass);
    const Vec3 tip{along - jib, 0, 10.5};
    for (const double side : {-1.0, 1.0}) {
        mesh.beam({along - 1.6, 1.3 * side, 9.8}, tip + Vec3{0, 0.4 * side, 0}, 0.5, 0.8,
                  craneBuff);
        mesh.tube({{along - 1, 0.5 * side, 15}, tip}, 0.05, paints::black, 3);
    }
}

void addAccommodation(Mesh& mesh, const Ship& ship) {
    constexpr int storeys = 5;
    constexpr double storey = 2.8;
    const double front = -0.85 * ship.length;
    const double back = -0.92 * ship.length;
    const double half = 0.36 * ship.beam;
    const double bridge = storeys * storey;
    mesh.box(amidships(back, front, half), 0, bridge, paints::white);
    for (int floor = 1; floor < storeys; ++floor) {
        for (int window = -4; window <= 4; ++window) {
            mesh.box(amidships(front, front + 0.1, 0.4, window * half / 4.6), floor * storey + 1.2,
                     floor * storey + 2, darkGlass);
        }
    }
    mesh.box(amidships(front - 4, front + 0.3, ship.beam / 2), bridge, bridge + 1.1, paints::white);
    mesh.box(amidships(front - 8, front, 0.7 * half), bridge, bridge + 2.4, darkGlass);
    mesh.box(amidships(front - 8.4, front + 0.5, 0.73 * half), bridge + 2.4, bridge + 3,
             paints::white);
    mesh.rod({front - 4, 0, bridge}, {front - 4, 0, bridge + 11}, 0.3, paints::white);
    mesh.box(amidships(front - 4.2, front - 3.8, 3), bridge + 8, bridge + 8.3, paints::white);
    const OrientedBox funnel = amidships(back - 0.04 * ship.length, back - 1, 0.1 * ship.beam);
    mesh.box(funnel, 0, bridge + 3.5, paints::topsides);
    mesh.box(funnel, bridge + 3.5, bridge + 5.5, paints::red);
}

} // namespace

double mainDeckOf(const deck::Layout& layout) {
    return std::ranges::min(layout.decks, {}, &Prism::top).top - 0.03;
}

void addHull(Mesh& mesh, const deck::Layout& layout) {
    constexpr double usualHold = 29;
    const Ship& ship = layout.ship;
    double drawnTo = 0;
    for (const Prism& each : layout.decks) {
        for (const Vec2 corner : each.outline) {
            drawnTo = std::min(drawnTo, dot(corner - layout.stem, layout.forward));
        }
    }
    Mesh upperWorks;
    const double first = std::min(drawnTo, -0.55 * ship.beam) - 1.5;
    const double room = first + 0.84 * ship.length;
    const double holds = std::round(room / usualHold);
    for (int hold = 0; hold < holds; ++hold) {
        const double pitch = room / holds;
        const double fore = first - hold * pitch;
        addHatch(upperWorks, fore - 0.75 * pitch, fore, 0.29 * ship.beam);
        if (hold + 1 < holds) {
            addCrane(upperWorks, fore - 0.875 * pitch, 0.85 * pitch);
        }
    }
    if (room > 0) {
        addAccommodation(upperWorks, ship);
    }
    mesh.place(upperWorks, raised(layout.stem, mainDeckOf(layout)), layout.forward);
    addPlating(mesh, layout);
    mesh.sheet(layout.hull(), mainDeckOf(layout), paints::oxideDeck);
}

} // namespace muster::view3d
