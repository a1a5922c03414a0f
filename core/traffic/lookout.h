#pragma once

#include "core/physics/scenery.h"
#include "core/traffic/mover.h"

namespace muster {

/// Who is near whom at one moment, who is on course to hit whom, and who can see whom. Two that are
/// both orderly are no neighbours.
class Lookout {
public:
    struct Neighbour {
        std::uint32_t mover = 0;
        std::optional<double> timeToCollision;
    };

    /// The vehicles on the plan come first and in order, each with the area that matters to it. All
    /// indices here are into these movers.
    Lookout(const std::vector<Mover>& movers, std::vector<Box> areas, const Scenery& scenery,
            TrafficSide side);

    [[nodiscard]] const std::vector<Mover>& movers() const { return movers_; }
    [[nodiscard]] std::size_t vehicleCount() const { return neighbours_.size(); }
    /// For one of the run's vehicles that is on the plan.
    [[nodiscard]] std::uint32_t moverOf(std::uint32_t vehicle) const {
        const std::span vehicles(movers_.data(), vehicleCount());
        return static_cast<std::uint32_t>(
            std::ranges::lower_bound(vehicles, Party{Party::Type::Vehicle, vehicle}, {},
                                     &Mover::party) -
            vehicles.begin());
    }
    [[nodiscard]] const std::vector<Neighbour>& neighboursOf(std::size_t vehicle) const {
        return neighbours_[vehicle];
    }
    /// Whether the middle or a corner of the mover shows past the scenery and the other vehicles.
    [[nodiscard]] bool sees(std::uint32_t vehicle, std::uint32_t mover) const;

private:
    const std::vector<Mover>& movers_;
    const Scenery& scenery_;
    TrafficSide side_;
    BoxGrid grid_;
    std::vector<std::vector<Neighbour>> neighbours_;
};

} // namespace muster
