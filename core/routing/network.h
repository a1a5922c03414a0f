#pragma once

#include "core/routing/distance_field.h"

#include <memory>
#include <mutex>

namespace muster::routing {

/// The ways across one region, to each of its portals.
class RegionRoutes {
public:
    RegionRoutes(const NavMesh& mesh, std::uint32_t region, const Weights& weights);

    [[nodiscard]] const DistanceField& fieldTo(std::uint32_t portal) const {
        return fields_[portal - region_.firstPortal];
    }
    /// Of a way in the field of the node's portal. An exit counts from its nearest point.
    [[nodiscard]] double costTo(std::uint32_t node, const DistanceField::Way& way, Vec2 spot) const;
    /// Between two of its nodes.
    [[nodiscard]] float cost(std::uint32_t from, std::uint32_t to) const {
        return costs_[indexOf(from, to)];
    }

private:
    [[nodiscard]] std::size_t indexOf(std::uint32_t from, std::uint32_t to) const {
        return std::size_t{to - region_.firstNode} * (region_.endNode - region_.firstNode) +
               (from - region_.firstNode);
    }

    const NavMesh& mesh_;
    const Region& region_;
    std::vector<DistanceField> fields_;
    std::vector<float> costs_;
    /// By node: that of the ground before it.
    std::vector<float> weights_;
};

/// A mesh, and the ways across its regions as they are asked for. Threads may share it.
class Network {
public:
    explicit Network(NavMesh mesh) : mesh_(std::move(mesh)), known_(mesh_.regions.size()) {}

    [[nodiscard]] const NavMesh& mesh() const { return mesh_; }
    [[nodiscard]] std::shared_ptr<const RegionRoutes> routesIn(std::uint32_t region,
                                                               const Weights& weights) const;
    /// To a point, from as far as `reach`.
    [[nodiscard]] std::shared_ptr<const DistanceField> fieldTo(Vec2 point, const Weights& weights,
                                                               double reach) const;

private:
    /// By the area types of a region.
    using RegionWeights = std::vector<float>;

    [[nodiscard]] RegionWeights weightsIn(std::uint32_t region, const Weights& weights) const;

    NavMesh mesh_;
    mutable std::mutex mutex_;
    mutable std::vector<std::map<RegionWeights, std::shared_ptr<const RegionRoutes>>> known_;
    mutable std::map<std::tuple<Vec2, double, RegionWeights>, std::shared_ptr<const DistanceField>>
        toPoints_;
};

/// What is kept for a key, or else what `make` gives. A full map forgets what nobody holds.
template <class Map, class Make>
typename Map::mapped_type remembered(Map& map, const typename Map::key_type& key, std::size_t full,
                                     const Make& make) {
    if (const auto found = map.find(key); found != map.end()) {
        return found->second;
    }
    if (map.size() % full == 0) {
        std::erase_if(map, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
    return map[key] = make();
}

} // namespace muster::routing
