#include "core/navigation/smoke_field.h"

#include "core/geometry/region.h"
#include "core/navigation/sight.h"

namespace muster {
namespace {

constexpr double reflectingDepth = 3;
constexpr double shiningDepth = 8;
/// In any smoke, people find what is this near by touch.
constexpr double groping = 1.8;

/// In steps, because each change means new routes. They start where one sees 30, 10, 3 and 1 m.
float tollOf(double extinction) {
    return extinction >= 3     ? 30.0F
           : extinction >= 1   ? 12.0F
           : extinction >= 0.3 ? 4.0F
           : extinction >= 0.1 ? 1.0F
                               : 0.0F;
}

} // namespace

SmokeField::SmokeField(const Scenario& scenario, const Site& site, const WalkGrid& grid,
                       const Task& task)
    : tiles_(&grid.tiles()), patches_(1) {
    for (const std::uint32_t index : scenario.indicesOf<Smoke>()) {
        add(scenario.elements[index], site, task);
    }
    setTime(0);
    reviseTolls();
}

void SmokeField::add(const Element& zone, const Site& site, const Task& task) {
    patchOf_.resize(tiles_->cellCount());
    zones_.push_back(*zone.as<Smoke>());
    for (const Sheet& sheet : site.sheets) {
        task.throwIfCancelled();
        if (sheet.level == zone.level) {
            cover(enclosedCells(
                      Region::polygon(zone.moved(sheet.offset - site.origin).points).rings(),
                      cellSize),
                  sheet.bounds);
        }
    }
}

void SmokeField::cover(const std::vector<CellSpan>& cells, const Box& within) {
    const CellCoord low = CellCoord::containing(within.min);
    const CellCoord high = CellCoord::containing(within.max);
    std::vector<std::uint16_t> successors(patches_.size());
    for (const CellSpan& span : cells) {
        const int last =
            span.row >= low.y && span.row <= high.y ? std::min(span.last, high.x) : low.x - 1;
        for (int x = std::max(span.first, low.x); x <= last; ++x) {
            const CellIndex cell = tiles_->indexOf({x, span.row});
            if (!TileMap::isPresent(cell) || patchOf_[cell] >= successors.size()) {
                continue;
            }
            std::uint16_t& successor = successors[patchOf_[cell]];
            if (successor == 0) {
                if (patches_.size() > std::numeric_limits<std::uint16_t>::max()) {
                    throw InputError(
                        Text::tr(
                            "The areas of smoke overlap in more than %1 ways, which is the limit.")
                            .arg(patches_.size() - 1));
                }
                successor = static_cast<std::uint16_t>(patches_.size());
                patches_.push_back(Patch(patches_[patchOf_[cell]]));
                patches_.back().zones.push_back(static_cast<std::uint32_t>(zones_.size() - 1));
            }
            patchOf_[cell] = successor;
        }
    }
}

void SmokeField::setTime(double time) {
    std::vector<double> extinctions(zones_.size());
    std::ranges::transform(zones_, extinctions.begin(),
                           [time](const Smoke& zone) { return zone.extinctionAt(time); });
    for (Patch& patch : patches_) {
        patch.extinction = 0;
        for (const std::uint32_t zone : patch.zones) {
            patch.extinction = std::max(patch.extinction, extinctions[zone]);
        }
    }
}

bool SmokeField::reviseTolls() {
    bool changed = false;
    for (Patch& patch : patches_) {
        changed = std::exchange(patch.toll, tollOf(patch.extinction)) != tollOf(patch.extinction) ||
                  changed;
    }
    return changed;
}

bool SmokeField::letsSee(Vec2 from, Vec2 to, bool shines) const {
    if (isEmpty()) {
        return true;
    }
    constexpr double stride = 0.25;
    const double apart = distance(from, to);
    const int strides = static_cast<int>(apart / stride) + 1;
    double depth = 0;
    for (int i = 0; i < strides; ++i) {
        depth += extinctionAt(
                     tiles_->indexOf(CellCoord::containing(lerp(from, to, (i + 0.5) / strides)))) *
                 apart / strides;
    }
    return depth == 0 || apart <= groping ||
           (apart <= farthestSight && depth <= (shines ? shiningDepth : reflectingDepth));
}

double SmokeField::visibilityAt(CellIndex cell) const {
    return std::max(groping, reflectingDepth /
                                 std::max(extinctionAt(cell), reflectingDepth / farthestSight));
}

} // namespace muster
