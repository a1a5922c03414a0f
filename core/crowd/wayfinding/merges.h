#pragma once

#include "core/crowd/directives.h"

namespace muster {

/// Where a floor's queue meets that of the stair above, the two take turns (Boyce, Purser and
/// Shields, 2012). Whichever has had more holds back short of the landing.
class Merges {
public:
    explicit Merges(std::size_t people) : people_(people) {}

    /// Once in each thought. It sets who defers.
    void regulate(Directives& directives, const Site& site,
                  const std::function<bool(std::uint32_t person)>& isWalking);
    /// The mesh is new.
    void forget();

private:
    struct Person {
        /// The portal onto a flight that they have been let in for.
        std::uint32_t admittedTo = routing::none;
        /// The surface that they have come to by a flight.
        std::uint32_t arrivedOn = routing::none;
    };

    std::vector<Person> people_;
    /// By portal: how many more have been let in from the stair than from the floor.
    std::map<std::uint32_t, int> leads_;
};

} // namespace muster
