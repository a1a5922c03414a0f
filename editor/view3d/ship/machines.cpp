#include "editor/view3d/ship/machines.h"

#include "editor/view3d/ship/cables.h"
#include "editor/view3d/ship/paints.h"

namespace muster::view3d {
namespace {

using deck::Machine;

constexpr std::array<QRgb, deck::HandleCount> handleColours{0xffffff, 0x2b8cff, 0xffd21f,
                                                            0xf0281e, 0xff8a1e, 0xd65cf0};

/// From the deck under the drum: x is the way that it leads, and y is towards the motor.
class Bed {
public:
    Bed(Mesh& mesh, const Machine& machine)
        : mesh_(mesh), foot_(raised(machine.drawn.points.front(), machine.base)),
          forward_(machine.drawn.footprint().forward), side_(machine.gear().side()) {}

    [[nodiscard]] Vec3 at(Vec3 local) const {
        return foot_ + turned(Vec3{local.x, local.y * side_, local.z}, forward_);
    }
    [[nodiscard]] Vec3 axis() const { return at({0, 1, 0}) - foot_; }
    /// On a circle about the shaft. The top goes forwards as the angle grows.
    [[nodiscard]] Vec3 round(double y, double radius, double radians) const {
        return at(
            {radius * std::sin(radians), y, Machine::drumHeight + radius * std::cos(radians)});
    }

    void box(Vec3 from, Vec3 to, const Finish& finish) const {
        mesh_.box({at(lerp(from, to, 0.5)).flat(), forward_, (to - from).flat() / 2},
                  foot_.z + from.z, foot_.z + to.z, finish);
    }
    /// On the shaft.
    void disc(double from, double to, double radius, const Finish& finish) const {
        mesh_.rod(round(from, 0, 0), round(to, 0, 0), radius, finish, radius > 0.4 ? 20 : 10);
    }
    void pedestal(double y) const {
        for (const double foot : {-0.62, 0.62}) {
            mesh_.beam(at({foot, y, 0.1}), round(y, 0, 0), 0.12, 0.24, paints::machinery);
        }
        disc(y - 0.09, y + 0.09, 0.25, paints::machinery);
    }

private:
    Mesh& mesh_;
    Vec3 foot_;
    Vec2 forward_;
    double side_;
};

void addChainGear(Mesh& mesh, const Bed& bed, const Machine& windlass) {
    const double span = windlass.drawn.ends().length();
    mesh.rod(bed.at({-0.72, 0, 0}), bed.at({-0.72, 0, 0.45}), 0.24, paints::black, 10);
    bed.box({0.95, -0.4, 0}, {span, 0.4, 0.03}, {0x6b4a3a});
    bed.box({span / 2 - 0.55, -0.5, 0}, {span / 2 + 0.55, 0.5, 0.42}, paints::machinery);
    for (const double side : {-0.34, 0.34}) {
        bed.box({span / 2 - 0.45, side - 0.08, 0.42}, {span / 2 + 0.45, side + 0.08, 0.72},
                paints::machinery);
    }
    bed.box({span - 1.07, 0.5, 0}, {span - 0.93, 0.6, 0.5}, paints::machinery);
    mesh.lathe(bed.at({span, 0, 0}), upward, {{0, 0.62}, {0.12, 0.58}, {0.16, 0.48}, {0.12, 0.4}},
               paints::machinery, 16);
    mesh.rod(bed.at({span, 0, 0}), bed.at({span, 0, 0.11}), 0.42, {0x0c0d0f}, 16);
    const Vec3 outboard = raised(unit(windlass.outlet.flat() - windlass.drawn.points.back()), 0);
    mesh.hoop(windlass.outlet - outboard * 0.3, outboard, 0.62, 0.4, paints::topsides);
    mesh.rod(windlass.outlet - outboard * 0.6, windlass.outlet - outboard * 0.3, 0.6, {0x0c0d0f});
}

void addControl(Mesh& mesh, const deck::Fitting& fitting, double setting, const Finish& finish,
                const Camera& camera) {
    const double pixel = std::min(0.05, 1 / camera.pixelsPerMetreAt(fitting.pivot));
    const Vec3 grip = fitting.gripAt(setting);
    const Vec3 arm = grip - fitting.pivot;
    if (const bool isWheel = fitting.sweep > std::numbers::pi; isWheel) {
        mesh.hoop(fitting.pivot, fitting.axis, length(arm), std::max(0.045, 2 * pixel), finish);
        for (int spoke = 0; spoke < 3; ++spoke) {
            const Vec3 rim = rotated(arm, fitting.axis, spoke * 2 * std::numbers::pi / 3);
            mesh.tube({fitting.pivot, fitting.pivot + rim}, 0.016, finish, 4);
        }
    } else {
        mesh.tube({fitting.pivot, grip}, std::max(0.022, pixel), finish);
    }
    mesh.rod(fitting.pivot - fitting.axis * 0.05, fitting.pivot + fitting.axis * 0.05, 0.05,
             paints::black);
    mesh.ball(grip, Vec3{1, 1, 1} * std::max(0.045, 2.8 * pixel), finish, 8);
}

/// The bar of the stopper, and the wire that the lashings draw over the chain.
void addChainHolders(Mesh& mesh, const Bed& bed, const Machine& windlass,
                     const deck::MachineState& state) {
    const double span = windlass.drawn.ends().length();
    const Vec2 bar = unitAt(75 * (1 - state.settings[deck::Stopper])) * 0.85;
    mesh.beam(bed.at({span / 2 + 0.2, -0.4, 0.76}),
              bed.at({span / 2 + 0.2, bar.x - 0.4, 0.76 + bar.y}), 0.16, 0.14,
              {handleColours[deck::Stopper]});
    const double taut = state.settings[deck::Lashings];
    mesh.tube({bed.at({span - 1, 0.55, 0.5}),
               lerp(bed.at({span - 1.3, 0.6, 0.04}), bed.at({span - 1, 0, 0.6}), taut),
               lerp(bed.at({span - 1.7, 0.65, 0.04}), bed.at({span - 1, -0.6, 0.02}), taut)},
              0.025, {handleColours[deck::Lashings]}, 5);
}

} // namespace

void addMachineFrame(Works& works, const Machine& machine) {
    Mesh& mesh = works.mesh;
    const Bed bed(mesh, machine);
    bed.box({-0.95, -0.75, 0}, {0.95, 2.95, 0.14}, paints::machinery.shaded(0.62));
    bed.disc(-0.75, 2.3, 0.11, paints::steel);
    bed.pedestal(-0.66);
    bed.pedestal(0.92);
    for (const double flange :
         machine.isWindlass() ? std::array{-0.3, 0.22} : std::array{-0.55, 0.4}) {
        bed.disc(flange, flange + 0.08, 0.86,
                 machine.isWindlass() ? paints::black : paints::machinery);
    }
    bed.disc(-0.3, 0.3, machine.isWindlass() ? 0.58 : 0.3, paints::black);
    // The brake, with its band and its spindle.
    bed.disc(0.5, 0.76, 0.64, paints::machinery);
    bed.disc(0.55, 0.7, 0.7, paints::red.shaded(0.8));
    mesh.tube({bed.at({-1.35, 0.62, 1.1}), bed.at({-0.65, 0.62, 1.1})}, 0.03, paints::steel);
    bed.box({-1.15, 0.56, 0}, {-1.05, 0.68, 1.15}, paints::machinery);
    // The gear case and the motor.
    bed.disc(1.65, 2.1, 0.82, paints::machinery);
    bed.box({-0.8, 1.66, 0.14}, {0.8, 2.09, 1.1}, paints::machinery);
    mesh.rod(bed.at({0.35, 2.1, 0.62}), bed.at({0.35, 2.9, 0.62}), 0.36,
             paints::machinery.shaded(1.25), 14);
    bed.box({0.1, 2.25, 0.14}, {0.6, 2.8, 0.4}, paints::machinery);
    // What carries the controls.
    bed.box({-1.36, 1.27, 0}, {-1.1, 1.43, 0.42}, paints::machinery);
    bed.box({-1.32, 2.15, 0}, {-1.1, 2.45, 0.8}, paints::machinery);
    bed.box({-1.38, 1.98, 0.8}, {-1.02, 2.6, 0.99}, paints::black);
    if (machine.isWindlass()) {
        addChainGear(mesh, bed, machine);
    }
    for (const Prism& solid : deck::Layout::solidsOf(machine)) {
        works.blocks.push_back({solid.outline, 0, solid.bottom, solid.top});
    }
}

void addMachineParts(Mesh& mesh, const Machine& machine, const deck::MachineState& state,
                     const Camera& camera) {
    const Bed bed(mesh, machine);
    // A chain leaves over the top, and a line from underneath.
    const double angle =
        machine.isWindlass() ? state.out / Machine::gypsyRadius : -state.out / Machine::drumRadius;
    for (int rib = 0; rib < 5; ++rib) {
        const double radians = angle + rib * 2 * std::numbers::pi / 5;
        for (const double y :
             machine.isWindlass() ? std::array{-0.31, 0.31} : std::array{-0.56, 0.49}) {
            mesh.tube({bed.round(y, 0.25, radians), bed.round(y, 0.84, radians)}, 0.04,
                      rib == 0 ? paints::yellow : paints::machinery.shaded(0.8), 4);
        }
        const double motor = state.motorAngle + rib * 2 * std::numbers::pi / 5;
        mesh.ball(bed.round(2.11, 0.3, motor), {0.05, 0.05, 0.05},
                  rib == 0 ? paints::yellow : paints::black, 5);
    }
    if (machine.isWindlass()) {
        addChainHolders(mesh, bed, machine, state);
    } else {
        Points coils;
        for (int half = 0; half <= 16; ++half) {
            coils.push_back({0.055 * half, Machine::drumRadius + 0.035 * (half % 2)});
        }
        mesh.lathe(bed.round(-0.48, 0, 0), bed.axis(), coils, ropeOf(machine), 14);
    }
    const double dog = 1.38 - 0.2 * state.settings[deck::Clutch];
    bed.disc(1.02, 1.18, 0.27, paints::steel);
    bed.disc(dog, dog + 0.24, 0.27, paints::yellow);
    mesh.tube({bed.at({-1.3, 1.35, 0.4}), bed.at({-0.27, dog + 0.12, 1.05})}, 0.025, paints::black);
    mesh.ball(bed.at({-1.12, 2.1, 1.01}), {0.05, 0.05, 0.05},
              state.isOn(deck::Power) ? Finish{0x35f07a, 1} : Finish{0x2f4a3a}, 7);
    for (std::size_t handle = 0; handle < machine.fittings.size(); ++handle) {
        addControl(mesh, machine.fittings[handle], state.settings.at(handle),
                   {handleColours.at(handle), 0.45F}, camera);
    }
}

} // namespace muster::view3d
