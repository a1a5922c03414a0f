#include "core/import/line_index.h"

namespace muster {

LineIndex::LineIndex(std::vector<Segment> segments, double reach, const Task& task)
    : step_(std::max(reach, 0.5)), grid_(std::move(segments), std::hypot(reach, step_ / 2)),
      task_(task), lastAsked_(grid_.segments().size()) {}

std::vector<std::uint32_t> LineIndex::beside(const Segment& segment) const {
    constexpr std::size_t mostVisits = 150'000'000;
    task_.throwIfCancelled();
    ++questions_;
    std::vector<std::uint32_t> found;
    const int steps = static_cast<int>(std::ceil(segment.length() / step_));
    for (int i = 0; i <= steps; ++i) {
        const std::span<const std::uint32_t> around =
            grid_.around(segment.at(1.0 * i / std::max(1, steps)));
        visits_ += around.size();
        for (const std::uint32_t index : around) {
            if (std::exchange(lastAsked_[index], questions_) != questions_) {
                found.push_back(index);
            }
        }
    }
    if (visits_ > mostVisits) {
        throw InputError(Text::tr("its lines lie too close together to be walls. Check the unit, "
                                  "and make layers of hatching or details a backdrop."));
    }
    if (steps > 0) {
        std::ranges::sort(found);
    }
    return found;
}

std::vector<Stretch> without(Stretch whole, std::vector<Stretch> parts) {
    std::ranges::sort(parts);
    parts.push_back({whole.to, whole.to});
    std::vector<Stretch> left;
    for (const auto& [from, to] : parts) {
        if (std::min(from, whole.to) > whole.from) {
            left.push_back({whole.from, std::min(from, whole.to)});
        }
        whole.from = std::max(whole.from, to);
    }
    return left;
}

std::optional<Stretch> partInside(const Segment& segment, const Box& box) {
    Stretch inside{0, 1};
    for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
        const double start = segment.a.*axis;
        const double run = segment.b.*axis - start;
        if (run == 0 && (start < box.min.*axis || start > box.max.*axis)) {
            return std::nullopt;
        }
        if (run != 0) {
            const double first = (box.min.*axis - start) / run;
            const double second = (box.max.*axis - start) / run;
            inside = {std::max(inside.from, std::min(first, second)),
                      std::min(inside.to, std::max(first, second))};
        }
    }
    return inside.from <= inside.to ? std::optional(inside) : std::nullopt;
}

std::vector<Points> partsInside(const Points& line, const Box& box) {
    std::vector<Points> parts;
    bool goesOn = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Segment edge{line[i - 1], line[i]};
        const Stretch inside = partInside(edge, box).value_or(Stretch{});
        if (inside.length() > 0) {
            (goesOn ? parts.back() : parts.emplace_back(Points{edge.at(inside.from)}))
                .push_back(inside.to == 1 ? edge.b : edge.at(inside.to));
        }
        goesOn = inside.length() > 0 && inside.to == 1;
    }
    return parts;
}

} // namespace muster
