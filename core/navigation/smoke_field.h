#pragma once

#include "core/navigation/walk_grid.h"

namespace muster {

/// How thick the smoke is in each cell at one moment. It costs nothing without smoke.
class SmokeField {
public:
    SmokeField() = default;
    /// Throws InputError if the areas overlap in too many ways.
    SmokeField(const Scenario& scenario, const Site& site, const WalkGrid& grid, const Task& task);

    [[nodiscard]] bool isEmpty() const { return patchOf_.empty(); }
    /// It counts from the next `setTime`.
    void add(const Element& zone, const Site& site, const Task& task);
    void setTime(double time);
    /// Brings the tolls up to the time that was set. False if none has changed.
    bool reviseTolls();

    /// Per metre.
    [[nodiscard]] double extinctionAt(CellIndex cell) const {
        return isEmpty() ? 0 : patches_[patchOf_[cell]].extinction;
    }
    /// The share of their speed that people keep (FDS+Evac).
    [[nodiscard]] float paceAt(CellIndex cell) const {
        return static_cast<float>(std::max(0.1, 1 - 0.0807 * extinctionAt(cell)));
    }
    /// How many metres of clear air people would rather walk than one more here.
    [[nodiscard]] float tollAt(CellIndex cell) const {
        return isEmpty() ? 0 : patches_[patchOf_[cell]].toll;
    }

    /// Whether something shows through the smoke between two points: from 3/K, or 8/K if it
    /// shines, and from no more than 30 m.
    [[nodiscard]] bool letsSee(Vec2 from, Vec2 to, bool shines) const;
    /// How far one sees in smoke like that of the cell.
    [[nodiscard]] double visibilityAt(CellIndex cell) const;

private:
    /// The cells that lie in the same areas.
    struct Patch {
        std::vector<std::uint32_t> zones{};
        double extinction = 0;
        float toll = 0;
    };

    void cover(const std::vector<CellSpan>& cells, const Box& within);

    const TileMap* tiles_ = nullptr;
    std::vector<Smoke> zones_;
    std::vector<Patch> patches_;
    std::vector<std::uint16_t> patchOf_;
};

} // namespace muster
