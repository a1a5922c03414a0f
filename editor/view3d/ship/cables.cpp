#include "editor/view3d/ship/cables.h"

#include "core/deck/cables.h"
#include "core/deck/hazards.h"
#include "core/geometry/polygon.h"
#include "editor/view3d/ship/hull.h"
#include "editor/view3d/ship/paints.h"

namespace muster::view3d {
namespace {

constexpr Finish rustyIron{0x5a463c};
constexpr double linkPitch = 0.31;

void addLink(Mesh& mesh, Vec3 centre, Vec3 along, bool isOnEdge, const Finish& finish) {
    const Vec3 across = isOnEdge ? cross(along, acrossOf(along)) : acrossOf(along);
    Ring oval;
    for (const Vec2 at : {Vec2{0, 0.1},
                          {0.14, 0.09},
                          {0.2, 0},
                          {0.14, -0.09},
                          {-0.14, -0.09},
                          {-0.2, 0},
                          {-0.14, 0.09},
                          {0, 0.1}}) {
        oval.push_back(centre + along * at.x + across * at.y);
    }
    mesh.tube(oval, 0.042, finish, 4);
}

/// Each joining shackle is red, between as many white links as there are shackles out.
Finish paintOfLink(double fromAnchor) {
    const double shackles = std::round(fromAnchor / Windlass::shackle);
    const double links = std::abs(fromAnchor - shackles * Windlass::shackle) / linkPitch;
    return shackles < 1 || links > shackles + 0.5 ? rustyIron
           : links < 0.5                          ? paints::red
                                                  : paints::white;
}

/// `fromAnchor` is the length of chain between the line's first point and the anchor.
void addLinks(Mesh& mesh, const Ring& line, double fromAnchor, double sea) {
    for (std::size_t i = 0; i + 1 < line.size() && line[i].z > sea - 1; ++i) {
        const double span = distance(line[i], line[i + 1]);
        const Vec3 along = unit(line[i + 1] - line[i]);
        for (auto link = static_cast<int>(std::floor(fromAnchor / linkPitch));
             link >= 0 && link * linkPitch > fromAnchor - span; --link) {
            const Vec3 centre = line[i] + along * (fromAnchor - link * linkPitch);
            if (centre.z < sea - 1) {
                break;
            }
            addLink(mesh, centre, along, link % 2 == 0, paintOfLink(link * linkPitch));
        }
        fromAnchor -= span;
    }
}

/// A stockless one that hangs from its ring. The hawse pipe takes what is left of its shank.
void addAnchor(Mesh& mesh, Vec3 ring, double out, Vec2 outboard) {
    const double shank = std::min(2.8, 0.9 + out);
    Mesh anchor;
    anchor.beam({0, 0, 0.1}, {0, 0, -shank}, 0.34, 0.3, paints::black);
    anchor.box({{0.05, 0}, {1, 0}, {0.32, 1.05}}, -shank - 0.5, -shank, paints::black);
    for (const double side : {-0.75, 0.75}) {
        anchor.lathe({0.1, side, -shank}, unit(Vec3{0.12, 0, 1}),
                     {{0, 0.3}, {0.7, 0.33}, {1.75, 0}}, paints::black, 4);
    }
    mesh.place(anchor, ring, outboard);
}

void addChain(Mesh& mesh, const deck::Layout& layout, const deck::Machine& windlass, double out,
              const Ring& cable) {
    // It comes up from the locker behind the gypsy.
    const Vec3 forward = raised(windlass.drawn.footprint().forward, 0);
    Ring line;
    for (const double degrees : {215.0, 180.0, 150.0, 120.0, 90.0, 65.0}) {
        const Vec2 at = unitAt(degrees) * deck::Machine::gypsyRadius;
        line.push_back(windlass.drum() + forward * at.x + upward * at.y);
    }
    line.insert(line.end(), cable.begin() + 1, cable.end());
    double inboard = 0;
    for (std::size_t i = 0; i + 1 < line.size() && line[i] != windlass.outlet; ++i) {
        inboard += distance(line[i], line[i + 1]);
    }
    addLinks(mesh, line, out + inboard, layout.seaLevel());
    if (cable.back().z > layout.seaLevel()) {
        addAnchor(mesh, cable.back(), out,
                  unit(windlass.outlet.flat() - windlass.drawn.points.back()));
    }
}

/// Aft of the mooring deck, a slack line lies on the main deck and does not sink into the hull.
Ring drapedOverHull(Ring line, const deck::Layout& layout) {
    const Points hull = layout.hull();
    for (Vec3& point : line) {
        if (point.z < mainDeckOf(layout) && polygonContains(hull, point.flat())) {
            point.z = mainDeckOf(layout) + 0.05;
        }
    }
    return line;
}

/// Never so thin that it breaks up in the picture.
void addRope(Mesh& mesh, const Ring& line, double radius, const Finish& finish,
             const Camera& camera) {
    mesh.tube(line, std::max(radius, 0.7 / camera.pixelsPerMetreAt(line[line.size() / 2])), finish);
}

} // namespace

Finish ropeOf(const deck::Machine& winch) {
    constexpr std::array<QRgb, 4> byMaterial{0x8b9096, 0xe8d9a0, 0x4f9bd9, 0xf4f1e8};
    return {byMaterial.at(static_cast<std::size_t>(winch.drawn.as<Winch>()->material))};
}

void addCable(Mesh& mesh, const deck::Layout& layout, const deck::State& state, std::size_t machine,
              const Camera& camera) {
    const deck::Machine& gear = layout.machines[machine];
    const deck::MachineState& own = state.machines[machine];
    const Ring cable = deck::cableOf(layout, state, machine);
    if (cable.size() > 1 && gear.isWindlass()) {
        addChain(mesh, layout, gear, own.out, cable);
    } else if (cable.size() > 1) {
        addRope(mesh, drapedOverHull(cable, layout), 0.04, ropeOf(gear), camera);
        if (own.stage == deck::Stage::Hauled || own.stage == deck::Stage::Fast) {
            mesh.hoop(cable.back(), upward, 0.36, 0.08, ropeOf(gear));
        }
    }
    if (const Ring heaving = deck::heavingLineOf(layout, state, machine); heaving.size() > 1) {
        constexpr Finish orange{0xff7a1a, 0.4F};
        addRope(mesh, heaving, 0.012, orange, camera);
        mesh.ball(heaving.front(), {0.09, 0.09, 0.09}, orange, 6);
    }
}

void addRecoil(Mesh& veil, const deck::Layout& layout, const deck::State& state,
               std::size_t machine) {
    constexpr int traces = 12;
    constexpr double afterglow = 1.2;
    const deck::MachineState& own = state.machines[machine];
    if (layout.machines[machine].isWindlass() || own.stage != deck::Stage::Gone ||
        state.time > own.since + deck::recoilTime + afterglow) {
        return;
    }
    deck::State earlier = state;
    for (int trace = 0; trace < traces; ++trace) {
        earlier.time = own.since + deck::recoilTime * trace / traces;
        if (const double age = state.time - earlier.time; age > 0 && age < afterglow) {
            const Ring line = deck::cableOf(layout, earlier, machine);
            const auto opacity = static_cast<float>(0.6 * (1 - age / afterglow));
            veil.tube({line.end() - 2, line.end()}, 0.04, {.colour = 0xffffff, .opacity = opacity});
        }
    }
}

} // namespace muster::view3d
