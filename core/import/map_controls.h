#pragma once

#include "core/roads/street.h"

#include <set>

namespace muster {

/// From the stretch between the link's mouths.
double distanceTo(const Link& link, Vec2 place);

/// Fits a map's crossings, then its signals and then its signs to the roads of a scenario.
class MapControls {
public:
    explicit MapControls(Scenario& scenario) : scenario_(scenario), street_(Street::of(scenario)) {}

    [[nodiscard]] const RoadNetwork& network() const { return street_.network; }

    /// Where the link is nearest to the place. Two that lie side by side are one.
    void addCrossing(const Link& link, Vec2 place, bool hasSignals);
    /// Gives signals to a crossing near the place. False if there is none.
    bool signalCrossingNear(Vec2 place);
    [[nodiscard]] bool isAtASignalledCrossing(Vec2 place) const;
    void signalJunction(std::uint32_t junction) { junctions_.insert(junction); }
    [[nodiscard]] bool hasSignals(std::uint32_t junction) const {
        return junctions_.contains(junction);
    }
    void addSignalPlans();
    /// At the end of the leg, unless it has a sign already.
    void addSign(Leg leg, Control control);

private:
    Scenario& scenario_;
    Street street_;
    /// Their middles.
    Points crossings_;
    /// Those with signals.
    std::set<std::uint32_t> junctions_, crosswalks_;
    std::set<Leg> signed_;
};

} // namespace muster
