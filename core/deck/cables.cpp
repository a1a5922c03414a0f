#include "core/deck/cables.h"

#include "core/deck/anchor_gear.h"
#include "core/deck/hazards.h"

namespace muster::deck {

namespace {

constexpr int curvePieces = 24;

std::vector<Vec3> chainLine(const Layout& layout, const State& state, std::size_t index) {
    const Machine& machine = layout.machines[index];
    const MachineState& own = state.machines[index];
    if (own.stage == Stage::Gone) {
        return {};
    }
    const Vec3 anchor = state.aboard(layout, own.end);
    std::vector<Vec3> line{machine.drum() + Vec3{0, 0, Machine::gypsyRadius},
                           raised(machine.drawn.ends().at(0.5), machine.base + 0.6),
                           raised(machine.drawn.points.back(), machine.base + 0.25),
                           machine.outlet};
    if (own.stage == Stage::OnBottom) {
        const Catenary chain = chainOf(layout, machine, own.out);
        const Points curve = chain.curveOf(chain.pulledBy(own.levelPull), curvePieces);
        const Vec2 way = unit((anchor - machine.outlet).flat());
        std::transform(curve.rbegin() + 1, curve.rend(), std::back_inserter(line), [&](Vec2 point) {
            return raised(machine.outlet.flat() + way * point.x, layout.bedLevel() + point.y);
        });
    }
    line.push_back(anchor);
    return line;
}

/// A parabola of about that much more than its chord, that lies on the quay and floats on the sea.
void addBight(std::vector<Vec3>& line, const Layout& layout, const State& state, Vec3 to,
              double slack) {
    const Vec3 from = line.back();
    const double sag = std::sqrt(3 * distance(from, to) * std::max(0.0, slack) / 8);
    for (int piece = 1; piece <= curvePieces; ++piece) {
        const double share = 1.0 * piece / curvePieces;
        Vec3 point = lerp(from, to, share) - Vec3{0, 0, 4 * sag * share * (1 - share)};
        const Prism* quay = layout.quayAt(state.ashore(layout, point).flat());
        point.z = std::max(point.z,
                           0.05 + layout.heightAt(point.flat())
                                      .value_or(quay != nullptr ? quay->top : layout.seaLevel()));
        line.push_back(point);
    }
}

std::vector<Vec3> mooringLine(const Layout& layout, const State& state, std::size_t index) {
    const Machine& machine = layout.machines[index];
    const MachineState& own = state.machines[index];
    if (own.stage == Stage::Stowed) {
        return {};
    }
    const Vec3 drum = machine.drum() - Vec3{0, 0, Machine::drumRadius};
    const Vec3 lead = machine.outlet - drum;
    std::vector<Vec3> line{drum};
    if (own.stage == Stage::Flaked || own.stage == Stage::Thrown) {
        constexpr int bights = 7;
        for (int piece = 0; piece <= 8 * bights; ++piece) {
            const double share = piece / (8.0 * bights);
            const Vec2 aside =
                leftOf(unit(lead.flat())) * (0.7 * std::sin(2 * std::numbers::pi * bights * share));
            line.push_back(raised((drum + lead * std::lerp(0.35, 0.8, share)).flat() + aside,
                                  machine.base + 0.05));
        }
    }
    if (own.stage == Stage::Gone) {
        const Points fan = fanOf(layout, state, index);
        const double share = std::clamp((state.time - own.since) / recoilTime, 0.0, 1.0);
        line.push_back(lerp(machine.outlet,
                            raised(lerp(drum, machine.outlet, 0.7).flat(), machine.base + 0.05),
                            share));
        line.push_back(raised(lerp(fan.at(1 + static_cast<std::size_t>(
                                                  share * (static_cast<double>(fan.size()) - 2))),
                                   fan.front(), 0.25 * share),
                              machine.base + std::lerp(1.2, 0.05, share * share)));
        return line;
    }
    line.push_back(machine.outlet);
    if (own.stage >= Stage::Hauled) {
        const Vec3 eye = state.aboard(layout, own.end);
        addBight(line, layout, state, eye,
                 own.out - distance(machine.drum(), machine.outlet) -
                     distance(machine.outlet, eye));
    }
    return line;
}

} // namespace

std::vector<Vec3> cableOf(const Layout& layout, const State& state, std::size_t machine) {
    return layout.machines[machine].isWindlass() ? chainLine(layout, state, machine)
                                                 : mooringLine(layout, state, machine);
}

std::vector<Vec3> heavingLineOf(const Layout& layout, const State& state, std::size_t winch) {
    const MachineState& own = state.machines[winch];
    return own.stage == Stage::Hauled
               ? std::vector{state.aboard(layout, own.end),
                             state.aboard(layout, own.linesman + Vec3{0, 0, 1})}
               : own.rope;
}

} // namespace muster::deck
