#pragma once

#include "core/deck/state.h"
#include "core/run_state.h"
#include "core/zones/log_entry.h"

namespace muster::deck {

constexpr double stepTime = 0.05;

/// What a machine's step works on.
struct Workings {
    const Layout& layout;
    State state{};
    /// What has happened since it was last taken.
    Log log{};
    /// The calls that have been made: the bridge allows a drop, the linesmen expect a line, and the
    /// tugs may go.
    bool isCleared = false, isWarned = false, isAllFast = false;
    /// The element of the windlass that has let go since. One order covers one anchor.
    std::optional<std::uint32_t> dropped{};
};

/// A machine at work: motor, clutch, brake and drum. Its kinds add what hangs on the drum.
class Gear {
public:
    Gear(Workings& workings, std::size_t index)
        : workings_(workings), machine_(workings.layout.machines[index]), index_(index) {}
    Gear& operator=(const Gear&) = delete;
    virtual ~Gear() = default;

    [[nodiscard]] virtual std::unique_ptr<Gear> clone() const = 0;
    /// For a copy.
    void link(Workings& workings) { workings_.reset(workings); }

    virtual void step() = 0;
    /// Why the job cannot be done now.
    [[nodiscard]] virtual std::optional<Happening> refusalOf(Job job) const;
    /// On the ship at its outlet, in newtons, along the shore's axes.
    [[nodiscard]] Vec2 pull() const;
    void noteWorked(Handle handle) { lastWorked_ = handle; }

protected:
    Gear(const Gear&) = default;

    [[nodiscard]] MachineState& own() const { return workings_->state.machines[index_]; }
    /// 1 while the motor heaves on the drum, -1 while it veers, and else 0.
    [[nodiscard]] int drive() const;
    /// The load at which the drum gives.
    [[nodiscard]] double hold() const;
    /// Sets the speed, as its load, the motor and the brake have it. `block` is the fault of
    /// driving against what keeps the drum from turning, if something does.
    void turn(std::optional<Happening> block = std::nullopt);
    void enter(Stage stage, std::optional<Happening> what = std::nullopt);
    void note(Happening what) const;
    /// It stays so for a moment after its cause.
    void setDangerous(bool isDangerous);

    Sibling<Workings> workings_;
    const Machine& machine_;
    Handle lastWorked_ = Brake;

private:
    [[nodiscard]] double brakeHold() const;
    void strainAgainst(std::optional<Happening> block);

    std::size_t index_;
    double strainedFor_ = 0;
    double lastDanger_ = -Box::far, lastSlip_ = -Box::far;
};

} // namespace muster::deck
