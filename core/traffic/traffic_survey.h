#pragma once

#include "core/roads/intersections.h"
#include "core/traffic/driver.h"
#include "core/traffic/movement.h"

#include <set>

namespace muster {

/// Counts the vehicles of a run at intersections and counters, with the time that each loses. The
/// scenario and its street must outlive it.
class TrafficSurvey {
public:
    TrafficSurvey(const Scenario& scenario, const Street& street);

    /// For one that its source has kept waiting since then.
    void noteWait(std::uint32_t vehicle, double due, double time);
    /// At each look. The driver is null if it has none.
    void look(std::uint32_t index, const MovingVehicle& vehicle, const Driver* driver, double time);
    /// It has gone, or the run is over.
    void close(std::uint32_t vehicle, double time);

    /// What has come about since it was last taken.
    TrafficCounts take() { return std::exchange(fresh_, {}); }

private:
    struct Names {
        Intersections intersections;
        /// By intersection, and by element.
        QStringList junctions, elements;
    };
    struct Meter {
        std::shared_ptr<const Course> course{};
        /// The turns of the movement ahead.
        std::size_t first = 0, last = 0;
        double freeSpeed = 0, loss = 0, queuedAt = Box::far;
        /// The one that it is on or is still speeding up from, and where that ends.
        std::optional<MovementUse> current{};
        double currentTo = 0;
        std::optional<Vec2> centre{};
    };

    void findNext(Meter& meter, double along) const;
    std::uint32_t movementOf(const Meter& meter);
    [[nodiscard]] Movement::Arm armOf(const Intersections::Intersection& intersection,
                                      Leg outwards) const;
    void count(std::uint32_t index, Vec2 from, Vec2 to, double time);
    void settle(Meter& meter);

    const Street& street_;
    std::shared_ptr<const Names> names_;
    std::vector<std::pair<std::uint32_t, Segment>> counters_;
    std::set<std::pair<std::uint32_t, std::uint32_t>> counted_;
    std::map<std::pair<Leg, Leg>, std::uint32_t> movements_;
    std::unordered_map<std::uint32_t, Meter> meters_;
    TrafficCounts fresh_;
};

} // namespace muster
