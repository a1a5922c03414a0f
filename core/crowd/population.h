#pragma once

#include "core/crowd/walker.h"
#include "core/model/problem.h"
#include "core/routing/route_tree.h"

namespace muster {

/// Where a walker sets out from, and what their route depends on.
struct InitialState {
    /// On the plane of surfaces.
    Vec2 position;
    std::uint32_t surface = 0;
    routing::Profile profile{};
    /// Of `Site::lines`: the exit that they are assigned to, and the one that an unfamiliar
    /// occupant came in by.
    std::uint32_t exit = routing::none, entrance = routing::none;
};

struct Population {
    /// In the order of their elements.
    std::vector<Walker> walkers;
    std::vector<InitialState> initialStates;
    /// People who do not fit or cannot get out.
    std::vector<Problem> problems;

    /// The family that starts at this person: them alone, if they have none.
    [[nodiscard]] std::span<const Walker> familyFrom(std::size_t first) const;
};

/// Turns a scenario's crowds, sources and single people into walkers, by its seed.
Population populate(const Scenario& scenario, const Site& site, const routing::NavMesh& mesh,
                    const Task& task);

} // namespace muster
