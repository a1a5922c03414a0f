#include "core/deck/walkways.h"

#include "core/geometry/frontier.h"
#include "core/geometry/polygon.h"

namespace muster::deck {

namespace {

constexpr float nowhere = std::numeric_limits<float>::quiet_NaN();
constexpr double clearance = 0.27;
/// How far from a free cell one may still stand.
constexpr double leeway = 0.45;

} // namespace

template <class Visit>
void Walkways::forCellsIn(const Points& outline, double margin, const Visit& visit) const {
    for (const CellSpan& span : enclosedCells({translated(outline, Vec2{} - corner_)}, cellWidth)) {
        for (int column = std::max(span.first, 0);
             column <= std::min(span.last, columns_ - 1) && span.row >= 0 && span.row < rows_;
             ++column) {
            visit(shifted(0, column, span.row));
        }
    }
    for (const Segment& edge : margin > 0 ? polygonEdges(outline) : std::vector<Segment>{}) {
        const Box box = Box::around({edge.a, edge.b}).grown(margin);
        const auto low = std::div(static_cast<int>(cellAt(box.min)), columns_);
        const auto high = std::div(static_cast<int>(cellAt(box.max)), columns_);
        for (int row = low.quot; row <= high.quot; ++row) {
            for (int column = low.rem; column <= high.rem; ++column) {
                if (edge.distanceTo(placeOf(shifted(0, column, row)).flat()) < margin) {
                    visit(shifted(0, column, row));
                }
            }
        }
    }
}

Walkways::Walkways(const Layout& layout) {
    const Box bounds = layout.deckBounds().grown(2 * cellWidth);
    corner_ = bounds.min;
    columns_ = static_cast<int>(bounds.size().x / cellWidth) + 1;
    rows_ = static_cast<int>(bounds.size().y / cellWidth) + 1;
    heights_.assign(static_cast<std::size_t>(columns_) * rows_, nowhere);
    for (const Prism& each : layout.decks) {
        forCellsIn(each.outline, 0, [&](Cell cell) {
            heights_[cell] = std::fmax(heights_[cell], static_cast<float>(each.top));
        });
    }
    const std::vector<float> bare = heights_;
    for (Cell cell = 0; cell < bare.size(); ++cell) {
        for (int beside = 0; beside < 9 && isFree(cell); ++beside) {
            heights_[cell] = bare[shifted(cell, beside % 3 - 1, beside / 3 - 1)] == bare[cell]
                                 ? bare[cell]
                                 : nowhere;
        }
    }
    std::vector<Prism> solids = layout.solids;
    for (const Machine& machine : layout.machines) {
        std::ranges::move(Layout::solidsOf(machine), std::back_inserter(solids));
    }
    for (const Prism& solid : solids) {
        forCellsIn(solid.outline, clearance, [this](Cell cell) { heights_[cell] = nowhere; });
    }
    for (const Climb& climb : layout.ladders) {
        const auto endAt = [this](Vec3 end) {
            return cellNear(end.flat(), 2 * leeway,
                            [end](Vec3 place) { return std::abs(place.z - end.z) < 0.01; });
        };
        if (const auto low = endAt(climb.low), high = endAt(climb.high);
            low && high && climb.high.z > climb.low.z) {
            ladders_.push_back({*low, *high, climb});
        }
    }
    findIslands();
}

void Walkways::findIslands() {
    islands_.assign(cellCount(), 0);
    std::vector<Cell> open;
    for (Cell first = 0; first < cellCount(); ++first) {
        const auto join = [&](Cell cell, double /*cost*/) {
            if (islands_[cell] == 0) {
                islands_[cell] = first;
                open.push_back(cell);
            }
        };
        if (isFree(first)) {
            join(first, 0);
        }
        while (!open.empty()) {
            const Cell cell = open.back();
            open.pop_back();
            forEachLink(cell, {}, join);
        }
    }
}

Vec3 Walkways::placeOf(Cell cell) const {
    const auto [row, column] = std::div(static_cast<int>(cell), columns_);
    return raised(corner_ + Vec2{column + 0.5, row + 0.5} * cellWidth, heights_[cell]);
}

Walkways::Cell Walkways::cellAt(Vec2 place) const {
    const Vec2 cells = (place - corner_) / cellWidth;
    return shifted(0, static_cast<int>(std::clamp(cells.x, 0.0, columns_ - 1.0)),
                   static_cast<int>(std::clamp(cells.y, 0.0, rows_ - 1.0)));
}

std::optional<Walkways::Cell> Walkways::cellNear(Vec2 place, double reach,
                                                 const std::function<bool(Vec3)>& suits) const {
    std::optional<Cell> nearest;
    forCellsIn(Box{place, place}.grown(reach).corners(), 0, [&](Cell cell) {
        const double apart = distance(place, placeOf(cell).flat());
        if (isFree(cell) && apart < reach && (!suits || suits(placeOf(cell)))) {
            nearest = cell;
            reach = apart;
        }
    });
    return nearest;
}

Walkways::Costs Walkways::costsAmong(std::span<const Hazard> hazards) const {
    Costs costs;
    for (const Hazard& hazard : hazards) {
        if (hazard.isLive && hazard.level == 0) {
            costs.resize(cellCount(), 1);
            forCellsIn(hazard.outline, 2 * cellWidth,
                       [&costs](Cell cell) { costs[cell] = dangerCost; });
        }
    }
    return costs;
}

/// Over open ground, in steps along and across the cells.
double Walkways::leastBetween(Cell a, Cell b) const {
    const Vec2 apart = (placeOf(a) - placeOf(b)).flat();
    const auto [less, more] = std::minmax({std::abs(apart.x), std::abs(apart.y)});
    return more + (std::numbers::sqrt2 - 1) * less;
}

std::optional<Walkways::Way> Walkways::wayBetween(Cell from, Cell to, const Costs& costs) const {
    std::vector<double> spent(cellCount(), Box::far);
    std::vector<Cell> cameFrom(cellCount());
    using Lead = std::tuple<double, Cell, double>;
    Frontier<Lead> open;
    open.push({0, from, spent[from] = 0});
    const std::optional<Lead> goal = open.search([&](const Lead& least) {
        const Cell cell = std::get<Cell>(least);
        const double soFar = std::get<2>(least);
        if (cell != to && soFar == spent[cell]) {
            forEachLink(cell, costs, [&](Cell next, double cost) {
                if (soFar + cost < spent[next] - 1e-9) {
                    cameFrom[next] = cell;
                    spent[next] = soFar + cost;
                    open.push({spent[next] + leastBetween(next, to), next, spent[next]});
                }
            });
        }
        return cell == to;
    });
    if (!goal) {
        return std::nullopt;
    }
    Way way{{to}, spent[to]};
    while (way.cells.back() != from) {
        way.cells.push_back(cameFrom[way.cells.back()]);
    }
    std::ranges::reverse(way.cells);
    return way;
}

bool Walkways::isStraight(Cell from, Cell to, const Costs& costs) const {
    const Segment line{placeOf(from).flat(), placeOf(to).flat()};
    const int samples = static_cast<int>(3 * line.length() / cellWidth) + 1;
    for (int sample = 1; sample <= samples; ++sample) {
        const Cell cell = cellAt(line.at(1.0 * sample / samples));
        if (heights_[cell] != heights_[from] || (!costs.empty() && costs[cell] != costs[from])) {
            return false;
        }
    }
    return true;
}

std::optional<std::pair<Walkways::Cell, Walkways::Cell>> Walkways::endsOf(Vec3 from,
                                                                          Vec3 to) const {
    const auto cellOf = [this](Vec3 end, double reach) {
        return cellNear(end.flat(), reach,
                        [end](Vec3 place) { return std::abs(place.z - end.z) < 0.01; });
    };
    const std::optional<Cell> first = cellOf(from, 2 * leeway), last = cellOf(to, leeway);
    return first && last && islands_[*first] == islands_[*last]
               ? std::optional(std::pair(*first, *last))
               : std::nullopt;
}

std::vector<Vec3> Walkways::pathBetween(Vec3 from, Vec3 to, const Costs& costs) const {
    const auto joined = endsOf(from, to);
    const std::optional<Way> way =
        joined ? wayBetween(joined->first, joined->second, costs) : std::nullopt;
    if (!way) {
        return {};
    }
    std::vector<Vec3> path;
    const std::vector<Cell>& cells = way->cells;
    for (std::size_t at = 0; at + 1 < cells.size();) {
        std::size_t next = at + 1;
        const auto ladder = std::ranges::find_if(ladders_, [&](const Rungs& each) {
            return std::minmax(each.low, each.high) == std::minmax(cells[at], cells[next]);
        });
        if (ladder != ladders_.end()) {
            // One climbs a forearm's length clear of the rungs.
            const Vec3 clear =
                raised(unit((ladder->climb.low - ladder->climb.high).flat()), 0) * 0.35;
            const std::array ends{
                raised(ladder->climb.edge.flat(), placeOf(ladder->low).z) + clear * 1.6,
                raised(ladder->climb.edge.flat(), placeOf(ladder->high).z) + clear};
            const bool isUp = cells[at] == ladder->low;
            path.insert(path.end(), {ends[isUp ? 0 : 1], ends[isUp ? 1 : 0]});
        }
        while (ladder == ladders_.end() && next + 1 < cells.size() &&
               isStraight(cells[at], cells[next + 1], costs)) {
            ++next;
        }
        path.push_back(placeOf(cells[at = next]));
    }
    if (!path.empty()) {
        path.pop_back();
    }
    path.push_back(raised(to.flat(), placeOf(joined->second).z));
    return path;
}

} // namespace muster::deck
