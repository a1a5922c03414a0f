#pragma once

#include "core/deck/layout.h"
#include "core/zones/zone_watch.h"

namespace muster::deck {

/// Where the crew can walk, as square cells, and their ways over it.
class Walkways {
public:
    static constexpr double cellWidth = 0.25;
    /// How much longer a way through a live danger zone seems.
    static constexpr float dangerCost = 100;
    using Cell = std::uint32_t;
    /// By cell: 1, or more where it is dangerous. Empty if it is so nowhere.
    using Costs = std::vector<float>;

    struct Way {
        std::vector<Cell> cells;
        double cost = 0;
    };

    explicit Walkways(const Layout& layout);

    [[nodiscard]] std::size_t cellCount() const { return heights_.size(); }
    [[nodiscard]] bool isFree(Cell cell) const { return !std::isnan(heights_[cell]); }
    [[nodiscard]] Vec3 placeOf(Cell cell) const;
    /// The nearest free one within `reach` for which `suits` holds.
    [[nodiscard]] std::optional<Cell> cellNear(Vec2 place, double reach,
                                               const std::function<bool(Vec3)>& suits = {}) const;
    [[nodiscard]] Costs costsAmong(std::span<const Hazard> hazards) const;

    /// Calls `visit` with each cell that is a step or a ladder away, and the cost of getting there.
    template <class Visit>
    void forEachLink(Cell from, const Costs& costs, const Visit& visit) const {
        const auto isLevel = [&](int right, int up) {
            return heights_[shifted(from, right, up)] == heights_[from];
        };
        const auto weighed = [&](Cell to, double metres) {
            return costs.empty() ? metres : metres * (costs[from] + costs[to]) / 2;
        };
        for (int up = -1; up <= 1; ++up) {
            for (int right = -1; right <= 1; ++right) {
                if ((up != 0 || right != 0) && isLevel(right, up) && isLevel(right, 0) &&
                    isLevel(0, up)) {
                    const Cell to = shifted(from, right, up);
                    visit(to, weighed(to, cellWidth *
                                              (up != 0 && right != 0 ? std::numbers::sqrt2 : 1)));
                }
            }
        }
        for (const auto& [low, high, climb] : ladders_) {
            if (from == low || from == high) {
                const Cell to = from == low ? high : low;
                visit(to, weighed(to, leastBetween(low, high) + 2 * (climb.high.z - climb.low.z)));
            }
        }
    }

    /// The cells to start and to end at, if there is any way between them.
    [[nodiscard]] std::optional<std::pair<Cell, Cell>> endsOf(Vec3 from, Vec3 to) const;
    /// The cheapest, by A*.
    [[nodiscard]] std::optional<Way> wayBetween(Cell from, Cell to, const Costs& costs) const;
    /// The corners of that way once it is pulled straight, without its start. Empty if there is
    /// none.
    [[nodiscard]] std::vector<Vec3> pathBetween(Vec3 from, Vec3 to, const Costs& costs) const;

private:
    struct Rungs {
        Cell low, high;
        Climb climb;
    };

    [[nodiscard]] Cell shifted(Cell cell, int right, int up) const {
        return cell + static_cast<Cell>(right + up * columns_);
    }
    void findIslands();
    [[nodiscard]] Cell cellAt(Vec2 place) const;
    [[nodiscard]] double leastBetween(Cell a, Cell b) const;
    [[nodiscard]] bool isStraight(Cell from, Cell to, const Costs& costs) const;
    template <class Visit>
    void forCellsIn(const Points& outline, double margin, const Visit& visit) const;

    Vec2 corner_;
    int columns_ = 0, rows_ = 0;
    /// Not a number where nobody can stand, as all round the edge.
    std::vector<float> heights_;
    std::vector<Rungs> ladders_;
    /// By cell: the first of all that it has a way to.
    std::vector<Cell> islands_;
};

} // namespace muster::deck
