#include "core/roads/road_surface.h"

#include "core/geometry/polygon.h"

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

/// From one arm round to the next.
Polyline cornerOf(const Junction& junction, std::size_t arm, const RoadNetwork& network,
                  bool withFootways) {
    const auto aside = [&](const Junction::Arm& each) {
        const Road& road = network.links[each.outwards.link].road;
        return leftOf(each.mouth.forward) *
               (road.carriageway() / 2 + (withFootways ? road.footway : 0));
    };
    const Junction::Arm& from = junction.arms[arm];
    const Junction::Arm& next = junction.arms[(arm + 1) % junction.arms.size()];
    return bendBetween({from.mouth.position + aside(from), from.mouth.forward * -1},
                       {next.mouth.position - aside(next), next.mouth.forward});
}

Points outlineOf(const Junction& junction, const RoadNetwork& network, bool withFootways) {
    Points outline;
    for (std::size_t arm = 0; arm < junction.arms.size(); ++arm) {
        std::ranges::copy(cornerOf(junction, arm, network, withFootways).points(),
                          std::back_inserter(outline));
    }
    return outline;
}

std::optional<Points> medianOf(const RoadNetwork& network, const Link& link) {
    if (link.road.median == 0 || link.road.lanesBackward == 0 || link.road.isSingleTrack()) {
        return std::nullopt;
    }
    return islandAlong(link.centre.shiftedLeft(dividerOffset(network, link)), link.road.median / 2);
}

double kerbHeightOf(const Road& road) {
    return road.layer == 0 && road.footway > 0 ? road.kerbHeight : 0;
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

std::vector<Kerb> kerbsOf(const RoadNetwork& network) {
    constexpr double longestPiece = 8, cellWidth = 100, beyond = 0.3;
    const std::vector<Points> carriageways = RoadSurface::of(network).carriageways;
    std::vector<Box> bounds(carriageways.size());
    for (std::size_t index = 0; index < bounds.size(); ++index) {
        const bool isOnGround =
            index >= network.links.size() || network.links[index].road.layer == 0;
        bounds[index] = isOnGround ? Box::around(carriageways[index]) : Box{};
    }
    const BoxGrid grid(std::move(bounds), cellWidth);
    std::vector<Kerb> kerbs;
    const auto add = [&](const Points& line, double height, std::size_t own) {
        for (const Segment& edge : height > 0 ? polylineEdges(line) : std::vector<Segment>()) {
            const double pieces = std::ceil(edge.length() / longestPiece);
            for (int piece = 0; piece < pieces; ++piece) {
                const Segment part{edge.at(piece / pieces), edge.at((piece + 1) / pieces)};
                const Vec2 above = part.at(0.5) - leftOf(part.direction()) * beyond;
                if (std::ranges::none_of(
                        grid.overlapping({above, above}), [&](std::uint32_t other) {
                            return other != own && polygonContains(carriageways[other], above);
                        })) {
                    kerbs.push_back({part, height});
                }
            }
        }
    };
    std::size_t own = 0;
    for (const Link& link : network.links) {
        const double half = link.road.carriageway() / 2;
        add(link.centre.shiftedLeft(-half).points(), kerbHeightOf(link.road), own);
        add(link.centre.shiftedLeft(half).reversed().points(), kerbHeightOf(link.road), own);
        if (const std::optional<Points> median = medianOf(network, link);
            median && link.road.layer == 0) {
            add(Polyline(closedLine(*median)).reversed().points(), link.road.kerbHeight, own);
        }
        ++own;
    }
    for (const Junction& junction : network.junctions) {
        for (std::size_t arm = 0; arm < junction.arms.size(); ++arm) {
            const auto heightAt = [&](std::size_t each) {
                return kerbHeightOf(
                    network.links[junction.arms[each % junction.arms.size()].outwards.link].road);
            };
            add(cornerOf(junction, arm, network, false).points(),
                std::min(heightAt(arm), heightAt(arm + 1)), own);
        }
        ++own;
    }
    return kerbs;
}

RoadSurface RoadSurface::of(const RoadNetwork& network) {
    RoadSurface surface;
    for (const Link& link : network.links) {
        surface.paved.push_back(
            bandAlong(link.centre, link.road.carriageway() / 2 + link.road.footway));
        surface.carriageways.push_back(bandAlong(link.centre, link.road.carriageway() / 2));
        if (std::optional<Points> median = medianOf(network, link)) {
            surface.medians.push_back(std::move(*median));
        }
    }
    for (const Junction& junction : network.junctions) {
        surface.paved.push_back(outlineOf(junction, network, true));
        surface.carriageways.push_back(carriagewayOf(junction, network));
    }
    return surface;
}

} // namespace muster
