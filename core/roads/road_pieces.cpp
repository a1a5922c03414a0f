#include "core/roads/road_pieces.h"

#include "core/roads/road_links.h"

namespace muster {

Polyline baseLineOf(Element road) {
    road.as<Road>()->offset = 0;
    return centreLineOf(road);
}

Element pieceOfRoad(Element road, double from, double to) {
    constexpr double nearest = 0.5, longestArc = 15;
    const Polyline base = baseLineOf(road);
    if (from <= 0 && to >= base.length()) {
        return road;
    }
    const bool isCurved = road.as<Road>()->curved && road.points.size() > 2;
    Points points{from <= 0 ? road.points.front() : rounded(base.at(from), 3)};
    double last = from;
    const auto add = [&](Vec2 point, double along) {
        const double arcs = isCurved ? std::max(2.0, std::ceil((along - last) / longestArc)) : 1;
        for (int arc = 1; arc < arcs; ++arc) {
            points.push_back(rounded(base.at(std::lerp(last, along, arc / arcs)), 3));
        }
        points.push_back(point);
        last = along;
    };
    double along = 0;
    for (const Vec2 point : road.points) {
        along = base.footOf(point, along).along;
        if (along > last + nearest && along < to - nearest) {
            add(point, along);
        }
    }
    add(to >= base.length() ? road.points.back() : rounded(base.at(to), 3), to);
    road.points = std::move(points);
    return road;
}

} // namespace muster
