#include "core/deck/state.h"

namespace muster::deck {

Vec3 State::ashore(const Layout& layout, Vec3 aboard) const {
    return raised(layout.centre + shift + turned(aboard.flat() - layout.centre, axis()), aboard.z);
}

Vec3 State::aboard(const Layout& layout, Vec3 ashore) const {
    return raised(layout.centre + turnedBack(ashore.flat() - layout.centre - shift, axis()),
                  ashore.z);
}

bool State::hasLoadedLine() const {
    return std::ranges::any_of(machines, [](const MachineState& each) {
        return each.stage == Stage::Fast && each.isDangerous;
    });
}

State State::towards(const State& next, double share) const {
    const auto blend = [share](auto& value, const auto& later) {
        value = value + (later - value) * share;
    };
    State state = *this;
    blend(state.time, next.time);
    blend(state.shift, next.shift);
    blend(state.angle, next.angle);
    for (std::size_t index = 0; index < machines.size(); ++index) {
        MachineState& machine = state.machines[index];
        const MachineState& later = next.machines[index];
        for (std::size_t handle = 0; handle < HandleCount; ++handle) {
            blend(machine.settings.at(handle), later.settings.at(handle));
        }
        blend(machine.motorAngle, later.motorAngle);
        if (machine.stage == later.stage) {
            blend(machine.out, later.out);
            blend(machine.end, later.end);
            blend(machine.linesman, later.linesman);
            for (std::size_t knot = 0; knot < std::min(machine.rope.size(), later.rope.size());
                 ++knot) {
                blend(machine.rope[knot], later.rope[knot]);
            }
        }
    }
    for (std::size_t index = 0; index < crew.size(); ++index) {
        CrewState& member = state.crew[index];
        const CrewState& later = next.crew[index];
        blend(member.position, later.position);
        member.facing = unit(lerp(member.facing, later.facing, share));
        blend(member.travelled, later.travelled);
        blend(member.pace, later.pace);
        blend(member.reach, later.reach);
        blend(member.gesture, std::max(member.gesture, later.gesture));
    }
    return state;
}

} // namespace muster::deck
