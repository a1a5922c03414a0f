#pragma once

#include "core/routing/route.h"

#include <unordered_map>

namespace muster::routing {

/// Spots that are spread over all the ground that people can reach: 2 m apart indoors, and more in
/// the open. Unfamiliar occupants remember which they have seen. Threads may share it.
class Places {
public:
    struct Place {
        /// On the plane of surfaces.
        Vec2 position;
        std::uint32_t surface = 0;
        /// No other is nearer.
        double spacing = 0;
        bool isByAnExit = false;
    };

    struct Sight {
        /// The places in sight and those just beside them, as bits in words of 64. Never one by an
        /// exit, which is known only once it is seen itself.
        std::vector<std::pair<std::uint32_t, std::uint64_t>> seen;
        /// The places in sight within `nearby`, the nearest first.
        std::vector<std::uint32_t> near;
    };
    static constexpr double nearby = 8;

    /// The site must have every door open.
    Places(const Site& site, const NavMesh& mesh, const Task& task);

    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] const Place& operator[](std::uint32_t place) const { return places_[place]; }
    /// The nearest that no wall parts from a spot; `none` if there is none close by.
    [[nodiscard]] std::uint32_t at(Vec2 spot) const;
    /// Those on a spot's surface within reach of it, ascending.
    [[nodiscard]] std::vector<std::uint32_t> around(Vec2 spot, std::uint32_t surface,
                                                    double reach) const;
    /// With every door open.
    [[nodiscard]] const Sight& sightFrom(std::uint32_t place) const;

private:
    template <class Visit>
    void forEachWithin(Vec2 spot, double reach, Visit visit) const;
    void consider(Vec2 spot, const Site& site, const NavMesh& mesh, const SegmentGrid& farWalls,
                  double closest);

    std::vector<Place> places_;
    SegmentGrid walls_, screens_;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> buckets_;
    /// By place: those beside it, with nothing between.
    std::vector<std::vector<std::uint32_t>> neighbours_;
    mutable std::vector<std::once_flag> looked_;
    mutable std::vector<Sight> sights_;
};

/// Finds places in the order of the walk to them. One thread at a time may use it.
class PlaceSearch {
public:
    struct Quest {
        /// Hears of each place with its cost, until it says yes.
        std::function<bool(std::uint32_t place, double cost)> isGoal;
        /// Of a straight stretch, at least a fifth of its length.
        std::function<double(const Segment& stretch)> costOf = &Segment::length;
        std::function<double(const Portal& portal)> costOfPortal = [](const Portal&) {
            return 0.0;
        };
    };

    PlaceSearch(const Places& places, const NavMesh& mesh);

    struct Find {
        std::uint32_t place = none;
        /// A point a few strides along the way there.
        Vec2 firstAim{};
    };
    /// Over the portals and with the weights of the tree.
    Find find(Vec2 spot, std::uint32_t cell, const RouteTree& tree, const Quest& quest);

private:
    struct Entry {
        double cost = 0;
        /// A cell, or else a place.
        std::uint32_t index = 0;
        bool isPlace = false;
        Vec2 spot{}, firstAim{};

        bool operator>(const Entry& other) const {
            return std::tie(other.cost, other.isPlace, other.index) <
                   std::tie(cost, isPlace, index);
        }
    };

    const Places& places_;
    /// By cell.
    std::vector<std::vector<std::uint32_t>> placesIn_;
    std::vector<std::uint64_t> visitedIn_;
    std::uint64_t searches_ = 0;
};

} // namespace muster::routing
