#pragma once

#include "core/routing/exit_distances.h"
#include "core/routing/places.h"

namespace muster::routing {

/// The places of a site, and how far each is from the nearest exit. It tells from a run's frames
/// who gets nearer to one.
class ExitMap {
public:
    ExitMap(const Site& site, const std::shared_ptr<const Network>& network)
        : places_(site, network->mesh(), {}), offsets_(site.levelOffsets()),
          distances_(ExitDistances(network, site).from(places_)) {}

    [[nodiscard]] const Places& places() const { return places_; }
    /// By place.
    [[nodiscard]] const std::vector<double>& distances() const { return distances_; }
    /// Of a spot in plan, relative to the origin. It is `none` on a flight.
    [[nodiscard]] std::uint32_t placeAt(Vec2 spot, int level) const {
        const auto offset = offsets_.find(level);
        return offset != offsets_.end() ? places_.at(spot + offset->second) : none;
    }
    [[nodiscard]] Vec2 spotOf(std::uint32_t place, int level) const {
        return places_[place].position - offsets_.at(level);
    }

private:
    Places places_;
    std::map<int, Vec2> offsets_;
    std::vector<double> distances_;
};

} // namespace muster::routing
