#include "editor/kinds/vehicle_mark.h"

namespace muster {

VehicleMark VehicleMark::of(const Vehicle& vehicle, Vec2 position, const QColor& colour) {
    return of(vehicle,
              {.position = position,
               .velocity = {},
               .angle = vehicle.heading * radiansPerDegree,
               .acceleration = {},
               .trailerAngle = vehicle.trailerAngle * radiansPerDegree},
              {}, colour);
}

VehicleMark VehicleMark::of(const Vehicle& vehicle, const VehicleSample& motion,
                            std::span<const double> travels, const QColor& colour) {
    VehicleMark mark{vehicle.vehicleClass,
                     VehicleSpec::of(vehicle),
                     motion.pose(),
                     colour,
                     motion.steer,
                     motion.brakes,
                     {travels.begin(), travels.end()},
                     motion.roll,
                     motion.rider};
    if (const std::optional<VehicleSpec> trailer = VehicleSpec::trailerOf(vehicle)) {
        const std::span towed = travels.subspan(travels.empty() ? 0 : ShellShape(mark.spec).size());
        mark.travels.resize(travels.size() - towed.size());
        mark.trailers.push_back({vehicle.vehicleClass,
                                 *trailer,
                                 mark.spec.poseOf(*trailer, mark.pose, motion.trailerForward()),
                                 colour,
                                 0,
                                 motion.brakes,
                                 {towed.begin(), towed.end()},
                                 motion.roll});
    }
    return mark;
}

void VehicleMark::shift(Vec2 offset) {
    pose.position = pose.position + offset;
    if (rider) {
        rider = raised(rider->flat() + offset, rider->z);
    }
    for (VehicleMark& trailer : trailers) {
        trailer.shift(offset);
    }
}

std::vector<OrientedBox> VehicleMark::outlines() const {
    constexpr Vec2 halfOfRider{0.9, 0.9};
    std::vector all{outline()};
    std::ranges::transform(trailers, std::back_inserter(all), &VehicleMark::outline);
    if (rider) {
        all.push_back({rider->flat(), {1, 0}, halfOfRider});
    }
    return all;
}

Box VehicleMark::bounds() const {
    Box box;
    for (const OrientedBox& each : outlines()) {
        box.include(each.bounds());
    }
    return box;
}

bool VehicleMark::contains(Vec2 point, double margin) const {
    return std::ranges::any_of(
        outlines(), [&](const OrientedBox& each) { return each.grown(margin).contains(point); });
}

Points VehicleMark::hubs() const {
    constexpr double axleSpacing = 1.31;
    const std::array<Vec2, 4> wheels = spec.wheels();
    if (!spec.isTrailer) {
        return {wheels.begin(), wheels.end()};
    }
    Points all;
    for (const double shift : {-axleSpacing, 0.0, axleSpacing}) {
        all.insert(all.end(), {wheels[2] + Vec2{shift, 0}, wheels[3] + Vec2{shift, 0}});
    }
    return all;
}

Vec2 VehicleMark::dented(const ShellShape& shape, Vec2 point) const {
    if (shape.cell.contains(point)) {
        return point;
    }
    const std::size_t edge = shape.edgeOver(point);
    const std::size_t next = shape.after(edge);
    const Vec2 anchor{std::clamp(point.x, shape.cell.min.x, shape.cell.max.x),
                      std::clamp(point.y, shape.cell.min.y, shape.cell.max.y)};
    const double before = std::abs(cross(unit(shape.tracks[edge]), point - shape.rest[edge]));
    const double after = std::abs(cross(unit(shape.tracks[next]), point - shape.rest[next]));
    return lerp(point, anchor,
                std::lerp(travels[edge], travels[next], before / std::max(before + after, 1e-9)));
}

} // namespace muster
