#pragma once

#include "core/navigation/route_map.h"

#include <list>
#include <mutex>

namespace muster {

/// What some people need a route map of their own for.
struct Goal {
    /// The id of their exit; empty for any.
    QString exit;
    Gait gait;

    bool operator==(const Goal&) const = default;
};

/// The index in `Site::lines` of an exit that is open at some time.
std::optional<std::uint32_t> exitLineNamed(const QString& id, const Scenario& scenario,
                                           const Site& site);

/// Keeps the route maps that the runs of one scenario start with. Threads may share it.
class RouteStore {
public:
    /// Calls `find` only for a goal that it has not had.
    RouteMap mapFor(const Goal& goal, const std::function<RouteMap()>& find);
    [[nodiscard]] std::size_t size() const;

private:
    struct Entry {
        Goal goal;
        std::mutex mutex{};
        std::optional<RouteMap> map{};
    };

    mutable std::mutex mutex_;
    std::list<Entry> entries_;
};

/// A route map for each goal, through the terrain as it is.
class Routes {
public:
    struct Map {
        std::optional<std::uint32_t> exitLine;
        Gait gait;
        RouteMap cells{};
    };

    Routes(const Scenario& scenario, const std::vector<Goal>& goals, const Terrain& terrain,
           const Task& task, RouteStore* store = nullptr);

    /// After the doors or the tolls of smoke have changed.
    void revise(const Task& task);

    [[nodiscard]] std::size_t size() const { return maps_.size(); }
    [[nodiscard]] const Map& operator[](std::size_t map) const { return maps_[map]; }
    [[nodiscard]] const RouteCell& at(std::uint32_t map, CellIndex cell) const {
        return maps_[map].cells[cell];
    }
    [[nodiscard]] const RouteCell& at(std::uint32_t map, Vec2 position) const {
        return at(map, terrain_.grid.tiles().indexOf(CellCoord::containing(position)));
    }
    /// The index in `Site::lines` of the exit that the cell's route leads to, if it leads to one.
    [[nodiscard]] std::optional<std::uint32_t> exitOf(const RouteCell& cell) const {
        return cell.leadsOut() && cell.exit != RouteCell::refuge ? std::optional(exits_[cell.exit])
                                                                 : std::nullopt;
    }

private:
    const Terrain& terrain_;
    std::vector<std::uint32_t> exits_;
    std::vector<Map> maps_;
};

} // namespace muster
