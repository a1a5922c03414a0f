#pragma once

#include "core/deck/order.h"
#include "core/deck/state.h"
#include "core/zones/log_entry.h"

namespace muster::deck {

/// Whether what the step waits for has come.
bool isDue(const DrillStep& step, const Layout& layout, const State& state);

/// Whether the step asks for that job at that machine, which a call leaves open.
bool asksFor(const DrillStep& step, Job job, const QString& machine);

/// Follows a run through its procedure.
class ProcedureWatch {
public:
    /// The seconds that a run goes on after the last step.
    static constexpr double aftermath = 3;

    ProcedureWatch(const Drill& drill, const Layout& layout);

    [[nodiscard]] double endsAt() const { return endsAt_; }
    /// After each step of the simulation.
    void look(const State& state);
    /// Logs a job that has been carried out, and after the last one what is left undone.
    void noteDone(const Order& order, const State& state, Log& log);

private:
    void inspect(const State& state, Log& log) const;

    std::vector<DrillStep> steps_;
    const Layout& layout_;
    /// By step: what it waits for has come at some time.
    std::vector<bool> hasCome_;
    /// A control that no step names is to be left as it was found.
    std::vector<MachineState> start_;
    /// How often the last step's job is still to be done, as earlier steps may ask for it too.
    std::ptrdiff_t lastJobsLeft_ = 0;
    double endsAt_;
};

/// How many steps the log has done by that time, from the first and without a gap.
std::size_t stepsDone(const Log& log, double time);

/// When the last step was done.
std::optional<double> endOf(const Drill& drill, const Log& log);
/// That time, and `grace` more, or when the trainee gave up. `Box::far` if neither has come.
double overAt(const Drill& drill, const Log& log, double grace = 0);

} // namespace muster::deck
