#include "core/deck/procedure.h"

namespace muster::deck {

bool isDue(const DrillStep& step, const Layout& layout, const State& state) {
    using enum DrillStep::When;
    const std::optional<std::size_t> index = layout.machineNamed(step.target);
    static const MachineState missing{.stage = Stage::Gone};
    const MachineState& machine = index ? state.machines[*index] : missing;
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

ProcedureWatch::ProcedureWatch(const Drill& drill, const Layout& layout)
    : steps_(drill.steps), layout_(layout), hasCome_(steps_.size()),
      endsAt_(drill.endedAt.value_or(Box::far)) {
    lastJobsLeft_ = std::ranges::count_if(steps_, [this](const DrillStep& step) {
        const DrillStep& last = steps_.back();
        return asksFor(last, step.job, step.target) &&
               (last.when == DrillStep::When::Now ||
                (step.when == last.when && step.amount == last.amount));
    });
}

void ProcedureWatch::look(const State& state) {
    if (start_.empty()) {
        start_ = state.machines;
    }
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        hasCome_[index] = hasCome_[index] || isDue(steps_[index], layout_, state);
    }
}

void ProcedureWatch::noteDone(const Order& order, const State& state, Log& log) {
    const Machine* machine = needsMachine(order.job) ? &layout_.machines[order.machine] : nullptr;
    std::uint64_t steps = 0;
    bool isLast = false;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        if (asksFor(steps_[index], order.job, machine != nullptr ? machine->name : QString()) &&
            isDue(steps_[index], layout_, state)) {
            isLast = index + 1 == steps_.size() && --lastJobsLeft_ == 0;
            steps |= std::uint64_t{index + 1 < steps_.size() || isLast} << index;
        }
    }
    log.push_back({state.time, Happening::Done,
                   machine != nullptr ? machine->element : LogEntry::none,
                   layout_.crew[order.member].element, order.job, steps});
    if (isLast) {
        endsAt_ = std::min(endsAt_, state.time + aftermath);
        look(state);
        inspect(state, log);
    }
}

void ProcedureWatch::inspect(const State& state, Log& log) const {
    for (std::size_t index = 0; index < layout_.machines.size(); ++index) {
        const Machine& machine = layout_.machines[index];
        const MachineState& own = state.machines[index];
        MachineState wanted = start_[index];
        wanted.settings[Power] = own.settings[Power];
        wanted.settings[Lever] = own.settings[Lever];
        bool hasGotThere = true;
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            if (steps_[step].target == machine.name) {
                hasGotThere = hasGotThere && hasCome_[step];
                if (const std::optional<Move> move = moveOf(steps_[step].job);
                    move && move->handle >= Clutch) {
                    wanted.settings.at(move->handle) = move->setting;
                }
            }
        }
        if (!hasGotThere || wanted.settings != own.settings) {
            log.push_back({state.time, hasGotThere ? Happening::Unsecured : Happening::Unfinished,
                           machine.element});
        }
    }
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

double overAt(const Drill& drill, const Log& log, double grace) {
    return std::min(drill.endedAt.value_or(Box::far), endOf(drill, log).value_or(Box::far) + grace);
}

} // namespace muster::deck
