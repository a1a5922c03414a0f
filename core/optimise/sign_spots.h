#pragma once

#include "core/crowd/person_sample.h"
#include "core/routing/exit_map.h"
#include "core/simulation/prepared_world.h"

namespace muster {

/// Where a sign could hang, the way that it would point there, and where unfamiliar occupants need
/// one.
class SignSpots {
public:
    struct Spot {
        /// Of `routing::Places`.
        std::uint32_t place = 0;
        /// 0 for the nearest exit, or else one of the exits, from 1.
        std::uint32_t target = 0;

        auto operator<=>(const Spot&) const = default;
    };
    /// By place: the seconds that unfamiliar occupants lost after going astray there.
    using Losses = std::map<std::uint32_t, double>;

    /// Follows the unfamiliar occupants of one run.
    class Tracker {
    public:
        Tracker(const SignSpots& spots, std::span<const Walker> walkers);
        void look(const Frame& frame, double time);
        Losses take(double time);

    private:
        /// The nearest that someone has been to an exit.
        struct Best {
            std::uint32_t person = 0;
            double since = 0;
            std::uint32_t place = routing::none;
        };
        void charge(Best& best, double time);

        const SignSpots& spots_;
        std::vector<Best> unfamiliar_;
        Losses losses_;
    };

    SignSpots(const Scenario& scenario, const PreparedWorld& prepared, const Sign& model);

    /// Those from which the most of the losses could be prevented, the best first and well apart.
    [[nodiscard]] std::vector<Spot> mostNeeded(const Losses& losses, std::size_t count,
                                               std::span<const Spot> taken) const;
    /// The same sign a few steps away, or pointing to another exit.
    [[nodiscard]] std::vector<Spot> alternativesTo(Spot spot) const;
    /// Two signs so close would count as two chances to notice one, which they hardly are.
    [[nodiscard]] bool areNear(Spot a, Spot b) const;
    [[nodiscard]] Element signAt(Spot spot) const;

private:
    [[nodiscard]] Vec2 positionOf(std::uint32_t place) const { return places_[place].position; }
    [[nodiscard]] Vec2 inScenario(std::uint32_t place) const;
    [[nodiscard]] bool canHang(std::uint32_t place) const;
    [[nodiscard]] double headingAt(Spot spot) const;

    const Site& site_;
    routing::ExitMap exits_;
    const routing::Places& places_ = exits_.places();
    Sign model_;
    Box plan_;
    /// By target.
    std::vector<std::shared_ptr<const routing::RouteTree>> trees_;
    /// By target, and then by place.
    std::vector<std::vector<double>> distances_;
};

} // namespace muster
