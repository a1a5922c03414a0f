#pragma once

#include "core/geometry/box.h"

#include <functional>
#include <map>

namespace muster {

/// A figure for each spot of a plan that has one.
struct HeatMap {
    /// A grid over one level, from its lower left corner, row by row. A cell with no figure is NaN.
    struct Layer {
        Box area;
        int columns = 0;
        std::vector<float> values{};

        [[nodiscard]] int rows() const { return static_cast<int>(values.size()) / columns; }
    };
    using Visit = std::function<void(int level, Vec2 place, float value)>;

    /// By level, in the scenario's coordinates.
    std::map<int, Layer> layers;
    /// The highest that is finite.
    float top = 0;

    /// `forEach` visits the centres of cells of this size, and is called twice. Where a large plan
    /// needs coarser cells, each gets the highest of its figures.
    static HeatMap of(double cell, const std::function<void(const Visit&)>& forEach);

    [[nodiscard]] float at(Vec2 place, int level = 0) const;
};

} // namespace muster
