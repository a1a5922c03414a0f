#include "core/routing/network.h"

namespace muster::routing {

RegionRoutes::RegionRoutes(const NavMesh& mesh, std::uint32_t region, const Weights& weights)
    : mesh_(mesh), region_(mesh.regions[region]),
      costs_(std::size_t{region_.nodes().size()} * region_.nodes().size()) {
    for (const std::uint32_t node : region_.nodes()) {
        weights_.push_back(weights(mesh.cells[mesh.nodes[node].cell].areaType));
    }
    fields_.reserve(region_.portals().size());
    for (const std::uint32_t portal : region_.portals()) {
        const DistanceField& field = fields_.emplace_back(mesh, mesh.portals[portal], weights);
        for (const std::uint32_t from : region_.nodes()) {
            const Node& start = mesh.nodes[from];
            const DistanceField::Way way = field.from(start.position, mesh.cells[start.cell]);
            for (const std::uint32_t to : mesh.portals[portal].nodes()) {
                costs_[indexOf(from, to)] = static_cast<float>(costTo(to, way, start.position));
            }
        }
    }
}

double RegionRoutes::costTo(std::uint32_t node, const DistanceField::Way& way, Vec2 spot) const {
    constexpr double turnRoundItsEnd = 1.5;
    const Node& end = mesh_.nodes[node];
    const Portal& portal = mesh_.portals[end.portal];
    const DistanceField& field = fieldTo(end.portal);
    const Vec2 from = field.lastStretchOf(way, spot);
    const bool comesFromBehind = dot(from - end.position, portal.normal()) > 0.01;
    const double fartherAlong =
        portal.isExit() ? 0 : distance(from, end.position) - portal.ends.distanceTo(from);
    return (comesFromBehind ? turnRoundItsEnd : 0) + way.cost +
           fartherAlong * weights_[node - region_.firstNode];
}

Network::RegionWeights Network::weightsIn(std::uint32_t region, const Weights& weights) const {
    RegionWeights own(mesh_.regions[region].areaTypes.size());
    std::ranges::transform(mesh_.regions[region].areaTypes, own.begin(), std::cref(weights));
    return own;
}

std::shared_ptr<const RegionRoutes> Network::routesIn(std::uint32_t region,
                                                      const Weights& weights) const {
    constexpr std::size_t mostKept = 32;
    const RegionWeights key = weightsIn(region, weights);
    const std::scoped_lock lock(mutex_);
    return remembered(known_[region], key, mostKept,
                      [&] { return std::make_shared<const RegionRoutes>(mesh_, region, weights); });
}

std::shared_ptr<const DistanceField> Network::fieldTo(Vec2 point, const Weights& weights,
                                                      double reach) const {
    constexpr std::size_t mostKept = 4000;
    const std::tuple key{point, reach, weightsIn(mesh_.regionAt(point), weights)};
    const std::scoped_lock lock(mutex_);
    return remembered(toPoints_, key, mostKept, [&] {
        return std::make_shared<const DistanceField>(mesh_, point, weights, reach);
    });
}

} // namespace muster::routing
