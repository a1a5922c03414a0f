#pragma once

#include "core/model/problem.h"
#include "core/simulation/system.h"
#include "core/task.h"

namespace muster {

struct PreparedWorld;

/// A scenario in motion, a frame at a time. It is a pure function of the scenario, and a copy goes
/// on as the original does.
class Simulation {
public:
    /// Throws InputError, with the problems, if the scenario cannot run.
    explicit Simulation(std::shared_ptr<const Scenario> scenario, const Task& task = {},
                        const PreparedWorld* prepared = nullptr);
    explicit Simulation(Scenario scenario, const Task& task = {},
                        const PreparedWorld* prepared = nullptr);

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const std::shared_ptr<const Scenario>& sharedScenario() const {
        return scenario_;
    }
    /// Systems work relative to it, so that map coordinates lose nothing.
    [[nodiscard]] Vec2 origin() const { return origin_; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return *problems_; }
    [[nodiscard]] std::size_t frame() const { return frame_; }
    [[nodiscard]] double time() const;
    /// The interventions, in order of time: those that have been done, and those to come.
    [[nodiscard]] std::span<const Intervention> past() const {
        return std::span(*agenda_).first(heeded_.size());
    }
    [[nodiscard]] std::span<const Intervention> future() const {
        return std::span(*agenda_).subspan(heeded_.size());
    }

    [[nodiscard]] std::span<const Boxed<System>> systems() const { return systems_; }
    /// Null if the run has none.
    template <class Part>
    [[nodiscard]] Part* find() const {
        for (const Boxed<System>& system : systems_) {
            if (auto* part = dynamic_cast<Part*>(system.get())) {
                return part;
            }
        }
        return nullptr;
    }
    [[nodiscard]] std::size_t peopleInside() const;

    void advanceFrame();
    /// Set once nothing more can happen.
    [[nodiscard]] std::optional<Ending> ending() const;
    /// Ends it, and writes the tables of how things stand.
    Outcome finish(Ending ending, Tables& rows);

    /// Whether it has at some time gone on only for what was planned for later.
    [[nodiscard]] bool hasAwaited() const { return hasAwaited_; }
    /// From then on it can only be copied. Returns about how many bytes it holds.
    std::size_t pack();
    /// Goes on in a scenario that has given the same run so far.
    void resumeIn(std::shared_ptr<const Scenario> scenario);

private:
    void take(std::shared_ptr<const Scenario> scenario);
    [[nodiscard]] Activity activity() const;
    void endFrame();

    std::shared_ptr<const Scenario> scenario_;
    std::shared_ptr<const std::vector<Intervention>> agenda_;
    std::shared_ptr<const std::vector<Problem>> problems_;
    Vec2 origin_;
    std::vector<Boxed<System>> systems_;
    /// For each of `past`: whether it came in time.
    std::vector<bool> heeded_;
    std::size_t frame_ = 0;
    bool hasAwaited_ = false;
};

} // namespace muster
