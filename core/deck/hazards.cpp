#include "core/deck/hazards.h"

namespace muster::deck {

Points fanOf(const Layout& layout, const State& state, std::size_t winch) {
    constexpr double margin = 12 * radiansPerDegree;
    constexpr int pieces = 16;
    const Machine& machine = layout.machines[winch];
    const Vec2 fairlead = machine.outlet.flat();
    const Vec2 toWinch = machine.drum().flat() - fairlead;
    const Vec2 recoil = fairlead - state.aboard(layout, state.machines[winch].end).flat();
    const double swing = radiansBetween(toWinch, recoil);
    const double beyond = std::copysign(margin, swing);
    Points fan{fairlead};
    for (int piece = 0; piece <= pieces; ++piece) {
        const double radians = std::lerp(swing + beyond, -beyond, 1.0 * piece / pieces);
        fan.push_back(fairlead + turned(toWinch, unitAt(radians / radiansPerDegree)));
    }
    return fan;
}

bool dependsOn(const DangerZone& zone, const Element& machine) {
    return zone.isOfMachine() &&
           (zone.cause == DangerZone::Cause::Chain ? machine.is<Windlass>()
                                                   : machine.is<Winch>()) &&
           (zone.source.isEmpty() || machine.id == zone.source);
}

std::vector<Hazard> hazardsOf(const Layout& layout, const State& state) {
    constexpr double besideChain = 1.8, pastItsEnds = 0.9;
    std::vector<Hazard> hazards;
    for (std::size_t index = 0; index < layout.machines.size(); ++index) {
        const Machine& machine = layout.machines[index];
        const MachineState& own = state.machines[index];
        if (machine.isWindlass()) {
            const OrientedBox run =
                OrientedBox::along(machine.drawn.ends(), 2 * (besideChain - pastItsEnds));
            hazards.push_back({machine.element, run.grown(pastItsEnds).polygon(), own.isDangerous});
        } else if (own.stage == Stage::Fast || own.isDangerous) {
            hazards.push_back({machine.element, fanOf(layout, state, index), own.isDangerous});
        }
    }
    return hazards;
}

} // namespace muster::deck
