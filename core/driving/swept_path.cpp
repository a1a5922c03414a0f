#include "core/driving/swept_path.h"

#include "core/geometry/clusters.h"

#include <map>

namespace muster {
namespace {

/// At one stride of the first path, strides of the second that touch it.
struct Run {
    std::size_t own = 0, from = 0, to = 0;
};

std::vector<Run> runsOf(const SweptPath& first, const SweptPath& second) {
    // No corner moves faster than this many times the bumper.
    constexpr double fastestCorner = 2;
    std::vector<Run> runs;
    for (std::size_t own = 0; own < first.outlines.size(); ++own) {
        const OrientedBox& box = first.outlines[own];
        const OrientedBox* trailer = first.trailers.empty() ? nullptr : &first.trailers[own];
        const bool isNear = box.bounds().overlaps(second.bounds) ||
                            (trailer != nullptr && trailer->bounds().overlaps(second.bounds));
        for (std::size_t other = 0; other < second.outlines.size() && isNear; ++other) {
            const double gap =
                std::min(second.separationAt(other, box),
                         trailer != nullptr ? second.separationAt(other, *trailer) : Box::far);
            if (gap >= 0 || !first.layers[own].meets(second.layers[other])) {
                other += static_cast<std::size_t>(std::max(0.0, gap) /
                                                  (fastestCorner * SweptPath::stride));
            } else if (!runs.empty() && runs.back().own == own && runs.back().to + 1 == other) {
                runs.back().to = other;
            } else {
                runs.push_back({own, other, other});
            }
        }
    }
    return runs;
}

ConflictArea areaOf(const std::vector<Run>& runs, const SweptPath& first, const SweptPath& second) {
    constexpr double stride = SweptPath::stride;
    const std::array<std::size_t, 2> from{runs.front().own,
                                          std::ranges::min(runs, {}, &Run::from).from};
    const std::array<std::size_t, 2> to{runs.back().own, std::ranges::max(runs, {}, &Run::to).to};
    ConflictArea area;
    for (const std::size_t side : {0U, 1U}) {
        area.sides.at(side) = {static_cast<double>(from.at(side)) * stride,
                               static_cast<double>(to.at(side) + 1) * stride,
                               std::vector<float>(to.at(side) - from.at(side) + 1,
                                                  std::numeric_limits<float>::infinity())};
    }
    const auto lower = [](float& limit, std::size_t strides) {
        limit = std::min(limit, static_cast<float>((static_cast<double>(strides) - 1) * stride));
    };
    std::size_t opposed = 0;
    for (const Run& run : runs) {
        lower(area.sides[0].limits[run.own - from[0]], run.from);
        lower(area.sides[1].limits[run.to - from[1]], run.own);
        opposed += dot(first.outlines[run.own].forward,
                       second.outlines[(run.from + run.to) / 2].forward) < -0.9
                       ? 1
                       : 0;
    }
    for (ConflictArea::Side& side : area.sides) {
        for (std::size_t index = side.limits.size() - 1; index-- > 0;) {
            side.limits[index] = std::min(side.limits[index], side.limits[index + 1]);
        }
    }
    constexpr double longestBrush = 15;
    area.isHeadOn = static_cast<double>(opposed) * stride > longestBrush;
    return area;
}

} // namespace

double ConflictArea::Side::limitBehind(double place) const {
    if (place >= to) {
        return Box::far;
    }
    const double strides = std::max(0.0, place - from) / SweptPath::stride;
    const auto index = std::min(static_cast<std::size_t>(strides), limits.size() - 1);
    const double rise = index + 1 < limits.size() ? limits[index + 1] - limits[index] : 0;
    return limits[index] +
           std::min(rise, 2 * SweptPath::stride) * (strides - static_cast<double>(index));
}

std::vector<ConflictArea> conflictAreasOf(const SweptPath& first, const SweptPath& second) {
    // Areas that lie closer than this many strides cannot be taken in different orders.
    constexpr std::size_t near = 12;
    const std::vector<Run> runs = runsOf(first, second);
    Clusters clusters(runs.size());
    for (std::uint32_t index = 0; index < runs.size(); ++index) {
        for (std::uint32_t other = index;
             other-- > 0 && runs[other].own + near >= runs[index].own;) {
            if (runs[other].from <= runs[index].to + near &&
                runs[index].from <= runs[other].to + near) {
                clusters.join(index, other);
            }
        }
    }
    std::map<std::uint32_t, std::vector<Run>> groups;
    for (std::uint32_t index = 0; index < runs.size(); ++index) {
        groups[clusters.groupOf(index)].push_back(runs[index]);
    }
    std::vector<ConflictArea> areas;
    areas.reserve(groups.size());
    for (const auto& [name, group] : groups) {
        areas.push_back(areaOf(group, first, second));
    }
    return areas;
}

} // namespace muster
