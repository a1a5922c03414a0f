#pragma once

#include "core/crowd/routes.h"
#include "core/crowd/walker.h"
#include "core/model/problem.h"

namespace muster {

/// Where a walker sets out from, and by which of the goals.
struct Outset {
    /// On the plane of sheets.
    Vec2 position;
    std::uint32_t sheet = 0;
    std::uint16_t goal = 0;
    /// For a stranger who knows the way that they came in.
    std::optional<std::uint16_t> entrance{};
};

struct Population {
    /// In the order of their elements.
    std::vector<Walker> walkers;
    std::vector<Outset> outsets;
    std::vector<Goal> goals;
    /// People who do not fit or cannot get out.
    std::vector<Problem> problems;

    /// The family that starts at this person: them alone, if they have none.
    [[nodiscard]] std::span<const Walker> familyFrom(std::size_t first) const;
};

/// Turns a scenario's crowds, sources and single people into walkers, by its seed. Throws
/// InputError if they need more route maps than the limit allows.
Population populate(const Scenario& scenario, const Site& site, const WalkGrid& grid,
                    const Task& task);

} // namespace muster
