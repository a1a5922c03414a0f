#include "core/model/build_checks.h"

#include "core/text.h"

namespace muster {
namespace {

QString wholeNumber(double value) {
    return plainNumber(std::round(value));
}

std::optional<QString> objectionToSize(const Vehicle& vehicle, const VehicleSpec& spec) {
    // In kg/m² of the footprint: far below a quadricycle, and above a laden road train.
    constexpr double lightest = 25, heaviest = 3000;
    constexpr double lightestMachine = 5, heaviestOnTwoWheels = 1000,
                     fastestBicycle = 120 / kmPerHour;
    if (spec.isTwoWheeler()) {
        if (spec.mass < spec.riderMass + lightestMachine || spec.mass > heaviestOnTwoWheels) {
            return Text::tr("its mass, %1 kg with its rider, is impossible on two wheels, where it "
                            "can be %2 to %3 kg")
                .arg(plainNumber(spec.mass), wholeNumber(spec.riderMass + lightestMachine),
                     wholeNumber(heaviestOnTwoWheels));
        }
        if (spec.length > 4 || spec.width > 1.5) {
            return Text::tr("it is too large for two wheels, which allow 4 m by 1.5 m");
        }
        if (vehicle.vehicleClass == VehicleClass::Bicycle &&
            std::max(vehicle.speed, vehicle.cruiseSpeed.value_or(0)) > fastestBicycle) {
            return Text::tr("no bicycle goes faster than %1 km/h")
                .arg(wholeNumber(fastestBicycle * kmPerHour));
        }
        return std::nullopt;
    }
    if (spec.length < 2 || spec.width < 1 || spec.wheelbase < 1) {
        return Text::tr("it is too small for four wheels, which need a length of 2 m, and a width "
                        "and a wheelbase of 1 m");
    }
    const double area = spec.length * spec.width;
    if (spec.mass < lightest * area || spec.mass > heaviest * area) {
        return Text::tr("its mass, %1 kg, is impossible for its size, which allows %2 to %3 kg")
            .arg(plainNumber(spec.mass), wholeNumber(lightest * area),
                 wholeNumber(heaviest * area));
    }
    return std::nullopt;
}

std::optional<QString> objectionToLayout(const VehicleSpec& spec) {
    if (spec.cgToFront >= spec.length) {
        return Text::tr("its centre of gravity lies behind its body");
    }
    if (spec.cgToFrontAxle > spec.wheelbase - 0.1) {
        return Text::tr("its centre of gravity does not lie between its axles");
    }
    if (spec.cgToFrontAxle > spec.cgToFront || spec.cgToRearAxle() > spec.cgToRear()) {
        return Text::tr("an axle lies outside its body");
    }
    if (spec.cgHeight > 0.8 * spec.height || spec.frontHeight > spec.height) {
        return Text::tr("its centre of gravity or its front is too high for its height of %1 m")
            .arg(plainNumber(spec.height));
    }
    if (spec.track > spec.width) {
        return Text::tr("its track is wider than its body");
    }
    const double ofEvenSlab = spec.mass * squaredLength({spec.length, spec.width}) / 12;
    if (spec.yawInertia < ofEvenSlab / 5 || spec.yawInertia > 3 * ofEvenSlab) {
        return Text::tr("its yaw inertia, %1 kg m², is impossible for its mass and size, which "
                        "allow %2 to %3")
            .arg(plainNumber(spec.yawInertia), wholeNumber(ofEvenSlab / 5),
                 wholeNumber(3 * ofEvenSlab));
    }
    return std::nullopt;
}

} // namespace

std::optional<QString> objectionToBuild(const Vehicle& vehicle) {
    constexpr double shortestTrailer = 5;
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const std::optional<VehicleSpec> trailer = VehicleSpec::trailerOf(vehicle);
    if (trailer && (trailer->length < shortestTrailer || trailer->mass <= 0)) {
        return Text::tr(
            "its length or its mass leaves too little for a trailer behind the tractor");
    }
    if (trailer && *spec.hitch >= 0) {
        return Text::tr("its kingpin is ahead of the tractor's centre of gravity");
    }
    std::optional<QString> objection = objectionToSize(vehicle, spec);
    objection = objection ? objection : objectionToLayout(spec);
    if (objection || !trailer) {
        return objection;
    }
    objection = objectionToSize(vehicle, *trailer);
    objection = objection ? objection : objectionToLayout(*trailer);
    return objection ? std::optional(Text::tr("for the trailer, %1").arg(*objection))
                     : std::nullopt;
}

} // namespace muster
