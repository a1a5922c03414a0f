#pragma once

#include "core/model/kinds/vehicle.h"

/// The field table of a vehicle, which only the list of kinds needs.
namespace muster::vehicle_fields {

constexpr auto motionFields() {
    return std::tuple{
        MemberField{&Vehicle::vehicleClass,
                    {.key = "class",
                     .label = QT_TRANSLATE_NOOP("Text", "Class"),
                     .type = FieldType::Choice,
                     .help = QT_TRANSLATE_NOOP("Text", "Sets its look, size, mass and stiffness."),
                     .choices = Vehicle::classes}},
        MemberField{&Vehicle::speed,
                    {.key = "speed",
                     .label = QT_TRANSLATE_NOOP("Text", "Speed"),
                     .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                     .max = limits::vehicleSpeed,
                     .help = QT_TRANSLATE_NOOP("Text", "At the start."),
                     .shownInKmPerHour = true}},
        MemberField{&Vehicle::heading,
                    {.key = "heading",
                     .label = QT_TRANSLATE_NOOP("Text", "Heading"),
                     .unit = QT_TRANSLATE_NOOP("Text", "°"),
                     .min = -360,
                     .max = 360,
                     .help = QT_TRANSLATE_NOOP("Text", "Anticlockwise from east, which is +x.")}},
        MemberField{
            &Vehicle::route,
            {.key = "route",
             .label = QT_TRANSLATE_NOOP("Text", "Route"),
             .type = FieldType::Choice,
             .help = QT_TRANSLATE_NOOP(
                 "Text", "The turn that the driver takes at the next junction, going straight on "
                         "afterwards. Off the road, \"Straight on\" keeps the current heading."),
             .choices = Vehicle::routes,
             .terse = true}},
        MemberField{&Vehicle::destination,
                    {.key = "destination",
                     .label = QT_TRANSLATE_NOOP("Text", "Destination"),
                     .type = FieldType::Position,
                     .unit = QT_TRANSLATE_NOOP("Text", "m"),
                     .max = 1,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "A point on a lane, used instead of a route. The driver takes the "
                                 "shortest way to it, and continues to the end of that lane."),
                     .terse = true}},
        MemberField{&Vehicle::path,
                    {.key = "path",
                     .label = QT_TRANSLATE_NOOP("Text", "Path"),
                     .type = FieldType::PointList,
                     .unit = QT_TRANSLATE_NOOP("Text", "m"),
                     .max = limits::pathPoints,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "Used instead of a route or a destination. The driver follows a "
                                 "curve through these points, and stops at the last."),
                     .terse = true}}};
}

constexpr auto drivingFields() {
    return std::tuple{
        MemberField{
            &Vehicle::driver,
            {.key = "driver",
             .label = QT_TRANSLATE_NOOP("Text", "Driver"),
             .type = FieldType::Choice,
             .help = QT_TRANSLATE_NOOP(
                 "Text",
                 "\"Careful\" obeys signs, signals and priority. \"Ignores priority\" obeys none "
                 "of them, but keeps a gap and brakes for hazards. \"Sees nothing\" only steers "
                 "and slows for bends. \"Runs red lights\" is otherwise careful."),
             .choices = Vehicle::conducts,
             .terse = true}},
        MemberField{
            &Vehicle::reaction,
            {.key = "reaction",
             .label = QT_TRANSLATE_NOOP("Text", "Reaction time"),
             .unit = QT_TRANSLATE_NOOP("Text", "s"),
             .max = 10,
             .help = QT_TRANSLATE_NOOP(
                 "Text",
                 "The time from seeing a hazard to braking: about 0.75 s if the hazard is "
                 "expected, 1.25 s if it is unexpected, and 1.5 s for a complete surprise."),
             .terse = true}},
        MemberField{&Vehicle::mass,
                    {.key = "mass",
                     .label = QT_TRANSLATE_NOOP("Text", "Mass"),
                     .unit = QT_TRANSLATE_NOOP("Text", "kg"),
                     .min = 1,
                     .max = 200'000,
                     .help = QT_TRANSLATE_NOOP("Text", "With its load, its rider or its trailer."),
                     .terse = true}},
        MemberField{
            &Vehicle::drive,
            {.key = "drive",
             .label = QT_TRANSLATE_NOOP("Text", "Driven wheels"),
             .type = FieldType::Choice,
             .help = QT_TRANSLATE_NOOP(
                 "Text", "The wheels that the engine drives. By default these are the front wheels "
                         "of a car, all wheels of an SUV, and the rear wheels of other classes."),
             .choices = Vehicle::drives,
             .terse = true}},
        MemberField{&Vehicle::abs,
                    {.key = "abs",
                     .label = QT_TRANSLATE_NOOP("Text", "ABS"),
                     .type = FieldType::Flag,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "Keeps braked wheels turning, so that it can still steer.")}}};
}

constexpr auto controlFields() {
    return std::tuple{
        MemberField{&Vehicle::cruiseSpeed,
                    {.key = "cruise_speed",
                     .label = QT_TRANSLATE_NOOP("Text", "Cruising speed"),
                     .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                     .min = 0.5,
                     .max = limits::vehicleSpeed,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The driver's desired speed. If not set, it is the starting "
                                 "speed, or the speed limit for a vehicle that starts from rest."),
                     .terse = true,
                     .advanced = true,
                     .shownInKmPerHour = true}},
        MemberField{&Vehicle::timeGap,
                    {.key = "time_gap",
                     .label = QT_TRANSLATE_NOOP("Text", "Time gap"),
                     .unit = QT_TRANSLATE_NOOP("Text", "s"),
                     .min = 0.2,
                     .max = 10,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The time gap that the driver keeps to the vehicle ahead."),
                     .terse = true,
                     .advanced = true}},
        MemberField{&Vehicle::brake,
                    {.key = "brake",
                     .label = QT_TRANSLATE_NOOP("Text", "Brake"),
                     .max = 1,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The braking demanded from the start, as a fraction of 1 g. A "
                                 "value of 1 is more than any surface can give."),
                     .terse = true,
                     .advanced = true}},
        MemberField{&Vehicle::controls,
                    {.key = "controls",
                     .label = QT_TRANSLATE_NOOP("Text", "Timed controls"),
                     .type = FieldType::Table,
                     .max = limits::controls,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "Each row applies from its time until the next row. The controls "
                                 "take over from the driver at the first row. Steer is the angle "
                                 "of the front wheels, positive to the left."),
                     .columns = Vehicle::controlColumns,
                     .terse = true,
                     .advanced = true}}};
}

constexpr auto buildFields() {
    const auto size = [](std::optional<double> Vehicle::* member, const char* key,
                         const char* label, double least, double most, const char* help) {
        return MemberField{member,
                           {.key = key,
                            .label = label,
                            .unit = QT_TRANSLATE_NOOP("Text", "m"),
                            .min = least,
                            .max = most,
                            .help = help,
                            .terse = true,
                            .advanced = true}};
    };
    return std::tuple{
        size(&Vehicle::length, "length", QT_TRANSLATE_NOOP("Text", "Length"), 1, 25,
             QT_TRANSLATE_NOOP("Text", "From bumper to bumper, with any trailer.")),
        size(&Vehicle::width, "width", QT_TRANSLATE_NOOP("Text", "Width"), 0.3, 4,
             QT_TRANSLATE_NOOP("Text", "Without mirrors.")),
        size(&Vehicle::wheelbase, "wheelbase", QT_TRANSLATE_NOOP("Text", "Wheelbase"), 0.5, 20,
             QT_TRANSLATE_NOOP("Text",
                               "From axle to axle. For a semitrailer, that of the tractor.")),
        size(&Vehicle::cgToFront, "cg_to_front", QT_TRANSLATE_NOOP("Text", "CG to front bumper"),
             0.2, 25, QT_TRANSLATE_NOOP("Text", "From the centre of gravity to the front bumper.")),
        size(&Vehicle::cgToFrontAxle, "cg_to_front_axle",
             QT_TRANSLATE_NOOP("Text", "CG to front axle"), 0.1, 20,
             QT_TRANSLATE_NOOP("Text", "From the centre of gravity to the front axle.")),
        MemberField{&Vehicle::yawInertia,
                    {.key = "yaw_inertia",
                     .label = QT_TRANSLATE_NOOP("Text", "Yaw inertia"),
                     .unit = QT_TRANSLATE_NOOP("Text", "kg m²"),
                     .min = 0.5,
                     .max = 1e7,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The moment of inertia about the vertical axis through the centre "
                                 "of gravity. If not set, it is estimated from the mass and size."),
                     .terse = true,
                     .advanced = true}},
        MemberField{
            &Vehicle::stiffness,
            {.key = "stiffness",
             .label = QT_TRANSLATE_NOOP("Text", "Crush stiffness"),
             .type = FieldType::Table,
             .help = QT_TRANSLATE_NOOP(
                 "Text",
                 "CRASH3 coefficients: the force per width is A + B times the residual crush."),
             .choices = Vehicle::faces,
             .columns = Vehicle::stiffnessColumns,
             .terse = true,
             .advanced = true}}};
}

constexpr auto heightFields() {
    return std::tuple{
        MemberField{&Vehicle::height,
                    {.key = "height",
                     .label = QT_TRANSLATE_NOOP("Text", "Height"),
                     .unit = QT_TRANSLATE_NOOP("Text", "m"),
                     .min = 0.8,
                     .max = 5,
                     .help = QT_TRANSLATE_NOOP("Text", "To its roof, or to the top of its rider."),
                     .terse = true,
                     .advanced = true}},
        MemberField{&Vehicle::frontHeight,
                    {.key = "front_height",
                     .label = QT_TRANSLATE_NOOP("Text", "Front height"),
                     .unit = QT_TRANSLATE_NOOP("Text", "m"),
                     .min = 0.3,
                     .max = 5,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The height of the bonnet's leading edge, or of a flat front. It "
                                 "decides how a person who is struck is thrown."),
                     .terse = true,
                     .advanced = true}},
        MemberField{&Vehicle::cgHeight,
                    {.key = "cg_height",
                     .label = QT_TRANSLATE_NOOP("Text", "CG height"),
                     .unit = QT_TRANSLATE_NOOP("Text", "m"),
                     .min = 0.2,
                     .max = 4,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The height of the centre of gravity, including the load. For a "
                                 "semitrailer, it is that of the trailer."),
                     .terse = true,
                     .advanced = true}},
        MemberField{
            &Vehicle::track,
            {.key = "track",
             .label = QT_TRANSLATE_NOOP("Text", "Track width"),
             .unit = QT_TRANSLATE_NOOP("Text", "m"),
             .min = 0.5,
             .max = 4,
             .help = QT_TRANSLATE_NOOP("Text", "Between the middles of the left and right tyres."),
             .terse = true,
             .advanced = true}},
        MemberField{
            &Vehicle::tippingShare,
            {.key = "tipping_share",
             .label = QT_TRANSLATE_NOOP("Text", "Rollover factor"),
             .min = 0.4,
             .max = 1,
             .help = QT_TRANSLATE_NOOP(
                 "Text",
                 "A rigid vehicle tips at a lateral acceleration of track width / (2 × CG height), "
                 "in g. This factor reduces that threshold to allow for suspension and tyres."),
             .terse = true,
             .advanced = true}},
        MemberField{&Vehicle::slidingFriction,
                    {.key = "sliding_friction",
                     .label = QT_TRANSLATE_NOOP("Text", "Sliding friction"),
                     .min = 0.05,
                     .max = limits::friction,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The coefficient of friction between the vehicle's body and dry "
                                 "ground, after it has fallen or rolled over."),
                     .terse = true,
                     .advanced = true}},
        MemberField{
            &Vehicle::riderMass,
            {.key = "rider_mass",
             .label = QT_TRANSLATE_NOOP("Text", "Rider's mass"),
             .unit = QT_TRANSLATE_NOOP("Text", "kg"),
             .min = 10,
             .max = 300,
             .help = QT_TRANSLATE_NOOP(
                 "Text", "The part of the total mass that separates from the vehicle in a fall."),
             .terse = true,
             .advanced = true}}};
}

constexpr auto trailerFields() {
    return std::tuple{
        MemberField{&Vehicle::tractorMass,
                    {.key = "tractor_mass",
                     .label = QT_TRANSLATE_NOOP("Text", "Tractor's mass"),
                     .unit = QT_TRANSLATE_NOOP("Text", "kg"),
                     .min = 1000,
                     .max = 30000,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The rest of the total mass belongs to the trailer. The vehicle's "
                                 "position and centre of gravity refer to the tractor."),
                     .terse = true,
                     .advanced = true}},
        MemberField{&Vehicle::trailerWheelbase,
                    {.key = "trailer_wheelbase",
                     .label = QT_TRANSLATE_NOOP("Text", "Trailer's wheelbase"),
                     .unit = QT_TRANSLATE_NOOP("Text", "m"),
                     .min = 2,
                     .max = 20,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "From the kingpin to the middle of the trailer's axles."),
                     .terse = true,
                     .advanced = true}},
        MemberField{&Vehicle::hitchOffset,
                    {.key = "hitch_offset",
                     .label = QT_TRANSLATE_NOOP("Text", "Kingpin offset"),
                     .unit = QT_TRANSLATE_NOOP("Text", "m"),
                     .max = 2,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "How far the kingpin is ahead of the tractor's rear axle."),
                     .terse = true,
                     .advanced = true}},
        MemberField{
            &Vehicle::trailerAngle,
            {.key = "trailer_angle",
             .label = QT_TRANSLATE_NOOP("Text", "Articulation angle"),
             .unit = QT_TRANSLATE_NOOP("Text", "°"),
             .min = -90,
             .max = 90,
             .help = QT_TRANSLATE_NOOP(
                 "Text",
                 "The initial angle of the trailer: its heading minus the tractor's heading."),
             .terse = true,
             .advanced = true}},
        MemberField{
            &Vehicle::trailerBrake,
            {.key = "trailer_brake",
             .label = QT_TRANSLATE_NOOP("Text", "Trailer brake factor"),
             .max = 1,
             .help = QT_TRANSLATE_NOOP("Text", "The fraction of the braking that reaches the "
                                               "trailer's brakes. At 0 they have failed."),
             .terse = true,
             .advanced = true}}};
}

constexpr auto dragFields() {
    const auto drag = [](std::optional<double> Vehicle::* member, const char* key,
                         const char* label) {
        return MemberField{member,
                           {.key = key,
                            .label = label,
                            .max = 1,
                            .help = QT_TRANSLATE_NOOP(
                                "Text", "The drag on this wheel after an impact, as a fraction of "
                                        "its load: 0 rolls freely and 1 is locked. If not set, it "
                                        "depends on the damage and the drivetrain."),
                            .terse = true,
                            .advanced = true}};
    };
    return std::tuple{
        drag(&Vehicle::dragFrontLeft, "drag_front_left",
             QT_TRANSLATE_NOOP("Text", "Drag, front left")),
        drag(&Vehicle::dragFrontRight, "drag_front_right",
             QT_TRANSLATE_NOOP("Text", "Drag, front right")),
        drag(&Vehicle::dragRearLeft, "drag_rear_left",
             QT_TRANSLATE_NOOP("Text", "Drag, rear left")),
        drag(&Vehicle::dragRearRight, "drag_rear_right",
             QT_TRANSLATE_NOOP("Text", "Drag, rear right")),
        MemberField{&Vehicle::dragsFromStart,
                    {.key = "drag_from_start",
                     .label = QT_TRANSLATE_NOOP("Text", "Drag before impact"),
                     .type = FieldType::Flag,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "The wheel drags set here also apply before any impact. A "
                                 "two-wheeler uses the values for the left wheels."),
                     .terse = true,
                     .advanced = true}}};
}

constexpr auto toleranceFields() {
    return std::tuple{
        MemberField{
            &Vehicle::positionTolerance,
            {.key = "position_tolerance",
             .label = QT_TRANSLATE_NOOP("Text", "Position at impact ±"),
             .unit = QT_TRANSLATE_NOOP("Text", "m"),
             .max = 10,
             .help = QT_TRANSLATE_NOOP("Text", "How far a reconstruction may shift the vehicle's "
                                               "position at impact, both lengthwise and sideways."),
             .terse = true,
             .advanced = true}},
        MemberField{&Vehicle::headingTolerance,
                    {.key = "heading_tolerance",
                     .label = QT_TRANSLATE_NOOP("Text", "Heading at impact ±"),
                     .unit = QT_TRANSLATE_NOOP("Text", "°"),
                     .max = 45,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "How far a reconstruction may turn it at the impact."),
                     .terse = true,
                     .advanced = true}},
        MemberField{&Vehicle::steeringTolerance,
                    {.key = "steering_tolerance",
                     .label = QT_TRANSLATE_NOOP("Text", "Steering ±"),
                     .unit = QT_TRANSLATE_NOOP("Text", "°"),
                     .max = 45,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "How far a reconstruction may turn its front wheels."),
                     .terse = true,
                     .advanced = true}},
        MemberField{
            &Vehicle::dragTolerance,
            {.key = "drag_tolerance",
             .label = QT_TRANSLATE_NOOP("Text", "Wheel drag tolerance"),
             .min = 1,
             .max = 50,
             .help = QT_TRANSLATE_NOOP(
                 "Text",
                 "A reconstruction may multiply or divide each wheel's drag by up to this."),
             .terse = true,
             .advanced = true}},
        MemberField{
            &Vehicle::stiffnessTolerance,
            {.key = "stiffness_tolerance",
             .label = QT_TRANSLATE_NOOP("Text", "Stiffness tolerance"),
             .min = 1,
             .max = 5,
             .help = QT_TRANSLATE_NOOP("Text", "A reconstruction that has a measured crush may "
                                               "multiply or divide the stiffness by up to this."),
             .terse = true,
             .advanced = true}}};
}

constexpr auto overlayFields() {
    return std::tuple{
        MemberField{&Vehicle::showsSweptPath,
                    {.key = "show_swept_path",
                     .label = QT_TRANSLATE_NOOP("Text", "Show swept path"),
                     .type = FieldType::Flag,
                     .help = QT_TRANSLATE_NOOP(
                         "Text", "Shades the area that the vehicle sweeps: along its planned route "
                                 "before a run, and along its actual path in a run."),
                     .terse = true}},
        MemberField{&Vehicle::showsBlindSpots,
                    {.key = "show_blind_spots",
                     .label = QT_TRANSLATE_NOOP("Text", "Show blind spots"),
                     .type = FieldType::Flag,
                     .help = QT_TRANSLATE_NOOP("Text", "Shades where its driver can see a cyclist "
                                                       "neither directly nor in the main mirrors."),
                     .terse = true}}};
}

} // namespace muster::vehicle_fields

constexpr auto muster::Vehicle::fields() {
    using namespace vehicle_fields;
    return std::tuple_cat(motionFields(), drivingFields(), overlayFields(), controlFields(),
                          buildFields(), heightFields(), trailerFields(), dragFields(),
                          toleranceFields());
}
