#include "core/navigation/fast_march.h"

#include <bit>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace muster {
namespace {

/// Walking near a wall costs more, which gives routes their clearance at corners.
float costOfCell(int clearanceCm) {
    const double clearance = (clearanceCm + 0.5) / 100;
    const double shy = 0.2 * std::max(0.0, 1 - clearance / 0.5);
    const double squeezed = 2 * std::max(0.0, (body::radius - clearance) / cellSize);
    return static_cast<float>(1 + shy + squeezed);
}

/// Each person reads another page of a large map, so with small pages most of a look-up's time
/// goes into finding the page.
RouteMap blankMap(std::size_t cells) {
    RouteMap map;
    map.reserve(cells);
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    void* start = map.data();
    std::size_t bytes = cells * sizeof(RouteCell);
    if (std::align(hugePage, hugePage, start, bytes) != nullptr) {
        madvise(start, bytes, MADV_HUGEPAGE);
    }
#endif
    map.resize(cells);
    return map;
}

} // namespace

FastMarch::FastMarch(const Terrain& terrain, const Gait& gait, Walls walls)
    : terrain_(terrain), grid_(terrain.grid), gait_(gait),
      routes_(blankMap(grid_.tiles().cellCount())), times_(routes_.size(), unreached) {
    const auto extraCm = static_cast<int>(100 * std::max(0.0, gait.radius - body::radius));
    for (std::size_t cm = 0; cm < costs_.size(); ++cm) {
        costs_[cm] = walls == Walls::Disregarded ? 1 : costOfCell(static_cast<int>(cm) - extraCm);
    }
}

bool FastMarch::hasRoomAt(CellIndex cell) const {
    return (gait_.steps != Gait::Steps::Cannot || !grid_[cell].onSteps) &&
           (gait_.radius == 0 || grid_.fits(terrain_.site, cell, gait_.radius));
}

void FastMarch::startAt(CellIndex cell, double metres, const RouteCell& route) {
    const WalkGrid::Ground ground = grid_[cell].ground;
    if (!routes_[cell].leadsOut() &&
        (ground == WalkGrid::Ground::Open || ground == WalkGrid::Ground::Threshold) &&
        hasRoomAt(cell)) {
        times_[cell] = static_cast<float>(metres / cellSize);
        routes_[cell] = route;
        sources_.push_back(cell);
    }
}

void FastMarch::march(const Task& task, double reach) {
    const bool isLimited = reach < Box::far;
    for (const CellIndex cell : sources_) {
        updateAround(cell);
    }
    settled_ = std::exchange(sources_, {});
    for (std::size_t done = 0; !front_.empty(); ++done) {
        const auto cell = static_cast<CellIndex>(front_.top());
        front_.pop();
        if (routes_[cell].leadsOut()) {
            continue;
        }
        if (times_[cell] * cellSize > reach) {
            times_[cell] = unreached;
            continue;
        }
        settle(cell);
        updateAround(cell);
        if (isLimited) {
            settled_.push_back(cell);
        } else if (done % TileMap::cellsPerTile == 0) {
            task.throwIfCancelled();
        }
    }
}

void FastMarch::clear() {
    for (const CellIndex cell : std::exchange(settled_, {})) {
        routes_[cell] = {};
        times_[cell] = unreached;
    }
}

inline void FastMarch::settle(CellIndex cell) {
    const auto [west, east, south, north] = grid_.neighboursOf(cell);
    const CellIndex across = settledTime(west) <= settledTime(east) ? west : east;
    const CellIndex along = settledTime(south) <= settledTime(north) ? south : north;
    const float dropX = std::max(0.0F, times_[cell] - settledTime(across));
    const float dropY = std::max(0.0F, times_[cell] - settledTime(along));
    routes_[cell].exit = routes_[dropX >= dropY ? across : along].exit;
    // Where tolls have made the times huge, a step can be lost in rounding.
    const bool isFlat = dropX == 0 && dropY == 0;
    const float x = isFlat && settledTime(across) <= settledTime(along) ? 1 : dropX;
    const float y = isFlat && x == 0 ? 1 : dropY;
    routes_[cell].point({across == west ? -x : x, along == south ? -y : y});
}

inline void FastMarch::updateAround(CellIndex settled) {
    for (const CellIndex cell : grid_.neighboursOf(settled)) {
        if (!grid_[cell].isOnRoutes() || routes_[cell].leadsOut() ||
            (gait_.isRestricted() && !hasRoomAt(cell))) {
            continue;
        }
        const auto [west, east, south, north] = grid_.neighboursOf(cell);
        const float x = std::min(settledTime(west), settledTime(east));
        const float y = std::min(settledTime(south), settledTime(north));
        const float cost = costs_[grid_[cell].clearanceCm] + terrain_.tollAt(cell, gait_);
        const float apart = std::abs(x - y);
        const float time = apart >= cost ? std::min(x, y) + cost
                                         : (x + y + std::sqrt(2 * cost * cost - apart * apart)) / 2;
        if (time < times_[cell]) {
            times_[cell] = time;
            // Positive floats sort as their bits do, and the index breaks ties.
            front_.push(std::uint64_t{std::bit_cast<std::uint32_t>(time)} << 32 | cell);
        }
    }
}

} // namespace muster
