#pragma once

#include "core/run_state.h"
#include "core/traffic/moving_vehicle.h"

#include <map>

namespace muster {

/// Who touch: one of the units, and another or a pole or a rail or else the walls together.
struct Pairing {
    std::uint32_t first = 0;
    std::optional<std::uint32_t> second{};
    std::optional<Vec2> pole{};

    auto operator<=>(const Pairing&) const = default;
};

/// All that two parties do to each other in one step.
struct Shove {
    Pairing pairing;
    /// On the first, across the surface, and where it acts.
    Vec2 force{};
    Vec2 point{};
    double closingSpeed = 0;
    /// Of the undamaged outlines of two vehicles.
    double overlap = 0;
    /// By party and face: the work that goes into crushing.
    std::array<std::array<double, 4>, 2> work{};
    bool isOnRail = false;
};

/// What a shove, with its friction, has given to the first party, and taken from the motion of
/// both.
struct Exchange {
    Vec2 impulse;
    double energy = 0;
    /// The part of that which tears at the bodies.
    double tearing = 0;
};

/// Tells where one impact ends and the next begins, and measures each. A vehicle that is hit from
/// two sides at once has each blow by itself.
class ImpactLog {
public:
    ImpactLog(std::vector<MovingVehicle>& vehicles, const Scenery& scenery,
              std::vector<Impact>& finished)
        : vehicles_(vehicles), scenery_(scenery), finished_(finished), open_(vehicles.size()) {}

    /// For a copy.
    void link(std::vector<MovingVehicle>& vehicles, std::vector<Impact>& finished) {
        vehicles_.reset(vehicles);
        finished_.reset(finished);
    }

    /// Before the shove is applied.
    void note(const Shove& shove, double time);
    void noteExchange(const Pairing& pairing, const Exchange& exchange);
    /// The impulse that a unit's core has taken. It counts for the impact that pushes most nearly
    /// that way.
    void noteCoreImpact(std::uint32_t unit, Vec2 impulse, double energy);
    /// After each tick. It ends the impacts that have died down by this time.
    void review(double time);
    void finishAll();

    [[nodiscard]] bool isInImpact(std::uint32_t vehicle) const { return !open_[vehicle].empty(); }
    /// The parties of each impact that has begun since the last call.
    std::vector<std::array<Party, 2>> takeStarts() { return std::exchange(starts_, {}); }

private:
    struct Side {
        std::uint32_t unit = 0;
        /// As they were just before.
        Vec2 forward;
        std::vector<double> yields;
        Vec2 deltaV{}, deltaVAtLastTick{};
        std::array<double, 4> work{};
    };
    struct Episode {
        Impact impact;
        std::vector<Side> sides;
        double peakForce = 0;
        Vec2 peakPoint{};
        /// When they last pressed hard, last closed, and last touched at all.
        double lastPress = 0, lastClosing = 0, lastTouch = 0;
        bool isOpen = false;
        double energy = 0, tearing = 0;
        Pairing pairing{};
        /// How much longer than usual a lull must be to end it.
        double grace = 0;
    };

    void begin(Episode& episode, const Shove& shove, double time);
    void finish(Episode& episode);

    Sibling<std::vector<MovingVehicle>> vehicles_;
    const Scenery& scenery_;
    Sibling<std::vector<Impact>> finished_;
    std::map<Pairing, Episode> episodes_;
    /// By vehicle: the impacts that it is in, and its side in each.
    std::vector<std::vector<std::pair<Pairing, std::size_t>>> open_;
    std::vector<std::array<Party, 2>> starts_;
};

} // namespace muster
