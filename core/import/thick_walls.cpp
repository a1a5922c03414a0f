#include "core/import/thick_walls.h"

#include "core/geometry/box_grid.h"
#include "core/geometry/polygon.h"
#include "core/import/wall_hollows.h"
#include "core/model/basics/body.h"
#include "core/model/basics/limits.h"
#include "core/model/kinds/obstacle.h"
#include "core/model/kinds/wall.h"

namespace muster {
namespace {

/// Two lines that are closer than a person is wide have no passage between them.
constexpr double surelyWall = 2 * body::radius - 0.005;
constexpr double thickestWall = 1.2;
/// How far lines may be off and still count as one.
constexpr double slack = 0.012;

/// The wall between two lines, carried on into the corner where one of them goes a little farther.
std::optional<Bar> barBetween(const Segment& longer, const Segment& other) {
    const Vec2 way = longer.direction();
    Vec2 a = turnedBack(other.a - longer.a, way);
    Vec2 b = turnedBack(other.b - longer.a, way);
    if (a.x > b.x) {
        std::swap(a, b);
    }
    const double thickness = std::abs(a.y + b.y) / 2;
    Stretch both{std::max(0.0, a.x), std::min(longer.length(), b.x)};
    if (std::abs(a.y - b.y) > 1.5 * slack || thickness < 2 * slack || thickness > thickestWall ||
        both.length() < std::max(0.1, thickness - slack)) {
        return std::nullopt;
    }
    const Stretch either{std::min(0.0, a.x), std::max(longer.length(), b.x)};
    const double corner = std::max(surelyWall, thickness) + slack;
    both = {both.from - either.from < corner ? either.from : both.from,
            either.to - both.to < corner ? either.to : both.to};
    const double aside = (a.y + b.y) / 4;
    return Bar{
        {longer.a + turned({both.from, aside}, way), longer.a + turned({both.to, aside}, way)},
        thickness};
}

std::vector<Bar> pairedBars(const std::vector<Segment>& lines, const Hollows& hollows,
                            const Task& task) {
    const bool hasHollows = !hollows.regions.empty();
    const LineIndex index(lines, hasHollows ? thickestWall : surelyWall, task);
    std::vector<Bar> bars;
    for (std::uint32_t own = 0; own < lines.size(); ++own) {
        const double ownSize = squaredLength(lines[own].b - lines[own].a);
        for (const std::uint32_t other : index.beside(lines[own])) {
            const bool isLonger = std::pair(ownSize, own) >
                                  std::pair(squaredLength(lines[other].b - lines[other].a), other);
            const std::optional<Bar> bar =
                isLonger ? barBetween(lines[own], lines[other]) : std::nullopt;
            const auto isHollowAt = [&](double share) {
                const Vec2 aside = leftOf(bar->middle.direction()) * (0.3 * bar->thickness);
                return hollows.contains(bar->middle.at(share) + aside) &&
                       hollows.contains(bar->middle.at(share) - aside);
            };
            if (bar && (bar->thickness < surelyWall ||
                        (hasHollows && std::ranges::all_of(std::array{0.5, 0.02, 0.25, 0.75, 0.98},
                                                           isHollowAt)))) {
                bars.push_back(*bar);
            }
        }
        if (bars.size() > 4 * limits::elements) {
            throw InputError(Text::tr("it has too many lines side by side to be walls. Make layers "
                                      "of hatching or details a backdrop."));
        }
    }
    return bars;
}

/// What sticks out of the thick bars before it. The thickest come first.
std::vector<Bar> uncovered(std::vector<Bar> bars, const Task& task) {
    std::ranges::stable_sort(bars, {}, [](const Bar& bar) { return -bar.thickness; });
    const std::vector<Bar> thick(bars.begin(), std::ranges::find(bars, 0.0, &Bar::thickness));
    const LineIndex index(middlesOf(thick), thick.empty() ? 0 : thick.front().thickness / 2 + slack,
                          task);
    std::vector<Bar> left;
    for (std::uint32_t own = 0; own < bars.size(); ++own) {
        const auto& [line, thickness] = bars[own];
        std::vector<Stretch> covered;
        for (const std::uint32_t other : index.beside(line)) {
            const OrientedBox cover =
                OrientedBox::along(thick[other].middle, thick[other].thickness);
            const bool isAlong = std::abs(cross(cover.forward, line.direction())) < 0.05;
            const bool isAcross = std::abs(dot(cover.forward, line.direction())) < 0.05;
            const Vec2 room = cover.half + Vec2{slack, slack} -
                              (isAlong ? Vec2{0, thickness / 2} : Vec2{thickness / 2, 0});
            const auto inside =
                other < own && (thickness == 0 || isAlong || isAcross) && room.x > 0
                    ? partInside({cover.toLocal(line.a), cover.toLocal(line.b)}, {room * -1, room})
                    : std::nullopt;
            // A wall that only ends in another, or crosses it, stays whole.
            if (inside && (thickness == 0 || isAlong || inside->length() > 0.999)) {
                covered.push_back(*inside);
            }
        }
        const double overlap = slack / line.length();
        for (const auto& [from, to] : without({0, 1}, std::move(covered))) {
            if (to - from > overlap || to - from == 1) {
                left.push_back(
                    {{line.at(std::max(0.0, from - overlap)), line.at(std::min(1.0, to + overlap))},
                     thickness});
            }
        }
    }
    return left;
}

/// The parts of the hollows that no bar fills.
std::vector<Element> fillingsOf(const Hollows& hollows, const std::vector<Bar>& bars,
                                const Task& task) {
    std::vector<Box> boxes;
    boxes.reserve(bars.size());
    for (const auto& [middle, thickness] : bars) {
        boxes.push_back(thickness > 0 ? OrientedBox::along(middle, thickness).bounds() : Box{});
    }
    const BoxGrid grid(std::move(boxes), 25);
    std::vector<Element> fillings;
    for (std::size_t hollow = 0; hollow < hollows.regions.size(); ++hollow) {
        task.throwIfCancelled();
        const Box& box = hollows.grid[hollow];
        std::vector<Region> filled;
        bool isFull = false;
        for (const std::uint32_t index : grid.overlapping(box)) {
            const OrientedBox bar =
                OrientedBox::along(bars[index].middle, bars[index].thickness).grown(0.002);
            isFull = isFull || std::ranges::all_of(box.corners(), [&](Vec2 corner) {
                         return bar.contains(corner);
                     });
            filled.push_back(Region::of({bar.polygon(), {}}));
        }
        if (isFull) {
            continue;
        }
        for (const PolygonWithHoles& rest : hollows.regions[hollow]
                                                .minus(Region::unionOf(std::move(filled)))
                                                .simplified(0.003)
                                                .polygons()) {
            if (Region::of(rest).grown(-0.1).area() > 0) {
                fillings.push_back(Element{Obstacle{}, withHolesJoined(rest.outline, rest.holes)});
            }
        }
    }
    return fillings;
}

} // namespace

std::vector<Element> wallsFrom(const std::vector<Segment>& lines,
                               const std::vector<Bar>& acrossDoors, const Task& task) {
    const Hollows hollows = Hollows::of(lines, task);
    std::vector<Bar> bars = pairedBars(lines, hollows, task);
    std::vector<Bar> thin;
    for (const Bar& bar : acrossDoors) {
        (bar.thickness > 0 ? bars : thin).push_back(bar);
    }
    for (const Segment& line : lines) {
        thin.push_back({line});
    }
    // The gap is where another wall joins.
    bars = mergedInLine(std::move(bars), 2 * body::wallRadius, task);
    std::ranges::move(mergedInLine(std::move(thin), slack, task), std::back_inserter(bars));
    bars = uncovered(std::move(bars), task);

    std::vector<Element> elements = fillingsOf(hollows, bars, task);
    std::vector<Segment> partitions;
    for (const auto& [middle, thickness] : bars) {
        if (thickness > 0) {
            elements.push_back({Wall{rounded(thickness, 3)}, {middle.a, middle.b}});
        } else {
            partitions.push_back(middle);
        }
    }
    for (const Points& line : chained(partitions)) {
        elements.push_back({Wall{0}, thinned(line, 0.002)});
    }
    return elements;
}

} // namespace muster
