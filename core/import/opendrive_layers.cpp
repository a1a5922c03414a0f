#include "core/import/opendrive_layers.h"

#include "core/geometry/box_grid.h"

namespace muster::opendrive {

void findLayers(std::vector<SurveyedRoad>& roads, const Map& map, const Task& task) {
    using Station = SurveyedRoad::Station;
    constexpr double headroom = 3, abutment = 15;
    constexpr int topLayer = 5;
    constexpr std::size_t mostNeighbours = 30'000'000;
    std::vector<std::pair<Station*, const RoadRecord*>> stations;
    for (SurveyedRoad& road : roads) {
        for (Station& station : road.stations) {
            stations.emplace_back(&station, road.record);
        }
    }
    std::ranges::stable_sort(stations, {}, [](const auto& each) { return each.first->height; });
    if (stations.empty() ||
        stations.back().first->height - stations.front().first->height <= headroom) {
        return;
    }
    const auto reachOf = [](const Station& station) { return station.carriageway.width() / 2 + 1; };
    std::vector<Box> boxes;
    std::ranges::transform(stations, std::back_inserter(boxes), [&](const auto& each) {
        return Box{each.first->place, each.first->place}.grown(reachOf(*each.first));
    });
    const BoxGrid grid(std::move(boxes), 2 * abutment);
    std::size_t neighbours = 0;
    for (std::size_t index = 0; index < stations.size(); ++index) {
        task.throwIfCancelled();
        const Station& upper = *stations[index].first;
        const auto around = [&](double margin) {
            std::vector<std::uint32_t> found = grid.overlapping(grid[index].grown(margin));
            if ((neighbours += found.size()) > mostNeighbours) {
                map.fail(stations[index].second->line,
                         Text::tr("too many roads lie over each other"));
            }
            return found;
        };
        int layer = 0;
        for (const std::uint32_t other : around(0)) {
            if (const Station& lower = *stations[other].first;
                upper.height - lower.height > headroom &&
                distance(upper.place, lower.place) < reachOf(upper) + reachOf(lower)) {
                layer = std::max(layer, std::min(topLayer, lower.layer + 1));
            }
        }
        // The bridge goes on for a little, also into other roads, so that it ends in the clear.
        for (const std::uint32_t other :
             layer > 0 ? around(abutment) : std::vector<std::uint32_t>{}) {
            if (Station& near = *stations[other].first;
                std::abs(near.height - upper.height) < headroom / 2) {
                near.layer = std::max(near.layer, layer);
            }
        }
    }
}

} // namespace muster::opendrive
