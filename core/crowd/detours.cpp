#include "core/crowd/detours.h"

#include "core/geometry/frontier.h"
#include "core/model/basics/body.h"

namespace muster {
namespace {

constexpr double detourStride = 0.25;
constexpr int stridesOfForesight = 8;
constexpr int mostStrides = 160;
constexpr double berth = 0.45;
constexpr double reached = 0.5;

bool isBlocked(Vec2 spot, std::span<const OrientedBox> obstacles, double room) {
    return std::ranges::any_of(
        obstacles, [&](const OrientedBox& box) { return box.grown(room).contains(spot); });
}

/// The first spot on the route beyond what blocks it close ahead.
std::optional<Vec2> spotBeyond(Vec2 spot, std::span<const OrientedBox> obstacles,
                               const Detours::RouteField& field) {
    bool wasBlocked = false;
    for (int i = 0; i < (wasBlocked ? mostStrides : stridesOfForesight); ++i) {
        spot = spot + field(spot) * detourStride;
        if (wasBlocked && !isBlocked(spot, obstacles, berth + reached)) {
            return spot;
        }
        wasBlocked = wasBlocked || isBlocked(spot, obstacles, body::wallRadius - 0.01);
    }
    return std::nullopt;
}

} // namespace

bool Detours::isClear(const Segment& way, std::span<const OrientedBox> obstacles,
                      const SegmentGrid& walls) {
    if (std::ranges::any_of(obstacles, [&](const OrientedBox& box) {
            return crosses(way, box.grown(body::wallRadius / 2));
        })) {
        return false;
    }
    const int strides = static_cast<int>(way.length() / body::wallRadius) + 1;
    for (int i = 1; i <= strides; ++i) {
        if (walls.clearanceAt(way.at(static_cast<double>(i) / strides)) < 0.9 * body::wallRadius) {
            return false;
        }
    }
    return true;
}

/// The shortest way from corner to corner of the obstacles, by Dijkstra's method.
Detours::Waypoints Detours::plan(Vec2 position, std::span<const OrientedBox> obstacles,
                                 const SegmentGrid& walls, const RouteField& field) {
    const std::optional<Vec2> goal = spotBeyond(position, obstacles, field);
    if (!goal) {
        return {};
    }
    struct Node {
        Vec2 spot;
        double metres = Box::far;
        std::size_t from = 0;
    };
    std::vector<Node> nodes{{position, 0}, {*goal}};
    for (const OrientedBox& box : obstacles) {
        for (const Vec2 corner : box.grown(berth).corners()) {
            nodes.push_back({corner});
        }
    }
    Frontier<std::pair<double, std::size_t>> front;
    front.push({0, 0});
    const auto reachesGoal = [&](const std::pair<double, std::size_t>& least) {
        const auto [soFar, at] = least;
        for (std::size_t next = 0; next < nodes.size() && at != 1 && soFar == nodes[at].metres;
             ++next) {
            const Segment stretch{nodes[at].spot, nodes[next].spot};
            if (const double metres = soFar + distance(stretch.a, stretch.b);
                metres < nodes[next].metres && isClear(stretch, obstacles, walls)) {
                nodes[next] = {stretch.b, metres, at};
                front.push({metres, next});
            }
        }
        return at == 1;
    };
    if (!front.search(reachesGoal)) {
        return {};
    }
    Waypoints waypoints;
    for (std::size_t at = 1; at != 0; at = nodes[at].from) {
        waypoints.push_back(nodes[at].spot);
    }
    return waypoints;
}

Vec2 Detours::wayFor(std::uint32_t person, Vec2 position, Vec2 route,
                     std::span<const OrientedBox> obstacles, const SegmentGrid& walls,
                     const RouteField& field) {
    const auto known = current_.find(person);
    Waypoints waypoints = known != current_.end() ? std::move(known->second) : Waypoints{};
    while (waypoints.size() > 1 &&
           isClear({position, waypoints[waypoints.size() - 2]}, obstacles, walls)) {
        waypoints.pop_back();
    }
    const bool isDone = waypoints.size() == 1 &&
                        (distance(position, waypoints.front()) < reached ||
                         dot(waypoints.front() - position, field(waypoints.front())) < 0) &&
                        !spotBeyond(position, obstacles, field);
    if (waypoints.empty() || isDone || !isClear({position, waypoints.back()}, obstacles, walls) ||
        distance(position, waypoints.back()) < body::radius) {
        waypoints = plan(position, obstacles, walls, field);
    }
    if (waypoints.empty()) {
        return route;
    }
    const Vec2 way = unit(waypoints.back() - position);
    asked_[person] = std::move(waypoints);
    return way;
}

void Detours::forgetAbsent() {
    current_ = std::exchange(asked_, {});
}

} // namespace muster
