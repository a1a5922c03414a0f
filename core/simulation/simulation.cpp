#include "core/simulation/simulation.h"

#include "core/simulation/prepared_world.h"
#include "core/simulation/system_type.h"

#include <numeric>

namespace muster {
namespace {

constexpr std::size_t stepsPerFrame = 2;
static_assert(stepsPerFrame * System::stepTime == frameTime);

} // namespace

Simulation::Simulation(std::shared_ptr<const Scenario> scenario, const Task& task,
                       const PreparedWorld* prepared) {
    take(std::move(scenario));
    Validation validation = prepared != nullptr ? prepared->validation.repeatedFor(*scenario_, task)
                                                : Validation::of(*scenario_, task);
    validation.requireRunnable();
    origin_ = validation.site.origin;
    problems_ = std::make_shared<const std::vector<Problem>>(std::move(validation.problems));
    for (const SystemType* type : systemTypes()) {
        if (std::unique_ptr<System> system = type->start(*this, validation, task)) {
            systems_.emplace_back(std::move(system));
        }
    }
    endFrame();
}

Simulation::Simulation(Scenario scenario, const Task& task, const PreparedWorld* prepared)
    : Simulation(std::make_shared<const Scenario>(std::move(scenario)), task, prepared) {}

void Simulation::take(std::shared_ptr<const Scenario> scenario) {
    scenario_ = std::move(scenario);
    agenda_ = std::make_shared<const std::vector<Intervention>>(
        inOrderOfTime(scenario_->settings.interventions));
}

double Simulation::time() const {
    return static_cast<double>(frame_ * stepsPerFrame) * System::stepTime;
}

std::size_t Simulation::peopleInside() const {
    std::size_t people = 0;
    for (const Boxed<System>& system : systems_) {
        people += system->peopleInside();
    }
    return people;
}

void Simulation::advanceFrame() {
    hasAwaited_ = hasAwaited_ || activity() != Activity::Busy;
    while (!future().empty() && future().front().time <= time() + 1e-6) {
        bool isInTime = true;
        for (const Boxed<System>& system : systems_) {
            isInTime = system->heed(future().front(), *this) && isInTime;
        }
        heeded_.push_back(isInTime);
    }
    for (std::size_t step = 0; step < stepsPerFrame; ++step) {
        for (const Stage stage : {Stage::Sense, Stage::Drive, Stage::Walk, Stage::Follow}) {
            for (const Boxed<System>& system : systems_) {
                system->step(stage, *this);
            }
        }
    }
    ++frame_;
    endFrame();
}

void Simulation::endFrame() {
    for (const Boxed<System>& system : systems_) {
        system->endFrame(*this);
    }
}

Activity Simulation::activity() const {
    Activity most = Activity::Idle;
    for (const Boxed<System>& system : systems_) {
        most = std::max(most, system->activity(*this));
    }
    return most;
}

std::optional<Ending> Simulation::ending() const {
    const Activity now = activity();
    if (now != Activity::Idle && time() + frameTime <= scenario_->settings.duration + 1e-6) {
        return std::nullopt;
    }
    std::optional<Ending> named;
    for (const Boxed<System>& system : systems_) {
        if (const std::optional<Ending> own = system->ending();
            own && named.value_or(Ending::EveryoneOut) == Ending::EveryoneOut) {
            named = own;
        }
    }
    return named.value_or(now == Activity::Busy ? Ending::TimeUp : Ending::AtRest);
}

Outcome Simulation::finish(Ending ending, Tables& rows) {
    Outcome outcome{ending, time()};
    const std::vector<Intervention>& listed = scenario_->settings.interventions;
    std::vector<std::size_t> indices(ending == Ending::Stopped ? 0 : listed.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::stable_sort(indices, {},
                             [&listed](std::size_t index) { return listed[index].time; });
    for (std::size_t turn = 0; turn < indices.size(); ++turn) {
        const auto holdsItBack = [&](const Boxed<System>& system) {
            return system->holdsBack(past()[turn], *this);
        };
        if (turn >= heeded_.size() || !heeded_[turn] ||
            std::ranges::any_of(systems_, holdsItBack)) {
            outcome.inVain.push_back(indices[turn]);
        }
    }
    std::ranges::sort(outcome.inVain);
    for (const Boxed<System>& system : systems_) {
        system->finish(outcome, rows, *this);
    }
    return outcome;
}

std::size_t Simulation::pack() {
    std::size_t bytes = sizeof(*this);
    for (const Boxed<System>& system : systems_) {
        bytes += system->pack();
    }
    return bytes;
}

void Simulation::resumeIn(std::shared_ptr<const Scenario> scenario) {
    take(std::move(scenario));
    for (const Boxed<System>& system : systems_) {
        system->resume(*this);
    }
}

} // namespace muster
