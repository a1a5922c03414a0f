#pragma once

#include "core/crowd/population.h"
#include "core/model/problem.h"
#include "core/routing/places.h"

namespace muster {

struct Street;

/// All that can be known of a scenario short of working out routes: where people can walk, where
/// they start, and what is wrong.
struct Validation {
    /// The gravest first.
    std::vector<Problem> problems;
    /// Relative to the origin. Null if nothing of a street is drawn.
    std::shared_ptr<const Street> street;
    Site site;
    /// Null only if a problem is blocking.
    std::shared_ptr<const routing::Network> network;
    /// Null without unfamiliar occupants.
    std::shared_ptr<const routing::Places> places;
    Population population;

    static Validation of(const Scenario& scenario, const Task& task = {});
    /// Of the same scenario with another seed, or with signs added at its end. It holds only the
    /// problems that depend on the seed.
    [[nodiscard]] Validation repeatedFor(const Scenario& scenario, const Task& task) const;

    /// Throws InputError, with the problems, if one is blocking.
    void requireRunnable() const;
};

} // namespace muster
