#pragma once

#include "core/geometry/box.h"
#include "core/geometry/segment.h"

#include <cstdint>
#include <span>

namespace muster {

/// A uniform grid that finds, with one look-up, every segment within a fixed reach of a point.
class SegmentGrid {
public:
    SegmentGrid() = default;
    SegmentGrid(std::vector<Segment> segments, double reach);

    [[nodiscard]] const Segment& operator[](std::size_t index) const { return segments_[index]; }
    [[nodiscard]] const std::vector<Segment>& segments() const { return segments_; }

    /// Takes a segment out of every query's reach, or puts it back where it was.
    void hide(std::size_t index) { segments_[index] = {{1e7, 1e7}, {1e7, 1e7}}; }
    void restore(std::size_t index, const Segment& asItWas) { segments_[index] = asItWas; }

    /// Indices, ascending, of all segments within reach and of a few beyond it.
    [[nodiscard]] std::span<const std::uint32_t> around(Vec2 point) const {
        if (!bounds_.contains(point)) {
            return {};
        }
        const std::size_t cell = rowOf(point.y) * columns_ + columnOf(point.x);
        return std::span(entries_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
    }

    /// The same for all of a line, with up to a third less reach.
    [[nodiscard]] std::vector<std::uint32_t> along(const Points& line) const;

    /// The closest point of any segment, if one is within reach.
    [[nodiscard]] std::optional<Vec2> closestTo(Vec2 point) const;
    /// The distance to the closest segment, or the reach if that is less.
    [[nodiscard]] double clearanceAt(Vec2 point) const;
    [[nodiscard]] std::size_t bytes() const {
        return segments_.size() * sizeof(Segment) +
               (starts_.size() + entries_.size()) * sizeof(std::uint32_t);
    }

private:
    [[nodiscard]] std::size_t columnOf(double x) const { return cellsIn(x - bounds_.min.x); }
    [[nodiscard]] std::size_t rowOf(double y) const { return cellsIn(y - bounds_.min.y); }
    [[nodiscard]] std::size_t cellsIn(double length) const {
        return static_cast<std::size_t>(static_cast<int>(length * cellsPerMetre_));
    }
    template <class Visit>
    void forCellsNear(const Segment& segment, Visit visit) const;

    std::vector<Segment> segments_;
    double reach_ = 0;
    Box bounds_;
    double cellsPerMetre_ = 1;
    std::size_t columns_ = 0;
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
};

} // namespace muster
