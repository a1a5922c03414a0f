#include "core/roads/road_surface.h"

namespace muster {
namespace {

/// A band with half circles for ends, which stay within the line's length.
Points islandAlong(const Polyline& centre, double halfWidth) {
    constexpr int edgesPerEnd = 8;
    const double inset = std::min(halfWidth, 0.45 * centre.length());
    Polyline middle = centre.slice(inset, centre.length() - inset);
    Points outline;
    for (int end = 0; end < 2; ++end) {
        std::ranges::copy(middle.shiftedLeft(-halfWidth).points(), std::back_inserter(outline));
        for (int i = 1; i < edgesPerEnd; ++i) {
            const Vec2 round = unitAt(-90 + 180.0 * i / edgesPerEnd);
            outline.push_back(middle.points().back() +
                              turned({round.x * inset, round.y * halfWidth},
                                     middle.directionAt(middle.length())));
        }
        middle = middle.reversed();
    }
    return outline;
}

Points outlineOf(const Junction& junction, const RoadNetwork& network, bool withFootways) {
    const auto aside = [&](const Junction::Arm& arm) {
        const Road& road = network.links[arm.outwards.link].road;
        return leftOf(arm.mouth.forward) *
               (road.carriageway() / 2 + (withFootways ? road.footway : 0));
    };
    Points outline;
    for (std::size_t i = 0; i < junction.arms.size(); ++i) {
        const Junction::Arm& arm = junction.arms[i];
        const Junction::Arm& next = junction.arms[(i + 1) % junction.arms.size()];
        const Polyline kerb = bendBetween({arm.mouth.position + aside(arm), arm.mouth.forward * -1},
                                          {next.mouth.position - aside(next), next.mouth.forward});
        std::ranges::copy(kerb.points(), std::back_inserter(outline));
    }
    return outline;
}

} // namespace

Points bandAlong(const Polyline& centre, double halfWidth) {
    Points outline = centre.shiftedLeft(-halfWidth).points();
    std::ranges::copy(centre.shiftedLeft(halfWidth).reversed().points(),
                      std::back_inserter(outline));
    return outline;
}

Points carriagewayOf(const Junction& junction, const RoadNetwork& network) {
    return outlineOf(junction, network, false);
}

double dividerOffset(const RoadNetwork& network, const Link& link) {
    return network.kerbSide * (link.road.lanesBackward - link.road.lanesForward) *
           link.road.laneWidth / 2;
}

RoadSurface RoadSurface::of(const RoadNetwork& network) {
    RoadSurface surface;
    for (const Link& link : network.links) {
        surface.paved.push_back(
            bandAlong(link.centre, link.road.carriageway() / 2 + link.road.footway));
        surface.carriageways.push_back(bandAlong(link.centre, link.road.carriageway() / 2));
        if (link.road.median > 0 && link.road.lanesBackward > 0 && !link.road.isSingleTrack()) {
            surface.medians.push_back(islandAlong(
                link.centre.shiftedLeft(dividerOffset(network, link)), link.road.median / 2));
        }
    }
    for (const Junction& junction : network.junctions) {
        surface.paved.push_back(outlineOf(junction, network, true));
        surface.carriageways.push_back(carriagewayOf(junction, network));
    }
    return surface;
}

} // namespace muster
