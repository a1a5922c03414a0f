#pragma once

#include "core/routing/network.h"

namespace muster::routing {

/// What sets some people's routes apart from others'.
struct Profile {
    enum class Steps : std::uint8_t { Takes, Avoids, Cannot, Disregards };

    bool shunsTraffic = true;
    Steps steps = Steps::Takes;
    /// Zero for those who go wherever an adult does.
    double radius = 0;
    bool shunsBodies = true;
    bool shunsSmoke = true;

    /// They cannot go everywhere that an adult can.
    [[nodiscard]] bool isRestricted() const { return steps == Steps::Cannot || radius > 0; }
    /// With its door open.
    [[nodiscard]] bool fits(const Portal& portal, const NavMesh& mesh, const Site& site) const;

    auto operator<=>(const Profile&) const = default;
};

/// What someone believes of the things that change in a run.
struct Knowledge {
    /// Of `Site::lines`, ascending.
    std::vector<std::uint32_t> shut{};
    /// By area of smoke: how many metres of clear air they would rather walk than one in it.
    std::vector<float> smoke{};

    [[nodiscard]] bool isShut(std::uint32_t line) const {
        return std::ranges::binary_search(shut, line);
    }
    [[nodiscard]] float smokeIn(std::uint32_t smokeArea) const {
        return smokeArea < smoke.size() ? smoke[smokeArea] : 0;
    }
    void setShut(std::uint32_t line, bool isShut);
    void setSmoke(std::uint32_t smokeArea, float cost);

    auto operator<=>(const Knowledge&) const = default;
};

/// The quickest way out from every portal, were there no queues. All who have the same profile,
/// knowledge and exit share one. Costs are times, given in metres of level floor.
class RouteTree {
public:
    struct Key {
        Profile profile{};
        Knowledge knowledge{};
        /// Of `Site::lines`; `none` for any.
        std::uint32_t exit = none;
        /// Bottlenecks, ascending, that it keeps away from.
        std::vector<std::uint32_t> avoided{};

        auto operator<=>(const Key&) const = default;
    };

    RouteTree(std::shared_ptr<const Network> network, const Site& site, Key key);

    [[nodiscard]] const Key& key() const { return key_; }
    [[nodiscard]] const NavMesh& mesh() const { return network_->mesh(); }
    [[nodiscard]] bool isPassable(std::uint32_t portal) const { return isPassable_[portal]; }
    /// Once a node is passed. It is infinite where there is no way on.
    [[nodiscard]] double costAfter(std::uint32_t node) const { return costs_[node]; }
    /// `none` after an exit.
    [[nodiscard]] std::uint32_t nodeAfter(std::uint32_t node) const { return next_[node]; }
    /// Whether the way on from a node is straight back. No route passes such a node by choice.
    [[nodiscard]] bool turnsRound(std::uint32_t node) const {
        return next_[node] != none &&
               mesh().nodes[next_[node]].portal == mesh().portalOf(node).reverse;
    }
    /// From a node to one of the region beyond it.
    [[nodiscard]] double costBetween(std::uint32_t node, std::uint32_t next) const;
    /// From a spot to a node of its region, by the way that `fieldTo` its portal gives.
    [[nodiscard]] double costTo(std::uint32_t node, const DistanceField::Way& way, Vec2 spot) const;
    [[nodiscard]] const DistanceField& fieldTo(std::uint32_t portal) const {
        return routesIn(mesh().portals[portal].from).fieldTo(portal);
    }
    [[nodiscard]] std::shared_ptr<const DistanceField> fieldTo(Vec2 point, double reach) const;
    [[nodiscard]] float weightOf(std::uint32_t areaType) const { return weights_[areaType]; }

    struct Start {
        std::uint32_t node = none;
        /// All the way out.
        double cost = Box::far;
    };
    /// The best node to make for from a spot.
    [[nodiscard]] Start startFrom(Vec2 spot, std::uint32_t cell) const;

private:
    [[nodiscard]] const RegionRoutes& routesIn(std::uint32_t region) const {
        return *routes_[region];
    }
    void grow();

    std::shared_ptr<const Network> network_;
    Key key_;
    /// By area type.
    std::vector<float> weights_;
    /// By region, for those that can be reached.
    std::vector<std::shared_ptr<const RegionRoutes>> routes_;
    /// By portal: the time that a metre on the way to it takes, and the cost of passing it.
    std::vector<float> slowness_, passingCosts_;
    std::vector<bool> isPassable_;
    /// By node.
    std::vector<float> costs_;
    std::vector<std::uint32_t> next_;
};

} // namespace muster::routing
