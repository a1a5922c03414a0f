#include "core/analysis/maps/heat_map.h"

namespace muster {
namespace {

std::size_t indexIn(const HeatMap::Layer& layer, Vec2 place) {
    const Vec2 cells = (place - layer.area.min) * (layer.columns / layer.area.size().x);
    return std::min(static_cast<std::size_t>(cells.y) * static_cast<std::size_t>(layer.columns) +
                        static_cast<std::size_t>(cells.x),
                    layer.values.size() - 1);
}

} // namespace

HeatMap HeatMap::of(double cell, const std::function<void(const Visit&)>& forEach) {
    constexpr double mostCells = 6e6;
    HeatMap map;
    forEach([&](int level, Vec2 place, float /*value*/) {
        map.layers[level].area.include(Box{place, place}.grown(cell / 2));
    });
    double area = 0;
    for (const auto& [level, layer] : map.layers) {
        area += layer.area.size().x * layer.area.size().y;
    }
    const double side = cell * std::max(1.0, std::ceil(std::sqrt(area / mostCells) / cell));
    for (auto& [level, layer] : map.layers) {
        const Vec2 cells{std::ceil(layer.area.size().x / side - 1e-3),
                         std::ceil(layer.area.size().y / side - 1e-3)};
        layer.area.max = layer.area.min + cells * side;
        layer.columns = static_cast<int>(cells.x);
        layer.values.assign(static_cast<std::size_t>(cells.x * cells.y), NAN);
    }
    forEach([&](int level, Vec2 place, float value) {
        Layer& layer = map.layers[level];
        float& kept = layer.values[indexIn(layer, place)];
        kept = std::fmax(kept, value);
        map.top = std::isfinite(value) ? std::max(map.top, value) : map.top;
    });
    return map;
}

float HeatMap::at(Vec2 place, int level) const {
    const auto found = layers.find(level);
    return found != layers.end() && found->second.area.grown(-1e-6).contains(place)
               ? found->second.values[indexIn(found->second, place)]
               : NAN;
}

} // namespace muster
