#include "core/driving/signal_control.h"

namespace muster {

SignalControl::SignalControl(const Scenario& scenario, const Street& street)
    : street_(street), dueIn_(street.lines.size(), Box::far) {
    for (std::uint32_t plan = 0; plan < street.plans.size(); ++plan) {
        if (const auto* settings = scenario.elements[street.plans[plan].element].as<SignalPlan>();
            settings->actuated) {
            controllers_.push_back({plan, settings});
            clock_.setShift(plan, 0);
        }
    }
}

void SignalControl::detect(std::uint32_t line, double gap, double speed) {
    // A queue that is getting under way is taken to be this fast.
    constexpr double farthest = 60, queueSpeed = 5;
    if (gap < std::max(farthest, 4 * speed)) {
        dueIn_[line] = std::min(dueIn_[line], gap / std::max(speed, queueSpeed));
    }
}

/// People have no button, so their phases come in every cycle.
bool SignalControl::isCalled(const TimedPlan::Phase& phase) const {
    return phase.lines.empty() || !phase.crosswalks.empty() ||
           std::ranges::any_of(phase.lines,
                               [this](std::uint32_t line) { return dueIn_[line] < Box::far; });
}

double SignalControl::shortestGreenOf(const Controller& controller,
                                      const TimedPlan::Phase& phase) const {
    constexpr double walkingSpeed = 1.2;
    double shortest = controller.settings->minGreen;
    for (const std::uint32_t crosswalk : phase.crosswalks) {
        shortest = std::max(shortest, 2 * street_.crosswalks[crosswalk].area.half.x / walkingSpeed);
    }
    return std::min(shortest, phase.green);
}

double SignalControl::jumpOf(Controller& controller) const {
    constexpr double nudge = 1e-6, lastMoment = 0.25;
    const TimedPlan& plan = street_.plans[controller.plan];
    double into = std::fmod(
        clock_.time + controller.settings->offset + clock_.shifts[controller.plan], plan.cycle());
    std::size_t index = 0;
    const auto lengthOf = [](const TimedPlan::Phase& phase) {
        return phase.green + phase.amber + phase.allRed;
    };
    for (; index + 1 < plan.phases.size() && into >= lengthOf(plan.phases[index]); ++index) {
        into -= lengthOf(plan.phases[index]);
    }
    const TimedPlan::Phase& phase = plan.phases[index];
    if (into >= phase.green) {
        controller.phase.reset();
        return 0;
    }
    const bool othersWait = std::ranges::any_of(plan.phases, [&](const TimedPlan::Phase& other) {
        return &other != &phase && isCalled(other);
    });
    if (controller.phase != index) {
        if (othersWait && !isCalled(phase) && into < lastMoment) {
            return lengthOf(phase) - into + nudge;
        }
        controller.phase = index;
        controller.since = clock_.time - into;
    }
    const double elapsed = clock_.time - controller.since;
    const bool isInUse = std::ranges::any_of(phase.lines, [&](std::uint32_t line) {
        return dueIn_[line] <= controller.settings->passageTime;
    });
    if (othersWait && elapsed >= shortestGreenOf(controller, phase) &&
        (!isInUse || elapsed >= phase.green)) {
        return phase.green - into + nudge;
    }
    return !othersWait && into > phase.green - lastMoment ? nudge - into : 0;
}

void SignalControl::advanceTo(double time, std::vector<SignalShift>& shifts) {
    clock_.time = time;
    for (Controller& controller : controllers_) {
        const double cycle = street_.plans[controller.plan].cycle();
        double& shift = clock_.shifts[controller.plan];
        const double before = shift;
        for (std::size_t tries = 0; tries < limits::phases; ++tries) {
            const double jump = jumpOf(controller);
            if (jump == 0) {
                break;
            }
            shift = std::fmod(shift + jump + cycle, cycle);
        }
        if (shift != before) {
            shifts.push_back({time, controller.plan, shift});
        }
    }
    std::ranges::fill(controllers_.empty() ? std::span<double>() : dueIn_, Box::far);
}

} // namespace muster
