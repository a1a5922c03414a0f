#pragma once

#include "core/crowd/directives.h"
#include "core/routing/route_search.h"

namespace muster {

/// The spots of a refuge at which a body of this radius is clear of the walls.
Points spotsIn(const RefugeArea& refuge, double radius, const Site& site);

/// Who makes for which refuge, and which spots in them are taken.
class Refuges {
public:
    /// Puts someone's route onto the way to the nearest that they have not found full. False if
    /// they know of none.
    bool seek(std::uint32_t person, routing::Route& route, const Site& site,
              routing::RouteSearch& search);
    void leave(std::uint32_t person) { seekers_.erase(person); }
    /// Someone who had arrived has been moved out of it to make way. They give up their spot.
    bool isCrowdedOut(std::uint32_t person, Vec2 spot, const Site& site);
    [[nodiscard]] bool isSoughtBy(std::uint32_t person) const { return seekers_.contains(person); }
    [[nodiscard]] std::vector<std::uint32_t> seekers() const;
    /// Of `Site::refuges`.
    [[nodiscard]] std::optional<std::uint32_t> lastFullFor(std::uint32_t person) const;

    enum class Result : std::uint8_t { OnTheWay, Claimed, Full, Arrived };
    /// Lets a seeker look for room once they are near, and slows them to stop on their spot. Also
    /// returns their refuge.
    std::pair<Result, std::uint32_t> approach(std::uint32_t person, Directive& directive,
                                              float speed, routing::Route& route, double time,
                                              const Site& site, routing::RouteSearch& search);

    /// They have made no headway for so long that they take their refuge for full.
    [[nodiscard]] bool isAboutToGiveUp(std::uint32_t person, double time) const;
    /// What holds them up will pass.
    void waitOn(std::uint32_t person, double time) { seekers_.at(person).since = time; }

private:
    struct Seeker {
        std::uint32_t refuge = routing::none;
        std::vector<std::uint32_t> full{};
        std::optional<Vec2> spot{};
        double radius = 0;
        /// When they last made headway, and what was left to go then.
        double since = 0;
        double nearest = Box::far;
    };

    /// The deepest first, so that those who come later still get in.
    [[nodiscard]] Points freeSpotsIn(const RefugeArea& refuge, Vec2 entrance, double radius,
                                     const Site& site) const;

    /// By person.
    std::map<std::uint32_t, Seeker> seekers_;
};

} // namespace muster
