#include "core/model/vehicle_spec.h"
#include "core/model/kinds/rest_position.h"

namespace muster {
namespace {

constexpr std::array<Stiffness, 3> carBody{{{60e3, 780e3}, {30e3, 790e3}, {72e3, 610e3}}};
constexpr std::array<Stiffness, 3> vanBody{{{67e3, 870e3}, {30e3, 790e3}, {53e3, 760e3}}};
constexpr std::array<Stiffness, 3> heavyBody{{{200e3, 2600e3}, {60e3, 1600e3}, {200e3, 2600e3}}};

/// In the order of `VehicleClass`. docs/vehicle-model.md gives the sources.
constexpr std::array<VehicleSpec, 5> classSpecs{{
    {1565, 2918, 4.72, 1.78, 2.72, 2.1, 1.17, 0.55, 100e3, 7e3, carBody},
    {2355, 4831, 4.87, 1.89, 2.87, 2.25, 1.35, 0.7, 160e3, 11e3, vanBody},
    {1479, 2473, 4.57, 1.84, 2.47, 2.05, 1.15, 0.75, 70e3, 5.5e3, vanBody},
    {7085, 29395, 7.1, 2.4, 4.5, 3.4, 2.3, 1.1, 160e3, 20e3, heavyBody},
    {13000, 115100, 12, 2.5, 7.18, 6.6, 4.3, 1.1, 220e3, 26e3, heavyBody},
}};

} // namespace

VehicleSpec VehicleSpec::of(const Vehicle& vehicle) {
    const VehicleSpec& usual = classSpecs.at(static_cast<std::size_t>(vehicle.vehicleClass));
    VehicleSpec spec = usual;
    spec.mass = vehicle.mass.value_or(usual.mass);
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
    return spec;
}

std::array<Vec2, 4> VehicleSpec::wheels() const {
    const double halfTrack = 0.42 * width;
    return {{{cgToFrontAxle, halfTrack},
             {cgToFrontAxle, -halfTrack},
             {-cgToRearAxle(), halfTrack},
             {-cgToRearAxle(), -halfTrack}}};
}

Vehicle withBuildFilledIn(Vehicle vehicle) {
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    vehicle.mass = spec.mass;
    vehicle.yawInertia = rounded(spec.yawInertia, 0);
    vehicle.length = spec.length;
    vehicle.width = spec.width;
    vehicle.wheelbase = rounded(spec.wheelbase, 3);
    vehicle.cgToFront = rounded(spec.cgToFront, 3);
    vehicle.cgToFrontAxle = rounded(spec.cgToFrontAxle, 3);
    for (std::size_t face = 0; face < spec.stiffness.size(); ++face) {
        vehicle.stiffness.at(face) = {spec.stiffness.at(face).a, spec.stiffness.at(face).b};
    }
    return vehicle;
}

OrientedBox Vehicle::footprint(const Points& points) const {
    return VehicleSpec::of(*this).outlineAt({points.front(), unitAt(heading)});
}

OrientedBox RestPosition::footprint(const Points& points) const {
    return VehicleSpec::of({}).outlineAt({points.front(), unitAt(heading)});
}

} // namespace muster
