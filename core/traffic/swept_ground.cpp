#include "core/traffic/swept_ground.h"

#include "core/error.h"
#include "core/geometry/polygon.h"
#include "core/model/build_checks.h"
#include "core/model/kinds/connection.h"
#include "core/model/kinds/grip_patch.h"
#include "core/traffic/traffic_model.h"

namespace muster {

std::vector<PolygonWithHoles> sweptGroundOf(const Vehicle& vehicle,
                                            std::span<const VehicleSample> samples) {
    constexpr double leastTurn = 0.005, longestLeg = 5, fineness = 0.01;
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const std::optional<VehicleSpec> trailer = VehicleSpec::trailerOf(vehicle);
    std::vector<Region> parts;
    // A hull of whole outlines would fill in the inside of a bend, so each half has its own.
    const auto addSweep = [&parts](const VehicleSpec& unit, const Pose& from, const Pose& to) {
        for (const double end : {unit.cgToFront, -unit.cgToRear()}) {
            Points corners;
            for (const Pose& pose : {from, to}) {
                for (const Vec2 corner :
                     Box::around({{-unit.cgToRearAxle(), -unit.width / 2}, {end, unit.width / 2}})
                         .corners()) {
                    corners.push_back(pose.position + turned(corner, pose.forward));
                }
            }
            parts.push_back(Region::polygon(convexHull(std::move(corners))));
        }
    };
    const VehicleSample* last = samples.data();
    for (const VehicleSample& sample : samples) {
        const double turn = std::abs(sample.angle - last->angle) +
                            std::abs(sample.trailerAngle - last->trailerAngle);
        if (turn > leastTurn || distance(sample.position, last->position) > longestLeg ||
            &sample == &samples.back()) {
            addSweep(spec, last->pose(), sample.pose());
            if (trailer) {
                addSweep(*trailer, spec.poseOf(*trailer, last->pose(), last->trailerForward()),
                         spec.poseOf(*trailer, sample.pose(), sample.trailerForward()));
            }
            last = &sample;
        }
    }
    // The halves meet along a line, which rounding would leave as a slit.
    return Region::unionOf(std::move(parts)).grown(fineness / 10).simplified(fineness).polygons();
}

std::vector<PolygonWithHoles> sweptGroundOf(const Scenario& scenario, const Element& vehicle) {
    constexpr double longest = 120;
    const Vehicle& settings = *vehicle.as<Vehicle>();
    if (objectionToBuild(settings)) {
        return {};
    }
    Scenario alone{scenario.settings.essence(), {vehicle}};
    std::ranges::copy_if(
        scenario.elements, std::back_inserter(alone.elements), [](const Element& element) {
            return element.is<Road>() || element.is<Connection>() || element.is<GripPatch>();
        });
    const Vec2 origin = alone.localOrigin();
    std::vector<VehicleSample> samples;
    try {
        TrafficModel traffic(alone.relativeTo(origin));
        const MovingVehicle& moving = traffic.vehicles().front();
        do {
            samples.emplace_back(moving.sampleAt(traffic.time())).shift(origin);
            traffic.step();
        } while (!traffic.isOver() && !moving.isAbsent() &&
                 traffic.time() < std::min(longest, scenario.settings.duration));
    } catch (const InputError&) {
        // The list of problems says why.
        return {};
    }
    return sweptGroundOf(settings, samples);
}

} // namespace muster
