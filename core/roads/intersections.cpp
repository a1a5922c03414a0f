#include "core/roads/intersections.h"

#include "core/geometry/clusters.h"

namespace muster {

bool Intersections::liesWithinOne(const Link& link) {
    constexpr double roomForAQueue = 16;
    return link.startJunction && link.endJunction &&
           (link.isRoundabout || link.centre.length() < roomForAQueue);
}

Intersections Intersections::of(const RoadNetwork& network) {
    Clusters clusters(network.junctions.size());
    for (const Link& link : network.links) {
        if (liesWithinOne(link)) {
            clusters.join(link.startJunction.value_or(0), link.endJunction.value_or(0));
        }
    }
    Intersections found;
    for (std::uint32_t junction = 0; junction < network.junctions.size(); ++junction) {
        if (const std::uint32_t first = clusters.groupOf(junction); first == junction) {
            found.ofJunctions.push_back(static_cast<std::uint32_t>(found.all.size()));
            found.all.emplace_back();
        } else {
            found.ofJunctions.push_back(found.ofJunctions[first]);
        }
        std::ranges::copy_if(network.junctions[junction].arms,
                             std::back_inserter(found.all[found.ofJunctions.back()].arms),
                             [&](const Junction::Arm& arm) {
                                 return !liesWithinOne(network.links[arm.outwards.link]);
                             });
    }
    return found;
}

} // namespace muster
