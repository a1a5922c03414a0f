#include "core/navigation/wall_pieces.h"

#include "core/geometry/segment_grid.h"
#include "core/model/kinds/wall.h"

#include <map>
#include <set>

namespace muster {
namespace {

constexpr double sliver = 1e-6;

/// Shares of an edge's length.
using Interval = std::pair<double, double>;

std::optional<Interval> cutBy(const Segment& opening, const Segment& edge, double thickness) {
    constexpr double cosineOfWidestAngle = 0.85;
    if (std::abs(dot(opening.direction(), edge.direction())) < cosineOfWidestAngle) {
        return std::nullopt;
    }
    const double start = opening.shareOf(edge.a);
    const double run = opening.shareOf(edge.b) - start;
    const double from = std::max(0.0, std::min(-start / run, (1 - start) / run));
    const double to = std::min(1.0, std::max(-start / run, (1 - start) / run));
    const double reach = thickness / 2 + openingTolerance + sliver;
    if (from >= to || opening.distanceTo(edge.at(from)) > reach ||
        opening.distanceTo(edge.at(to)) > reach) {
        return std::nullopt;
    }
    return Interval{from, to};
}

/// The walls and open doors of one level.
using Members = std::vector<const Element*>;

class Openings {
public:
    explicit Openings(const Members& level) {
        Box bounds;
        std::vector<Segment> open;
        double thickest = 0;
        for (const Element* element : level) {
            bounds.include(element->bounds());
            if (element->isOpen()) {
                open.push_back(element->ends());
            } else {
                thickest = std::max(thickest, element->halfWidth());
            }
        }
        constexpr double mostStepsAcross = 4000;
        step_ = std::max(1.0, bounds.longerSide() / mostStepsAcross);
        grid_ = SegmentGrid(std::move(open), thickest + openingTolerance + step_);
    }

    [[nodiscard]] std::vector<Interval> cutsOf(const Segment& edge, double thickness) const {
        std::set<std::uint32_t> nearby;
        const int steps = static_cast<int>(edge.length() / step_) + 1;
        for (int i = 0; i < steps; ++i) {
            const auto found = grid_.around(edge.at((i + 0.5) / steps));
            nearby.insert(found.begin(), found.end());
        }
        std::vector<Interval> cuts;
        for (const std::uint32_t index : nearby) {
            if (const auto cut = cutBy(grid_[index], edge, thickness)) {
                cuts.push_back(*cut);
            }
        }
        std::ranges::sort(cuts);
        return cuts;
    }

private:
    double step_ = 1;
    SegmentGrid grid_;
};

std::vector<WallPiece> piecesOf(const Element& wall, const Openings& openings) {
    const double thickness = wall.as<Wall>()->thickness;
    std::vector<WallPiece> pieces;
    const auto keep = [&](Vec2 from, Vec2 to) {
        if (distance(from, to) <= sliver) {
            return;
        }
        if (pieces.empty() || distance(pieces.back().line.back(), from) > sliver) {
            pieces.push_back({{from}, thickness});
        }
        pieces.back().line.push_back(to);
    };
    for (const Segment& edge : wall.edges()) {
        double done = 0;
        for (const auto& [from, to] : openings.cutsOf(edge, thickness)) {
            keep(edge.at(done), edge.at(std::max(done, from)));
            done = std::max(done, to);
        }
        keep(edge.at(done), edge.b);
    }
    return pieces;
}

void fillCorners(std::vector<std::vector<WallPiece>>& walls) {
    struct End {
        Vec2 inwards;
        double thickness;
    };
    std::map<Vec2, End> ends;
    for (std::vector<WallPiece>& pieces : walls) {
        std::vector<WallPiece> corners;
        const auto meet = [&](Vec2 end, Vec2 next, double thickness) {
            const Vec2 inwards = lerp(end, next, std::min(1.0, thickness / distance(end, next)));
            const auto [other, isFirst] = ends.try_emplace(end, End{inwards, thickness});
            if (!isFirst) {
                corners.push_back({{other->second.inwards, end, inwards},
                                   std::min(thickness, other->second.thickness)});
            }
        };
        for (const auto& [line, thickness] : pieces) {
            if (thickness > 0) {
                meet(line.front(), line[1], thickness);
                meet(line.back(), line[line.size() - 2], thickness);
            }
        }
        pieces.insert(pieces.end(), corners.begin(), corners.end());
    }
}

} // namespace

std::vector<std::vector<WallPiece>> wallPieces(const Scenario& scenario) {
    std::map<int, Members> levels;
    for (const Element& element : scenario.elements) {
        if (element.is<Wall>() || element.isOpen()) {
            levels[element.level].push_back(&element);
        }
    }
    std::vector<std::vector<WallPiece>> all(scenario.elements.size());
    for (const auto& [number, level] : levels) {
        const Openings openings(level);
        std::vector<std::vector<WallPiece>> walls;
        walls.reserve(level.size());
        for (const Element* element : level) {
            walls.push_back(element->is<Wall>() ? piecesOf(*element, openings)
                                                : std::vector<WallPiece>{});
        }
        fillCorners(walls);
        for (std::size_t i = 0; i < level.size(); ++i) {
            all[static_cast<std::size_t>(level[i] - scenario.elements.data())] =
                std::move(walls[i]);
        }
    }
    return all;
}

} // namespace muster
