#pragma once

#include "core/run_state.h"
#include "core/traffic/mover.h"
#include "core/traffic/moving_vehicle.h"

namespace muster {

/// Someone who has been struck: they fly, slide, and lie.
struct Casualty {
    std::uint32_t person = 0;
    Vec2 position;
    Vec2 velocity;
    /// The way that they were thrown.
    Vec2 heading;
    /// Upwards, at the launch.
    double rise = 0;
    double landsAt = 0;
    /// Until they lie still, and the vehicle comes no nearer.
    std::optional<Impact> impact;
    /// The vehicles that have struck them.
    std::vector<std::uint32_t> struckBy{};
};

/// Throws those whom a vehicle hits, as in Searle's model of a flight and a slide.
class Casualties {
public:
    Casualties(const Scenery& scenery, std::vector<Impact>& finished)
        : scenery_(scenery), finished_(finished) {}

    /// For a copy.
    void link(std::vector<Impact>& finished) { finished_.reset(finished); }

    /// Whether the vehicle hits the pedestrian in the tick from `time`. If so, they are thrown.
    bool strikes(std::uint32_t index, MovingVehicle& vehicle, const Pedestrian& pedestrian,
                 double time);
    /// Likewise for those who are down already, and vehicles that have not yet struck them. `rooms`
    /// holds the surroundings of each that is `present`. Returns who struck whom.
    std::vector<std::array<Party, 2>> strikeAgain(std::span<MovingVehicle> vehicles,
                                                  std::span<const std::uint32_t> present,
                                                  const BoxGrid& rooms, double time);
    /// Through the tick from `time`.
    void advance(std::span<const MovingVehicle> vehicles, double time);
    void finishAll();

    [[nodiscard]] const std::vector<Casualty>& all() const { return casualties_; }
    [[nodiscard]] bool areStill() const {
        return std::ranges::none_of(casualties_,
                                    [](const Casualty& one) { return one.impact.has_value(); });
    }

private:
    static std::optional<Casualty> thrown(std::uint32_t index, MovingVehicle& vehicle,
                                          const Pedestrian& pedestrian, double time);
    void move(Casualty& casualty, Vec2 offset) const;
    void finish(Casualty& casualty);

    const Scenery& scenery_;
    Sibling<std::vector<Impact>> finished_;
    std::vector<Casualty> casualties_;
};

/// Between a sliding body and ground of this tyre grip. Searle found 0.66 on asphalt, dry or wet.
inline double slidingFrictionOn(double grip) {
    return 0.66 * std::min(1.0, grip / 0.5);
}

} // namespace muster
