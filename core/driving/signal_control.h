#pragma once

#include "core/model/kinds/signal_plan.h"
#include "core/roads/street.h"

namespace muster {

/// From then on, a plan is this far ahead in its cycle.
struct SignalShift {
    double time = 0;
    std::uint32_t plan = 0;
    double shift = 0;

    bool operator==(const SignalShift&) const = default;
};

/// The signals of a run. The scenario and its street must outlive it.
class SignalControl {
public:
    SignalControl(const Scenario& scenario, const Street& street);

    [[nodiscard]] const SignalClock& clock() const { return clock_; }
    [[nodiscard]] bool respondsToTraffic() const { return !controllers_.empty(); }

    /// Of a vehicle this far before one of the street's lines.
    void detect(std::uint32_t line, double gap, double speed);
    /// Acts on all that it has detected since the last time.
    void advanceTo(double time, std::vector<SignalShift>& shifts);

private:
    struct Controller {
        std::uint32_t plan = 0;
        const SignalPlan* settings = nullptr;
        /// The phase that was last green, and since when.
        std::optional<std::size_t> phase{};
        double since = 0;
    };

    [[nodiscard]] bool isCalled(const TimedPlan::Phase& phase) const;
    [[nodiscard]] double shortestGreenOf(const Controller& controller,
                                         const TimedPlan::Phase& phase) const;
    /// How far its clock is to jump.
    double jumpOf(Controller& controller) const;

    const Street& street_;
    SignalClock clock_;
    std::vector<Controller> controllers_;
    /// By line: when the next vehicle is due.
    std::vector<double> dueIn_;
};

} // namespace muster
