#include "core/import/map_controls.h"

#include "core/import/signal_layout.h"
#include "core/model/kinds/zebra.h"
#include "core/roads/fittings.h"

namespace muster {
namespace {

constexpr double signalToItsCrossing = 20;

} // namespace

double distanceTo(const Link& link, Vec2 place) {
    return std::abs(link.centre.footOf(place).aside);
}

void MapControls::addCrossing(const Link& link, Vec2 place, bool hasSignals) {
    const Polyline& lane = network().lanes[link.firstLane].line;
    const double inset = std::min(0.5, lane.length() / 2);
    const double along = std::clamp(lane.footOf(place).along, inset, lane.length() - inset);
    for (Element& crossing : crossingAt(street_, lane.at(along)).added) {
        const Vec2 middle = crossing.ends().at(0.5);
        const auto same = std::ranges::find_if(crossings_, [middle](Vec2 other) {
            return distance(other, middle) < Zebra{}.breadth + 2;
        });
        if (hasSignals) {
            crosswalks_.insert(static_cast<std::uint32_t>(same - crossings_.begin()));
        }
        if (same == crossings_.end()) {
            crossings_.push_back(middle);
            scenario_.elements.push_back(std::move(crossing));
        }
    }
}

bool MapControls::signalCrossingNear(Vec2 place) {
    const auto nearest = std::ranges::min_element(
        crossings_, {}, [place](Vec2 middle) { return distance(middle, place); });
    if (nearest == crossings_.end() || distance(*nearest, place) >= signalToItsCrossing) {
        return false;
    }
    crosswalks_.insert(static_cast<std::uint32_t>(nearest - crossings_.begin()));
    return true;
}

bool MapControls::isAtASignalledCrossing(Vec2 place) const {
    return std::ranges::any_of(crosswalks_, [&](std::uint32_t index) {
        return distance(crossings_[index], place) < signalToItsCrossing;
    });
}

void MapControls::addSignalPlans() {
    Street withCrossings = Street::of(scenario_);
    street_.crosswalks = std::move(withCrossings.crosswalks);
    street_.crosswalkGrid = std::move(withCrossings.crosswalkGrid);
    // A crossing may have taken the plan past its limits, which the import reports later.
    if (street_.crosswalks.size() == crossings_.size()) {
        addSignals(scenario_, street_, junctions_, crosswalks_);
    }
}

void MapControls::addSign(Leg leg, Control control) {
    if (network().laneCount(leg) > 0 && signed_.insert(leg).second) {
        const Polyline& lane = network().lanes[network().laneOf(leg, 0)].line;
        std::ranges::move(
            stopLineAt(street_, lane.at(std::max(lane.length() - 1, lane.length() / 2)), control)
                .added,
            std::back_inserter(scenario_.elements));
    }
}

} // namespace muster
