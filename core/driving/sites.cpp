#include "core/driving/sites.h"

#include "core/geometry/clusters.h"

namespace muster {
namespace {

constexpr double strideOnLanes = 2;

/// Some of the ground of a lane or a junction.
struct Patch {
    OrientedBox box;
    Layers layers;
    bool isOfJunction = false;
    std::uint32_t owner = 0;
    /// Of the bumper, along the lane.
    double along = 0;
};

/// The part of a unit's outline that is on the lane. `front` is its front's place along that.
std::optional<OrientedBox> partOnLane(OrientedBox box, double length, double front,
                                      const Polyline& line) {
    const double ahead = std::max(0.0, front - line.length());
    const double behind = std::max(0.0, length - front);
    box = box.moved(box.forward * ((behind - ahead) / 2));
    box.half.x = (length - ahead - behind) / 2;
    return box.half.x > 0 ? std::optional(box) : std::nullopt;
}

void addSweep(const RoadNetwork& network, std::uint32_t lane, const Chassis& chassis,
              std::vector<Patch>& patches) {
    const Polyline& line = network.lanes[lane].line;
    const double lead = chassis.lead(0);
    const int layer = network.roadOf(lane).layer;
    Pose axle{line.at(-chassis.nose), line.directionAt(-chassis.nose)};
    Tow tow(chassis, axle);
    for (int step = 1; step * strideOnLanes < line.length() + chassis.length; ++step) {
        const double bumper = step * strideOnLanes;
        const Pose before = axle;
        for (const double part : {0.5, 0.0}) {
            axle =
                trailed(axle, line.at(bumper - part * strideOnLanes - chassis.nose + lead), lead);
        }
        const auto add = [&](const OrientedBox& outline, double front) {
            if (const auto part = partOnLane(
                    withBerth(outline, cross(before.forward, axle.forward) / strideOnLanes),
                    2 * outline.half.x, front, line)) {
                patches.push_back({*part, {layer, layer}, false, lane, bumper});
            }
        };
        add(chassis.outlineAt(axle), bumper);
        if (const std::optional<OrientedBox> trailer = tow.after(axle)) {
            add(*trailer, bumper - chassis.length + chassis.trailer->length);
        }
    }
}

void addArms(const RoadNetwork& network, std::uint32_t index, std::vector<Patch>& patches) {
    const Junction& junction = network.junctions[index];
    // Long vehicles cut the corners.
    const double overhang = junction.arms.size() > 2 ? 2 : 0;
    for (const Junction::Arm& arm : junction.arms) {
        const double width = network.links[arm.outwards.link].road.carriageway() + 2 * overhang;
        patches.push_back({OrientedBox::along({junction.centre, arm.mouth.position}, width),
                           {junction.lowestLayer, junction.highestLayer},
                           true,
                           index});
    }
}

/// Drivers near a junction's mouth take part in it anyway.
bool isAtItsMouth(const Patch& junction, const Patch& lane, const RoadNetwork& network,
                  double length) {
    constexpr double reach = 10;
    const Lane& own = network.lanes[lane.owner];
    return junction.isOfJunction && !lane.isOfJunction &&
           ((network.junctionAfter(own.leg) == junction.owner &&
             lane.along > own.line.length() - reach) ||
            (network.junctionBefore(own.leg) == junction.owner && lane.along < length + reach));
}

std::vector<BoxGrid::Pair> touchesAmong(const std::vector<Patch>& patches,
                                        const RoadNetwork& network, double length) {
    constexpr double cellWidth = 16;
    std::vector<Box> bounds(patches.size());
    std::ranges::transform(patches, bounds.begin(),
                           [](const Patch& patch) { return patch.box.bounds(); });
    std::vector<BoxGrid::Pair> touches = BoxGrid(std::move(bounds), cellWidth).pairs();
    std::erase_if(touches, [&](const BoxGrid::Pair& pair) {
        const Patch& a = patches[pair.first];
        const Patch& b = patches[pair.second];
        return (a.isOfJunction == b.isOfJunction && a.owner == b.owner) ||
               !a.layers.meets(b.layers) || isAtItsMouth(a, b, network, length) ||
               separation(a.box, b.box) >= 0;
    });
    return touches;
}

} // namespace

Sites Sites::of(const RoadNetwork& network, const Chassis& largest) {
    const Chassis bicycle = Chassis::of({VehicleClass::Bicycle});
    const auto chassisOn = [&](std::uint32_t lane) -> const Chassis& {
        return network.lanes[lane].isCycleLane ? bicycle : largest;
    };
    std::vector<Patch> patches;
    for (std::uint32_t junction = 0; junction < network.junctions.size(); ++junction) {
        addArms(network, junction, patches);
    }
    for (std::uint32_t lane = 0; lane < network.lanes.size(); ++lane) {
        const auto first = static_cast<std::ptrdiff_t>(patches.size());
        addSweep(network, lane, chassisOn(lane), patches);
        if (chassisOn(lane).trailer) {
            // The nose of a bus swings wider than that of a tractor.
            addSweep(network, lane, Chassis::of({VehicleClass::Bus}), patches);
            std::ranges::stable_sort(patches.begin() + first, patches.end(), {}, &Patch::along);
        }
    }
    const std::vector<BoxGrid::Pair> touches = touchesAmong(patches, network, largest.length);
    std::vector<bool> isTouched(patches.size());
    for (const auto& [first, second] : touches) {
        isTouched[first] = isTouched[second] = true;
    }
    Sites sites{
        std::vector<std::vector<Pinch>>(network.lanes.size()), {}, network.junctions.size()};
    std::vector<std::uint32_t> siteOf(patches.size());
    for (std::size_t index = 0; index < patches.size(); ++index) {
        const Patch& patch = patches[index];
        siteOf[index] = patch.owner;
        if (patch.isOfJunction || !isTouched[index]) {
            continue;
        }
        std::vector<Pinch>& pinches = sites.pinches[patch.owner];
        // From where the bumper first touches to where the tail last does.
        const double from = patch.along - strideOnLanes;
        if (pinches.empty() || from > pinches.back().to + largest.length) {
            pinches.push_back({from, from, static_cast<std::uint32_t>(sites.count++)});
        }
        pinches.back().to = std::max(pinches.back().to,
                                     patch.along + strideOnLanes - chassisOn(patch.owner).length);
        siteOf[index] = pinches.back().site;
    }
    Clusters clusters(sites.count);
    for (const auto& [first, second] : touches) {
        clusters.join(siteOf[first], siteOf[second]);
    }
    for (std::uint32_t junction = 0; junction < network.junctions.size(); ++junction) {
        sites.ofJunctions.push_back(clusters.groupOf(junction));
    }
    for (std::vector<Pinch>& pinches : sites.pinches) {
        for (Pinch& pinch : pinches) {
            pinch.site = clusters.groupOf(pinch.site);
        }
    }
    return sites;
}

} // namespace muster
