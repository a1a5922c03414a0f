#include "core/routing/portals.h"

#include "core/geometry/clusters.h"

namespace muster::routing {
namespace {

class PortalBuilder {
public:
    PortalBuilder(NavMesh& mesh, std::vector<std::uint32_t> tags, const Site& site)
        : mesh_(mesh), site_(site), tags_(std::move(tags)), faces_(mesh.bottlenecks.size()) {
        for (std::uint32_t side = 0; side < tags_.size(); ++side) {
            if (tags_[side] < NavMesh::wall) {
                Face& face = faces_[tags_[side]][directionOf(side)];
                face = std::max(face, {mesh.triangles.segmentOf(side).length(), regionOf(side)});
            }
        }
    }

    void joinLeaves(const Scenario& scenario) {
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<std::uint32_t>> alike;
        for (std::uint32_t index = 0; index < faces_.size(); ++index) {
            if (mesh_.bottlenecks[index].line() != none) {
                alike[std::minmax(faces_[index][0].second, faces_[index][1].second)].push_back(
                    index);
            }
        }
        Clusters doors(faces_.size());
        for (auto& [regions, leaves] : alike) {
            for (std::size_t i = 0; i < leaves.size(); ++i) {
                for (std::size_t j = i + 1; j < leaves.size(); ++j) {
                    Bottleneck& door = mesh_.bottlenecks[leaves[i]];
                    if (auto both =
                            asDoubleDoor(door, mesh_.bottlenecks[leaves[j]], site_, scenario)) {
                        door = std::move(*both);
                        doors.join(leaves[i], leaves[j]);
                        leaves.erase(leaves.begin() + static_cast<std::ptrdiff_t>(j));
                        j = i;
                    }
                }
            }
        }
        for (std::uint32_t& tag : tags_) {
            tag = tag < NavMesh::wall ? doors.groupOf(tag) : tag;
        }
    }

    void build() {
        std::map<Key, std::vector<std::uint32_t>> groups;
        for (std::uint32_t side = 0; side < tags_.size(); ++side) {
            if (tags_[side] >= NavMesh::wall) {
                continue;
            }
            if (const std::optional<std::uint32_t> beyond = regionBeyond(side)) {
                groups[{regionOf(side), tags_[side], directionOf(side), *beyond}].push_back(side);
            }
        }
        std::ranges::replace_if(
            tags_, [](std::uint32_t tag) { return tag != none; }, NavMesh::wall);
        for (auto& [key, sides] : groups) {
            const auto [from, bottleneck, direction, to] = key;
            add({bottleneck, from, to, none, {}, std::move(sides), direction});
        }
        mesh_.portalOfSide = std::move(tags_);
        mesh_.entriesOf.resize(mesh_.regions.size());
        for (Portal& portal : mesh_.portals) {
            if (!portal.isExit()) {
                findReverse(portal);
                std::ranges::copy(portal.nodes(), std::back_inserter(mesh_.entriesOf[portal.to]));
            }
        }
    }

private:
    /// From, the bottleneck, the direction, and to.
    using Key = std::array<std::uint32_t, 4>;
    /// The length of the longest side that faces one way, and its region.
    using Face = std::pair<double, std::uint32_t>;

    [[nodiscard]] std::uint32_t regionOf(std::uint32_t side) const {
        return mesh_.cells[side / 3].region;
    }

    /// 0 if the side's cell lies to the right of its bottleneck.
    [[nodiscard]] std::uint32_t directionOf(std::uint32_t side) const {
        const auto [a, b] = mesh_.triangles.segmentOf(side);
        const Segment& ends = mesh_.bottlenecks[tags_[side]].ends;
        return dot(b - a, ends.b - ends.a) > 0 ? 1 : 0;
    }

    /// The same passage on the other surface.
    [[nodiscard]] std::uint32_t twinOf(std::uint32_t transition) const {
        const auto firstOf = [this](std::uint32_t line) {
            return static_cast<std::uint32_t>(
                std::ranges::lower_bound(mesh_.bottlenecks, line, {}, &Bottleneck::line) -
                mesh_.bottlenecks.begin());
        };
        const std::uint32_t index = mesh_.bottlenecks[transition].line();
        const Line& line = site_.lines[index];
        return firstOf(line.twin) + static_cast<std::uint32_t>(line.passages.size()) - 1 -
               (transition - firstOf(index));
    }

    /// `none` beyond an exit, and nothing at the back of a transition.
    [[nodiscard]] std::optional<std::uint32_t> regionBeyond(std::uint32_t side) const {
        const std::uint32_t line = mesh_.bottlenecks[tags_[side]].line();
        if (line == none || site_.lines[line].role == Line::Role::Door) {
            return regionOf(mesh_.triangles.twinOf(side));
        }
        if (site_.lines[line].isExit()) {
            return none;
        }
        const auto [length, region] = faces_[twinOf(tags_[side])][0];
        return directionOf(side) == 0 && length > 0 ? std::optional(region) : std::nullopt;
    }

    void add(Portal portal) {
        const auto index = static_cast<std::uint32_t>(mesh_.portals.size());
        const Vec2 along =
            mesh_.bottleneckOf(portal).ends.direction() * (portal.direction == 1 ? 1 : -1);
        std::ranges::sort(portal.sides, {}, [&](std::uint32_t side) {
            return dot(mesh_.triangles.segmentOf(side).a, along);
        });
        portal.ends = {mesh_.triangles.segmentOf(portal.sides.front()).a,
                       mesh_.triangles.segmentOf(portal.sides.back()).b};
        for (const std::uint32_t side : portal.sides) {
            tags_[side] = index;
        }
        portal.firstNode = static_cast<std::uint32_t>(mesh_.nodes.size());
        constexpr double narrow = 1.27, berth = 0.3;
        const double inset = berth / portal.ends.length();
        for (const double share : portal.ends.length() < narrow || portal.isExit()
                                      ? std::vector{0.5}
                                      : std::vector{inset, 0.5, 1 - inset}) {
            const Vec2 point = portal.ends.at(share);
            const std::uint32_t side = std::ranges::min(portal.sides, {}, [&](std::uint32_t each) {
                return mesh_.triangles.segmentOf(each).distanceTo(point);
            });
            mesh_.nodes.push_back(
                {mesh_.triangles.segmentOf(side).closestTo(point), index, side / 3});
        }
        portal.endNode = static_cast<std::uint32_t>(mesh_.nodes.size());
        Region& region = mesh_.regions[portal.from];
        if (region.firstPortal == region.endPortal) {
            region.firstPortal = index;
            region.firstNode = portal.firstNode;
        }
        region.endPortal = index + 1;
        region.endNode = portal.endNode;
        mesh_.portals.push_back(std::move(portal));
    }

    void findReverse(Portal& portal) {
        if (!mesh_.changesSurface(portal)) {
            portal.reverse = mesh_.portalOfSide[mesh_.triangles.twinOf(portal.sides.front())];
        }
        for (const std::uint32_t back : mesh_.regions[portal.to].portals()) {
            if (mesh_.changesSurface(portal) &&
                mesh_.portals[back].bottleneck == twinOf(portal.bottleneck)) {
                portal.reverse = back;
            }
        }
        const Portal& reverse = mesh_.portals[portal.reverse];
        const bool isAlike = reverse.nodes().size() == portal.nodes().size();
        for (const std::uint32_t node : portal.nodes()) {
            mesh_.nodes[node].twin = isAlike ? reverse.endNode - 1 - (node - portal.firstNode)
                                             : (reverse.firstNode + reverse.endNode) / 2;
        }
    }

    NavMesh& mesh_;
    const Site& site_;
    std::vector<std::uint32_t> tags_;
    /// By bottleneck, and then by direction.
    std::vector<std::array<Face, 2>> faces_;
};

} // namespace

void addPortals(NavMesh& mesh, std::vector<std::uint32_t> tags, const Site& site,
                const Scenario& scenario) {
    PortalBuilder builder(mesh, std::move(tags), site);
    builder.joinLeaves(scenario);
    builder.build();
}

} // namespace muster::routing
