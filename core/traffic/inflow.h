#pragma once

#include "core/roads/itinerary.h"
#include "core/traffic/mover.h"
#include "core/traffic/sourced_vehicle.h"

#include <deque>
#include <map>

namespace muster {

/// Draws the vehicles of a scenario's traffic sources, and lets each in when its lane is free.
class Inflow {
public:
    struct Entry {
        /// An index into `vehicles`.
        std::uint32_t vehicle = 0;
        double speed = 0;
        const Itinerary& way;
    };

    /// Throws InputError with the cause, to follow the source's name, if it cannot send its
    /// vehicles.
    static void check(const Scenario& scenario, const Street& street, const Inlet& inlet);

    Inflow(const Scenario& scenario, const Street& street);

    [[nodiscard]] const std::vector<SourcedVehicle>& vehicles() const { return *vehicles_; }
    /// Where a vehicle comes in.
    [[nodiscard]] Vec2 startOf(std::size_t vehicle) const {
        return gates_[gateOf_[vehicle]].pose.position;
    }
    [[nodiscard]] double lastDue() const { return lastDue_; }
    /// The ground on which someone would keep a vehicle from coming in.
    [[nodiscard]] std::vector<Box> approaches() const;

    [[nodiscard]] bool isAnyDue(double time) const;
    /// Those that come in now, with these about.
    std::vector<Entry> admit(double time, std::vector<Mover> others);

private:
    /// One lane of one source.
    struct Gate {
        Pose pose;
        std::map<Route, Itinerary> ways{};
        std::deque<std::uint32_t> queue{};
    };

    void addVehiclesOf(const Scenario& scenario, const Street& street, std::uint32_t source);
    /// Nothing if there is no room.
    [[nodiscard]] std::optional<double> speedFor(const Vehicle& vehicle, const Gate& gate,
                                                 const std::vector<Mover>& others) const;

    double grip_;
    /// They never change once they are drawn, so copies share them.
    std::shared_ptr<std::vector<SourcedVehicle>> vehicles_ =
        std::make_shared<std::vector<SourcedVehicle>>();
    std::vector<std::size_t> gateOf_;
    std::vector<Gate> gates_;
    double lastDue_ = 0;
};

} // namespace muster
