#pragma once

#include "core/run_state.h"
#include "core/traffic/mover.h"
#include "core/traffic/moving_vehicle.h"

namespace muster {

/// Someone who has been struck, or a rider who has come off: they fly, slide, and lie.
struct Casualty {
    Party party;
    double height = 0, mass = 0;
    Vec2 position;
    Vec2 velocity;
    /// The way that they were thrown.
    Vec2 heading{};
    /// Of their middle, above where it is when they lie; and how fast that grows.
    double altitude = 0, rise = 0;
    /// They have been moved up to this time, and fall from that one on.
    double movedTo = 0, fallsFrom = 0;
    /// The unit whose bonnet they may land on.
    std::optional<std::uint32_t> carrier{};
    /// Until they lie still, and the vehicle comes no nearer.
    std::optional<Impact> impact{};
    /// The vehicles that have struck them, or that they rode.
    std::vector<std::uint32_t> struckBy{};
    bool isAtRest = false;
};

/// Throws those whom a vehicle hits, by the shape of what hits them.
class Casualties {
public:
    /// Between a body and asphalt, dry or wet, as Searle found.
    static constexpr double friction = 0.66;

    Casualties(const Scenery& scenery, Ground ground, std::vector<Impact>& finished)
        : scenery_(scenery), ground_(std::move(ground)), finished_(finished) {}

    /// For a copy.
    void link(std::vector<Impact>& finished) { finished_.reset(finished); }

    /// Whether the unit hits the pedestrian in the tick from `time`. If so, they are thrown.
    bool strikes(Fleet fleet, std::uint32_t unit, const Pedestrian& pedestrian, double time);
    /// Likewise for those who are down already, and vehicles that have not yet struck them. `rooms`
    /// holds the surroundings of each unit that is `present`. Returns who struck whom.
    std::vector<std::array<Party, 2>> strikeAgain(Fleet fleet,
                                                  std::span<const std::uint32_t> present,
                                                  const BoxGrid& rooms, double time);
    /// Takes over the vehicle's rider, if they have just come off.
    void followRider(MovingVehicle& vehicle, std::uint32_t index);
    /// Through the tick from `time`.
    void advance(Fleet fleet, double time);
    void finishAll();

    [[nodiscard]] const std::vector<Casualty>& all() const { return casualties_; }
    [[nodiscard]] bool areStill() const {
        return std::ranges::all_of(casualties_, &Casualty::isAtRest);
    }

private:
    static std::optional<Casualty> thrown(Fleet fleet, std::uint32_t unit, Casualty victim,
                                          double time);
    void fly(Casualty& casualty, Fleet fleet, double span) const;
    void move(Casualty& casualty, Vec2 offset) const;
    void finish(Casualty& casualty);

    const Scenery& scenery_;
    Ground ground_;
    Sibling<std::vector<Impact>> finished_;
    std::vector<Casualty> casualties_;
};

} // namespace muster
