#include "core/geometry/segment_grid.h"

#include <numeric>

namespace muster {
namespace {
constexpr double smallestCell = 0.5;
constexpr double mostCellsPerSide = 1024;
constexpr double mostCellsPerSegment = 256;
} // namespace

template <class Visit>
void SegmentGrid::forCellsNear(const Segment& segment, Visit visit) const {
    const auto& [a, b] = segment;
    const double cellSize = 1 / cellsPerMetre_;
    const double centreReach = reach_ + cellSize * std::numbers::sqrt2 / 2;
    const std::size_t lastRow = rowOf(std::max(a.y, b.y) + reach_);
    for (std::size_t row = rowOf(std::min(a.y, b.y) - reach_); row <= lastRow; ++row) {
        const double y = bounds_.min.y + (static_cast<double>(row) + 0.5) * cellSize;
        const auto xAt = [&](double height, double ifLevel) {
            const double rise = segment.b.y - segment.a.y;
            return segment
                .at(rise == 0 ? ifLevel : std::clamp((height - segment.a.y) / rise, 0.0, 1.0))
                .x;
        };
        const double x0 = xAt(y - centreReach, 0);
        const double x1 = xAt(y + centreReach, 1);
        const std::size_t last = std::min(columnOf(std::max(x0, x1) + reach_), columns_ - 1);
        for (std::size_t column = columnOf(std::min(x0, x1) - reach_); column <= last; ++column) {
            const double x = bounds_.min.x + (static_cast<double>(column) + 0.5) * cellSize;
            if (segment.distanceTo({x, y}) <= centreReach) {
                visit(row * columns_ + column);
            }
        }
    }
}

SegmentGrid::SegmentGrid(std::vector<Segment> segments, double reach)
    : segments_(std::move(segments)), reach_(reach) {
    if (segments_.empty()) {
        return;
    }
    for (const Segment& segment : segments_) {
        bounds_.include(segment.a);
        bounds_.include(segment.b);
    }
    bounds_ = bounds_.grown(reach);
    const double cellsPerSide = std::min(
        mostCellsPerSide, std::sqrt(mostCellsPerSegment * static_cast<double>(segments_.size())));
    // For a long reach, fine cells would hardly shorten the lists, and would not stay in the cache.
    cellsPerMetre_ = 1 / std::max({smallestCell, std::min(reach - 1, reach / 1.7),
                                   bounds_.longerSide() / cellsPerSide});
    columns_ = columnOf(bounds_.max.x) + 1;
    starts_.assign(columns_ * (rowOf(bounds_.max.y) + 1) + 1, 0);

    for (const Segment& segment : segments_) {
        forCellsNear(segment, [this](std::size_t cell) { ++starts_[cell]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (auto index = static_cast<std::uint32_t>(segments_.size()); index-- > 0;) {
        forCellsNear(segments_[index],
                     [&](std::size_t cell) { entries_[--starts_[cell]] = index; });
    }
}

std::vector<std::uint32_t> SegmentGrid::along(const Points& line) const {
    std::vector<std::uint32_t> found;
    for (std::size_t corner = 1; corner < line.size() && !segments_.empty(); ++corner) {
        const Segment edge{line[corner - 1], line[corner]};
        for (int i = 0, strides = static_cast<int>(1.5 * edge.length() / reach_) + 1; i < strides;
             ++i) {
            std::ranges::copy(around(edge.at((i + 0.5) / strides)), std::back_inserter(found));
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::optional<Vec2> SegmentGrid::closestTo(Vec2 point) const {
    std::optional<Vec2> closest;
    double least = reach_ * reach_;
    for (const std::uint32_t index : around(point)) {
        const Vec2 candidate = segments_[index].closestTo(point);
        const double squared = squaredLength(candidate - point);
        if (squared < least) {
            least = squared;
            closest = candidate;
        }
    }
    return closest;
}

double SegmentGrid::clearanceAt(Vec2 point) const {
    double least = Box::far;
    for (const std::uint32_t index : around(point)) {
        least = std::min(least, squaredLength(segments_[index].closestTo(point) - point));
    }
    return least < reach_ * reach_ ? std::sqrt(least) : reach_;
}

} // namespace muster
