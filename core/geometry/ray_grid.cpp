#include "core/geometry/ray_grid.h"

#include "core/geometry/polygon.h"

namespace muster {

std::optional<double> Prism::metBy(const Ray& ray) const {
    std::optional<double> nearest;
    const auto consider = [&nearest](double distance) {
        if (distance >= 0 && distance < nearest.value_or(Box::far)) {
            nearest = distance;
        }
    };
    for (const double height : {bottom, top}) {
        const double distance = (height - ray.from.z) / ray.along.z;
        if (std::isfinite(distance) &&
            polygonContains(outline, (ray.from + ray.along * distance).flat())) {
            consider(distance);
        }
    }
    for (const auto& [a, b] : polygonEdges(outline)) {
        const double slant = cross(ray.along.flat(), b - a);
        const double distance = cross(a - ray.from.flat(), b - a) / slant;
        const double share = cross(a - ray.from.flat(), ray.along.flat()) / slant;
        const double height = ray.from.z + ray.along.z * distance;
        if (share >= 0 && share <= 1 && height >= bottom && height <= top) {
            consider(distance);
        }
    }
    return nearest;
}

RayGrid::RayGrid(std::vector<Prism> prisms) : prisms_(std::move(prisms)) {
    constexpr double slack = 1e-6;
    constexpr double mostAcross = 128;
    for (const Prism& prism : prisms_) {
        bounds_.include(Box::around(prism.outline).grown(2 * slack));
    }
    cellWidth_ = std::max(1.0, bounds_.longerSide() / mostAcross);
    columns_ = static_cast<int>(bounds_.size().x / cellWidth_) + 1;
    rows_ = static_cast<int>(bounds_.size().y / cellWidth_) + 1;
    cells_.resize(static_cast<std::size_t>(columns_) * rows_);
    for (std::uint32_t index = 0; index < prisms_.size(); ++index) {
        const Box box = Box::around(prisms_[index].outline).grown(slack);
        const Vec2 low = box.min - bounds_.min;
        const Vec2 high = box.max - bounds_.min;
        for (int row = cellOf(low.y, rows_); row <= cellOf(high.y, rows_); ++row) {
            for (int column = cellOf(low.x, columns_); column <= cellOf(high.x, columns_);
                 ++column) {
                cells_[row * columns_ + column].push_back(index);
            }
        }
    }
}

int RayGrid::cellOf(double offset, int cells) const {
    return static_cast<int>(std::clamp(offset / cellWidth_, 0.0, cells - 1.0));
}

std::optional<RayGrid::Hit> RayGrid::cast(const Ray& ray) const {
    if (prisms_.empty()) {
        return std::nullopt;
    }
    const Vec2 from = ray.from.flat() - bounds_.min;
    const Vec2 along = ray.along.flat();
    const auto toLine = [](double line, double start, double rate, double ifParallel) {
        return rate != 0 ? (line - start) / rate : ifParallel;
    };
    const double entry =
        std::max({0.0, toLine(along.x > 0 ? 0 : bounds_.size().x, from.x, along.x, 0),
                  toLine(along.y > 0 ? 0 : bounds_.size().y, from.y, along.y, 0)});
    int column = cellOf(from.x + along.x * entry, columns_);
    int row = cellOf(from.y + along.y * entry, rows_);
    std::optional<Hit> nearest;
    while (column >= 0 && column < columns_ && row >= 0 && row < rows_) {
        for (const std::uint32_t index : cells_[row * columns_ + column]) {
            if (const std::optional<double> distance = prisms_[index].metBy(ray);
                distance && (!nearest || Hit{*distance, index} < *nearest)) {
                nearest = {*distance, index};
            }
        }
        const double toColumn =
            toLine((column + (along.x > 0 ? 1 : 0)) * cellWidth_, from.x, along.x, Box::far);
        const double toRow =
            toLine((row + (along.y > 0 ? 1 : 0)) * cellWidth_, from.y, along.y, Box::far);
        if ((nearest ? nearest->distance : Box::far) < std::min(toColumn, toRow) ||
            along == Vec2{}) {
            break;
        }
        if (toColumn < toRow) {
            column += along.x > 0 ? 1 : -1;
        } else {
            row += along.y > 0 ? 1 : -1;
        }
    }
    return nearest;
}

} // namespace muster
