#pragma once

#include "core/geometry/box.h"
#include "core/geometry/vec3.h"

#include <cstdint>
#include <optional>

namespace muster {

/// An outline, drawn out between two heights.
struct Prism {
    Points outline;
    double bottom = 0;
    double top = 0;

    /// How far along the ray it is first met.
    [[nodiscard]] std::optional<double> metBy(const Ray& ray) const;
};

/// A uniform grid through which a ray looks only at the prisms near its way.
class RayGrid {
public:
    struct Hit {
        double distance = 0;
        std::uint32_t prism = 0;

        auto operator<=>(const Hit&) const = default;
    };

    explicit RayGrid(std::vector<Prism> prisms = {});

    [[nodiscard]] const std::vector<Prism>& prisms() const { return prisms_; }
    /// The nearest; of two as near, the first in the list.
    [[nodiscard]] std::optional<Hit> cast(const Ray& ray) const;

private:
    [[nodiscard]] int cellOf(double offset, int cells) const;

    std::vector<Prism> prisms_;
    Box bounds_;
    double cellWidth_ = 1;
    int columns_ = 0, rows_ = 0;
    std::vector<std::vector<std::uint32_t>> cells_;
};

} // namespace muster
