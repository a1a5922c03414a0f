#include "core/crowd/routes.h"

#include <tbb/parallel_for.h>

namespace muster {

std::optional<std::uint32_t> exitLineNamed(const QString& id, const Scenario& scenario,
                                           const Site& site) {
    for (std::uint32_t line = 0; line < site.lines.size() && !id.isEmpty(); ++line) {
        if (site.lines[line].isExit() && scenario.elements[site.lines[line].element].id == id) {
            return line;
        }
    }
    return std::nullopt;
}

RouteMap RouteStore::mapFor(const Goal& goal, const std::function<RouteMap()>& find) {
    std::unique_lock all(mutex_);
    const auto found = std::ranges::find(entries_, goal, &Entry::goal);
    Entry& entry = found != entries_.end() ? *found : entries_.emplace_back();
    if (found == entries_.end()) {
        entry.goal = goal;
    }
    all.unlock();
    const std::scoped_lock own(entry.mutex);
    if (!entry.map) {
        entry.map = find();
    }
    return *entry.map;
}

std::size_t RouteStore::size() const {
    const std::scoped_lock all(mutex_);
    return entries_.size();
}

Routes::Routes(const Scenario& scenario, const std::vector<Goal>& goals, const Terrain& terrain,
               const Task& task, RouteStore* store)
    : terrain_(terrain), exits_(exitLinesOf(terrain.site)) {
    maps_.reserve(goals.size());
    for (const Goal& goal : goals) {
        // Whoever is assigned to an exit that never opens is trapped, and needs a map only for the
        // walls.
        maps_.push_back({exitLineNamed(goal.exit, scenario, terrain.site), goal.gait});
    }
    tbb::parallel_for(std::size_t{0}, maps_.size(), [&](std::size_t index) {
        Map& map = maps_[index];
        const auto find = [&] { return findRoutes(terrain_, map.exitLine, map.gait, task); };
        map.cells = store != nullptr ? store->mapFor(goals[index], find) : find();
    });
}

void Routes::revise(const Task& task) {
    tbb::parallel_for(std::size_t{0}, maps_.size(), [&](std::size_t index) {
        Map& map = maps_[index];
        map.cells = RouteMap();
        map.cells = findRoutes(terrain_, map.exitLine, map.gait, task);
    });
}

} // namespace muster
