#pragma once

#include "core/model/kinds/traffic_source.h"
#include "core/traffic/driver.h"
#include "core/traffic/sourced_vehicle.h"

#include <deque>

namespace muster {

/// Draws the vehicles of a scenario's traffic sources, and lets each in when its lane is free.
class Inflow {
public:
    struct Entry {
        /// An index into `vehicles`.
        std::uint32_t vehicle = 0;
        Pose pose;
        double speed = 0;
        Driver::Errand errand;
    };

    /// Throws InputError with the cause, to follow the source's name, if it cannot send its
    /// vehicles.
    static void check(const Element& source, const RoadNetwork& network);

    Inflow(const Scenario& scenario, const Street& street);

    [[nodiscard]] const std::vector<SourcedVehicle>& vehicles() const { return demand_->vehicles; }
    /// On the source's lane.
    [[nodiscard]] Vec2 startOf(std::size_t vehicle) const {
        return sourceOf(vehicle).gates.front().pose.position;
    }
    [[nodiscard]] double lastDue() const { return demand_->lastDue; }
    [[nodiscard]] bool isExhausted() const;
    /// The ground on which someone would keep a vehicle from coming in.
    [[nodiscard]] std::vector<Box> approaches() const;

    /// Lines those that have become due up at their lanes, and says whether any wait there.
    bool lineUp(double time, Atlas& atlas);
    /// Those that come in now, with these about.
    std::vector<Entry> admit(const std::vector<Mover>& others, Roadway& road);

private:
    /// One lane of one source.
    struct Gate {
        std::uint32_t lane = 0;
        double along = 0;
        Pose pose;
    };
    struct Origin {
        const TrafficSource* settings = nullptr;
        /// From the kerb inwards.
        std::vector<Gate> gates{};
        std::size_t firstQueue = 0;
        double speedLimit = 0;
        std::vector<std::vector<Leg>> ways{};
    };
    struct Ticket {
        std::uint32_t origin = 0, way = 0;
        /// Picks among the lanes that serve.
        double chance = 0;
    };
    /// It never changes once it is drawn, so copies share it.
    struct Demand {
        std::vector<Origin> origins;
        std::vector<SourcedVehicle> vehicles;
        std::vector<Ticket> tickets;
        /// The vehicles in the order that they are due.
        std::vector<std::uint32_t> order;
        double lastDue = 0;
    };
    struct Queue {
        std::deque<std::uint32_t> vehicles;
        /// Of the first.
        std::optional<Driver::Errand> errand;
    };

    static void addSource(Demand& demand, const Scenario& scenario, const Element& source,
                          const RoadNetwork& network);
    [[nodiscard]] const Origin& sourceOf(std::size_t vehicle) const {
        return demand_->origins[demand_->tickets[vehicle].origin];
    }
    [[nodiscard]] Driver::Errand errandOf(std::uint32_t vehicle, const Gate& gate,
                                          Atlas& atlas) const;
    /// Nothing if there is no room.
    [[nodiscard]] std::optional<double> speedFor(const Vehicle& vehicle,
                                                 const Driver::Errand& errand, const Pose& pose,
                                                 const std::vector<Mover>& others) const;

    double grip_;
    std::shared_ptr<const Demand> demand_;
    std::vector<Queue> queues_;
    std::size_t linedUp_ = 0, waiting_ = 0;
};

} // namespace muster
