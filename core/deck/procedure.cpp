#include "core/deck/procedure.h"

namespace muster::deck {

bool isDue(const DrillStep& step, const Layout& layout, const State& state) {
    using enum DrillStep::When;
    const std::optional<std::size_t> index = layout.machineNamed(step.target);
    const MachineState machine =
        index ? state.machines[*index] : MachineState{.stage = Stage::Gone};
    switch (step.when) {
    case Now:
        break;
    case ChainOut:
        return machine.stage != Stage::Gone && machine.out >= step.amount * Windlass::shackle;
    case ChainIn:
        return machine.out <= step.amount * Windlass::shackle;
    case OnBottom:
        return machine.stage == Stage::OnBottom;
    case BroughtUp:
        return machine.isBroughtUp;
    case Aweigh:
        return machine.stage <= Stage::Hanging;
    case Housed:
        return machine.stage == Stage::Housed;
    case EyeOn:
        return machine.stage == Stage::Fast;
    case Tension:
        return machine.tension >= step.amount * kilo;
    case Alongside:
        return state.isAlongside(layout);
    }
    return true;
}

bool asksFor(const DrillStep& step, Job job, const QString& machine) {
    return step.job == job && (isCall(job) || step.target == machine);
}

std::size_t stepsDone(const Log& log, double time) {
    std::size_t done = 0;
    for (const LogEntry& entry : log) {
        done +=
            entry.time <= time + 1e-6 && done < limits::drillSteps ? entry.steps >> done & 1 : 0;
    }
    return done;
}

std::optional<double> endOf(const Drill& drill, const Log& log) {
    const auto last = std::ranges::find_if(log, [&drill](const LogEntry& entry) {
        return !drill.steps.empty() && (entry.steps >> (drill.steps.size() - 1) & 1) != 0;
    });
    return last != log.end() ? std::optional(last->time) : std::nullopt;
}

} // namespace muster::deck
