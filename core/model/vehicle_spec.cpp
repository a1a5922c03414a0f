#include "core/model/vehicle_spec.h"
#include "core/model/kinds/rest_position.h"

namespace muster {
namespace {

constexpr std::array<Stiffness, 3> carBody{{{60e3, 780e3}, {30e3, 790e3}, {72e3, 610e3}}};
constexpr std::array<Stiffness, 3> vanBody{{{67e3, 870e3}, {30e3, 790e3}, {53e3, 760e3}}};
constexpr std::array<Stiffness, 3> heavyBody{{{200e3, 2600e3}, {60e3, 1600e3}, {200e3, 2600e3}}};
constexpr std::array<Stiffness, 3> bicycleFrame{{{2e3, 40e3}, {500, 20e3}, {2e3, 40e3}}};
constexpr std::array<Stiffness, 3> motorcycleFrame{{{30e3, 700e3}, {10e3, 300e3}, {20e3, 400e3}}};

/// In the order of `VehicleClass`. docs/models/vehicles.md gives the sources.
constexpr std::array<VehicleSpec, Vehicle::classes.size()> classSpecs{{
    {1565, 2918, 4.72, 1.78, 2.72, 2.1, 1.17, 0.55, 100e3, 7e3, carBody, 1.44, 0.74, 1.4952, 0.9,
     0.75, 0.9},
    {2355, 4831, 4.87, 1.89, 2.87, 2.25, 1.35, 0.7, 160e3, 11e3, vanBody, 1.74, 1, 1.5876, 0.9,
     0.75, 0.7},
    {1479, 2473, 4.57, 1.84, 2.47, 2.05, 1.15, 0.7, 70e3, 5.5e3, vanBody, 1.98, 1.05, 1.5456, 0.85,
     0.55, 1.2},
    {7085, 29395, 7.1, 2.4, 4.5, 3.4, 2.3, 1.25, 160e3, 20e3, heavyBody, 3.3, 2.6, 2.016, 0.75, 0.2,
     5.3},
    {13000, 115100, 12, 2.5, 7.18, 6.6, 4.3, 1.1, 220e3, 26e3, heavyBody, 3, 3, 2.1, 0.8, 0.2, 0.6},
    {94, 14, 1.6, 0.65, 1.02, 0.9, 0.6, 1.05, 450, 170, bicycleFrame, 1.7, 1.05, 0, 1, 0, 0, 0.5,
     80},
    {300, 70, 2.2, 0.9, 1.45, 1.1, 0.74, 0.68, 50e3, 1.8e3, motorcycleFrame, 1.6, 1.1, 0, 1, 0, 0,
     0.5, 80},
    {7500, 19000, 5.9, 2.55, 3.6, 2.5, 1.1, 1, 340e3, 80e3, heavyBody, 3.7, 3.7, 2.04, 0.7, 0.2,
     3.7},
}};

/// A laden semitrailer of the largest size that Directive 96/53/EC allows.
namespace semitrailer {
constexpr double mass = 36'000, length = 16.5, height = 4, cgHeight = 2;
constexpr double hitchOffset = 0.5, frontOverhang = 1.6;
/// Of the length behind the kingpin.
constexpr double wheelbaseShare = 7.7 / 12;
/// Of the trailer's mass.
constexpr double shareOnHitch = 0.35;
} // namespace semitrailer

double tractorMassOf(const Vehicle& vehicle) {
    const double usual = classSpecs.at(static_cast<std::size_t>(VehicleClass::Semitrailer)).mass;
    return vehicle.tractorMass.value_or(std::min(usual, 0.6 * massOf(vehicle)));
}

/// The figures of a semitrailer that are its tractor's own.
Vehicle tractorOf(const Vehicle& vehicle, const VehicleSpec& usual) {
    Vehicle tractor{.vehicleClass = vehicle.vehicleClass,
                    .mass = tractorMassOf(vehicle),
                    .yawInertia = vehicle.yawInertia,
                    .width = vehicle.width,
                    .wheelbase = vehicle.wheelbase.value_or(usual.wheelbase),
                    .cgToFront = vehicle.cgToFront,
                    .cgToFrontAxle = vehicle.cgToFrontAxle,
                    .stiffness = vehicle.stiffness,
                    .frontHeight = vehicle.frontHeight,
                    .track = vehicle.track,
                    .tippingShare = vehicle.tippingShare,
                    .slidingFriction = vehicle.slidingFriction};
    tractor.length = usual.length + *tractor.wheelbase - usual.wheelbase;
    return tractor;
}

VehicleSpec overridden(const VehicleSpec& usual, const Vehicle& vehicle) {
    VehicleSpec spec = usual;
    if (usual.isTwoWheeler()) {
        // Of a bicycle's mass, it is the rider's that differs.
        const double machine = usual.mass - usual.riderMass;
        spec.riderMass =
            vehicle.riderMass.value_or(vehicle.mass && machine < usual.riderMass
                                           ? std::max(*vehicle.mass - machine, *vehicle.mass / 2)
                                           : usual.riderMass);
    }
    spec.mass = vehicle.mass.value_or(usual.mass + spec.riderMass - usual.riderMass);
    spec.length = vehicle.length.value_or(usual.length);
    spec.width = vehicle.width.value_or(usual.width);
    spec.wheelbase = vehicle.wheelbase.value_or(usual.wheelbase * (spec.length / usual.length));
    spec.cgToFront = vehicle.cgToFront.value_or(usual.cgToFront * (spec.length / usual.length));
    spec.cgToFrontAxle =
        vehicle.cgToFrontAxle.value_or(usual.cgToFrontAxle * (spec.wheelbase / usual.wheelbase));
    const double spread =
        squaredLength({spec.length, spec.width}) / squaredLength({usual.length, usual.width});
    spec.yawInertia =
        vehicle.yawInertia.value_or(usual.yawInertia * spread * (spec.mass / usual.mass));
    for (std::size_t face = 0; face < spec.stiffness.size(); ++face) {
        if (const std::vector<double>& row = vehicle.stiffness.at(face); !row.empty()) {
            spec.stiffness.at(face) = {row[0], row[1]};
        }
    }
    spec.height = vehicle.height.value_or(usual.height);
    spec.frontHeight = vehicle.frontHeight.value_or(std::min(usual.frontHeight, spec.height));
    spec.cgHeight = vehicle.cgHeight.value_or(usual.cgHeight * (spec.height / usual.height));
    spec.track =
        usual.isTwoWheeler() ? 0 : vehicle.track.value_or(usual.track * (spec.width / usual.width));
    spec.tippingShare = vehicle.tippingShare.value_or(usual.tippingShare);
    spec.slidingFriction = vehicle.slidingFriction.value_or(usual.slidingFriction);
    spec.frontSpace *= spec.length / usual.length;
    spec.rearSpace *= spec.length / usual.length;
    return spec;
}

} // namespace

VehicleSpec VehicleSpec::of(const Vehicle& vehicle) {
    const VehicleSpec& usual = classSpecs.at(static_cast<std::size_t>(vehicle.vehicleClass));
    if (vehicle.vehicleClass != VehicleClass::Semitrailer) {
        return overridden(usual, vehicle);
    }
    VehicleSpec spec = overridden(usual, tractorOf(vehicle, usual));
    spec.hitch = vehicle.hitchOffset.value_or(semitrailer::hitchOffset) - spec.cgToRearAxle();
    spec.hitchLoad = semitrailer::shareOnHitch * (massOf(vehicle) - spec.mass);
    return spec;
}

std::optional<VehicleSpec> VehicleSpec::trailerOf(const Vehicle& vehicle) {
    if (vehicle.vehicleClass != VehicleClass::Semitrailer) {
        return std::nullopt;
    }
    const VehicleSpec tractor = of(vehicle);
    const double behindKingpin =
        vehicle.length.value_or(semitrailer::length) - tractor.cgToFront + *tractor.hitch;
    VehicleSpec spec = tractor;
    spec.isTrailer = true;
    spec.mass = massOf(vehicle) - tractor.mass;
    spec.length = behindKingpin + semitrailer::frontOverhang;
    spec.yawInertia = spec.mass * squaredLength({spec.length, spec.width}) / 12;
    spec.wheelbase = vehicle.trailerWheelbase.value_or(semitrailer::wheelbaseShare * behindKingpin);
    spec.cgToFrontAxle = (1 - semitrailer::shareOnHitch) * spec.wheelbase;
    spec.cgToFront = spec.cgToFrontAxle + semitrailer::frontOverhang;
    spec.hitch = spec.cgToFrontAxle;
    spec.hitchLoad = spec.power = spec.pull = 0;
    spec.frontHeight = spec.height = vehicle.height.value_or(semitrailer::height);
    // An empty trailer has its weight in its chassis.
    const double laden = std::min(1.0, spec.mass / (semitrailer::mass - tractor.mass));
    spec.cgHeight = vehicle.cgHeight.value_or(
        std::min(spec.height / 2, std::lerp(1.0, semitrailer::cgHeight, laden)));
    return spec;
}

Box VehicleSpec::cabin() const {
    constexpr double door = 0.12;
    return isTwoWheeler() || isTrailer ? Box{}
                                       : Box{{rearSpace - cgToRear(), door - width / 2},
                                             {cgToFront - frontSpace, width / 2 - door}};
}

double massOf(const Vehicle& vehicle) {
    return vehicle.vehicleClass == VehicleClass::Semitrailer
               ? vehicle.mass.value_or(semitrailer::mass)
               : VehicleSpec::of(vehicle).mass;
}

double cgHeightOf(const Vehicle& vehicle) {
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const std::optional<VehicleSpec> trailer = VehicleSpec::trailerOf(vehicle);
    return trailer ? std::lerp(spec.cgHeight, trailer->cgHeight, trailer->mass / massOf(vehicle))
                   : spec.cgHeight;
}

double tippingAccelerationOf(const Vehicle& vehicle) {
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    return spec.isTwoWheeler()
               ? Box::far
               : gravity * spec.tippingShare * spec.track / (2 * cgHeightOf(vehicle));
}

std::vector<OrientedBox> outlinesOf(const Vehicle& vehicle, Vec2 position) {
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const Pose pose{position, unitAt(vehicle.heading)};
    std::vector outlines{spec.outlineAt(pose)};
    if (const std::optional<VehicleSpec> trailer = VehicleSpec::trailerOf(vehicle)) {
        outlines.push_back(trailer->outlineAt(
            spec.poseOf(*trailer, pose, unitAt(vehicle.heading + vehicle.trailerAngle))));
    }
    return outlines;
}

std::array<Vec2, 4> VehicleSpec::wheels() const {
    const double halfTrack = track / 2;
    return {{{cgToFrontAxle, halfTrack},
             {cgToFrontAxle, -halfTrack},
             {-cgToRearAxle(), halfTrack},
             {-cgToRearAxle(), -halfTrack}}};
}

Vehicle withBuildFilledIn(Vehicle vehicle) {
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const std::optional<VehicleSpec> trailer = VehicleSpec::trailerOf(vehicle);
    vehicle.mass = massOf(vehicle);
    vehicle.yawInertia = rounded(spec.yawInertia, 0);
    vehicle.length = trailer ? vehicle.length.value_or(semitrailer::length) : spec.length;
    vehicle.width = spec.width;
    vehicle.wheelbase = rounded(spec.wheelbase, 3);
    vehicle.cgToFront = rounded(spec.cgToFront, 3);
    vehicle.cgToFrontAxle = rounded(spec.cgToFrontAxle, 3);
    for (std::size_t face = 0; face < spec.stiffness.size(); ++face) {
        vehicle.stiffness.at(face) = {spec.stiffness.at(face).a, spec.stiffness.at(face).b};
    }
    vehicle.height = trailer.value_or(spec).height;
    vehicle.frontHeight = spec.frontHeight;
    vehicle.cgHeight = rounded(trailer.value_or(spec).cgHeight, 3);
    vehicle.slidingFriction = spec.slidingFriction;
    if (spec.isTwoWheeler()) {
        vehicle.riderMass = spec.riderMass;
    } else {
        vehicle.track = rounded(spec.track, 3);
        vehicle.tippingShare = spec.tippingShare;
    }
    if (trailer) {
        vehicle.tractorMass = spec.mass;
        vehicle.trailerWheelbase = rounded(trailer->wheelbase, 3);
        vehicle.hitchOffset = vehicle.hitchOffset.value_or(semitrailer::hitchOffset);
    }
    return vehicle;
}

OrientedBox Vehicle::footprint(const Points& points) const {
    const std::vector<OrientedBox> outlines = outlinesOf(*this, points.front());
    const OrientedBox& first = outlines.front();
    if (outlines.size() == 1 || trailerAngle != 0) {
        return first;
    }
    return OrientedBox::along(
        {outlines.back().toWorld({-outlines.back().half.x, 0}), first.toWorld({first.half.x, 0})},
        2 * first.half.y);
}

OrientedBox RestPosition::footprint(const Points& points) const {
    return VehicleSpec::of({}).outlineAt({points.front(), unitAt(heading)});
}

} // namespace muster
