#pragma once

#include "core/roads/road_network.h"

#include <functional>

namespace muster {

/// The legs that a driver is to take, and which of their lanes serve best.
class Trip {
public:
    /// What it costs to turn from a lane that is not for that turn, in lane changes.
    static constexpr double wrongLane = 30;

    /// `mayChangeOn` says whether a leg has the room for a change of lanes.
    Trip(const RoadNetwork& network, std::vector<Leg> legs,
         const std::function<bool(Leg)>& mayChangeOn);

    [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }
    /// Of the rest of the trip, for one who keeps to this lane up to the leg's end.
    [[nodiscard]] double costIn(std::size_t leg, int number) const {
        return choices_[leg][static_cast<std::size_t>(number)].cost;
    }
    /// The lane to be in at the leg's end, for one who is in this one.
    [[nodiscard]] int bestFrom(std::size_t leg, int number) const {
        return choices_[leg][static_cast<std::size_t>(number)].best;
    }
    /// A lane of each leg from this one on, for one who changes only within junctions.
    [[nodiscard]] std::vector<std::uint32_t> lanesFrom(const RoadNetwork& network, std::size_t leg,
                                                       int number) const;

private:
    struct Choice {
        double cost = 0;
        /// In the next leg.
        int next = 0;
        int best = 0;
    };

    [[nodiscard]] Choice choiceIn(const RoadNetwork& network, std::size_t leg, int number) const;

    std::vector<Leg> legs_;
    /// By leg and lane.
    std::vector<std::vector<Choice>> choices_;
};

} // namespace muster
