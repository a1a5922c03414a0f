#pragma once

#include "core/geometry/oriented_box.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"
#include "core/model/basics/transforms.h"

namespace muster {

enum class VehicleClass : std::uint8_t { Car, Suv, Van, Truck, Bus };
enum class Drive : std::uint8_t { Front, Rear, All, Usual };
enum class Route : std::uint8_t { None, Straight, Left, Right };
enum class Conduct : std::uint8_t { Careful, Reckless, Distracted, RunsRed };

struct Vehicle {
    static constexpr KindInfo info{
        .key = "vehicle",
        .label = QT_TRANSLATE_NOOP("Text", "Vehicle"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text", "Its position is its centre of gravity. With no route, destination, path or "
                    "controls, it rolls on with its wheels straight."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::Moves | Trait::Named |
                  Trait::AlwaysShown | Trait::Detail,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Timed controls, build and more")};
    static constexpr std::array<Choice, 5> classes{{{"car", QT_TRANSLATE_NOOP("Text", "Car")},
                                                    {"suv", QT_TRANSLATE_NOOP("Text", "SUV")},
                                                    {"van", QT_TRANSLATE_NOOP("Text", "Van")},
                                                    {"truck", QT_TRANSLATE_NOOP("Text", "Truck")},
                                                    {"bus", QT_TRANSLATE_NOOP("Text", "Bus")}}};
    static constexpr std::array<Choice, 4> drives{
        {{"front", QT_TRANSLATE_NOOP("Text", "Front wheels")},
         {"rear", QT_TRANSLATE_NOOP("Text", "Rear wheels")},
         {"all", QT_TRANSLATE_NOOP("Text", "All wheels")},
         {"usual", QT_TRANSLATE_NOOP("Text", "As its class")}}};
    static constexpr std::array<Choice, 4> routes{
        {{"none", QT_TRANSLATE_NOOP("Text", "None: no driver")},
         {"straight", QT_TRANSLATE_NOOP("Text", "Straight on")},
         {"left", QT_TRANSLATE_NOOP("Text", "Turn left")},
         {"right", QT_TRANSLATE_NOOP("Text", "Turn right")}}};
    static constexpr std::array<Choice, 4> conducts{
        {{"careful", QT_TRANSLATE_NOOP("Text", "Careful")},
         {"reckless", QT_TRANSLATE_NOOP("Text", "Ignores priority")},
         {"distracted", QT_TRANSLATE_NOOP("Text", "Sees nothing")},
         {"runs_red", QT_TRANSLATE_NOOP("Text", "Runs red lights")}}};
    enum Pedal : std::uint8_t { Time, Steer, Brake, Throttle };
    static constexpr std::array<TableColumn, 4> controlColumns{
        {{"time", QT_TRANSLATE_NOOP("Text", "Time"), QT_TRANSLATE_NOOP("Text", "s"), 0,
          limits::duration, 0},
         {"steer", QT_TRANSLATE_NOOP("Text", "Steer"), QT_TRANSLATE_NOOP("Text", "°"), -45, 45, 0},
         {"brake", QT_TRANSLATE_NOOP("Text", "Brake"), "", 0, 1, 0},
         {"throttle", QT_TRANSLATE_NOOP("Text", "Throttle"), "", 0, 1, 0}}};
    static constexpr std::array<Choice, 3> faces{{{"front", QT_TRANSLATE_NOOP("Text", "Front")},
                                                  {"side", QT_TRANSLATE_NOOP("Text", "Side")},
                                                  {"rear", QT_TRANSLATE_NOOP("Text", "Rear")}}};
    static constexpr std::array<TableColumn, 2> stiffnessColumns{
        {{"A", QT_TRANSLATE_NOOP("Text", "A"), QT_TRANSLATE_NOOP("Text", "N/m"), 0, 2e6, 0},
         {"B", QT_TRANSLATE_NOOP("Text", "B"), QT_TRANSLATE_NOOP("Text", "N/m²"), 2e4, 2e7, 0}}};

    VehicleClass vehicleClass = VehicleClass::Car;
    double heading = 0;
    double speed = 0;
    Route route = Route::None;
    Points destination{};
    Points path{};
    Conduct driver = Conduct::Careful;
    double reaction = 1.25;
    std::optional<double> cruiseSpeed{};
    double timeGap = 1.8;
    std::optional<double> mass{};
    Drive drive = Drive::Usual;
    bool abs = true;
    double brake = 0;
    Rows controls{};
    std::optional<double> yawInertia{}, length{}, width{}, wheelbase{}, cgToFront{},
        cgToFrontAxle{};
    /// A row for each of `faces`; an empty one takes the class's.
    Rows stiffness{{}, {}, {}};

    [[nodiscard]] bool hasDriver() const {
        return route != Route::None || !destination.empty() || !path.empty();
    }

    [[nodiscard]] bool heeds(std::string_view key) const {
        if (key == "driver" || key == "cruise_speed") {
            return hasDriver();
        }
        if (key == "reaction" || key == "time_gap") {
            return hasDriver() && driver != Conduct::Distracted;
        }
        return key == "route"         ? destination.empty() && path.empty()
               : key == "destination" ? !destination.empty()
                                      : key != "path" || !path.empty();
    }

    static constexpr auto motionFields() {
        return std::tuple{
            MemberField{
                &Vehicle::vehicleClass,
                {.key = "class",
                 .label = QT_TRANSLATE_NOOP("Text", "Class"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP("Text", "Sets its look, size, mass and stiffness."),
                 .choices = classes}},
            MemberField{&Vehicle::speed,
                        {.key = "speed",
                         .label = QT_TRANSLATE_NOOP("Text", "Speed"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                         .max = limits::vehicleSpeed,
                         .help = QT_TRANSLATE_NOOP("Text", "At the start."),
                         .shownInKmPerHour = true}},
            MemberField{
                &Vehicle::heading,
                {.key = "heading",
                 .label = QT_TRANSLATE_NOOP("Text", "Heading"),
                 .unit = QT_TRANSLATE_NOOP("Text", "°"),
                 .min = -360,
                 .max = 360,
                 .help = QT_TRANSLATE_NOOP("Text", "Anticlockwise from east, which is +x.")}},
            MemberField{&Vehicle::route,
                        {.key = "route",
                         .label = QT_TRANSLATE_NOOP("Text", "Route"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Its driver's way at the next junction; after that, straight "
                                     "on. Away from roads, straight on keeps the heading."),
                         .choices = routes,
                         .terse = true}},
            MemberField{&Vehicle::destination,
                        {.key = "destination",
                         .label = QT_TRANSLATE_NOOP("Text", "Destination"),
                         .type = FieldType::Position,
                         .unit = QT_TRANSLATE_NOOP("Text", "m"),
                         .max = 1,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "In place of a route: its driver takes the shortest way to "
                                     "this point of a lane, and on to that lane's end."),
                         .terse = true}},
            MemberField{
                &Vehicle::path,
                {.key = "path",
                 .label = QT_TRANSLATE_NOOP("Text", "Path"),
                 .type = FieldType::PointList,
                 .unit = QT_TRANSLATE_NOOP("Text", "m"),
                 .max = limits::pathPoints,
                 .help = QT_TRANSLATE_NOOP("Text", "In place of both: its driver follows a curve "
                                                   "through these points, and stops at the last."),
                 .terse = true}}};
    }

    static constexpr auto drivingFields() {
        return std::tuple{
            MemberField{
                &Vehicle::driver,
                {.key = "driver",
                 .label = QT_TRANSLATE_NOOP("Text", "Driver"),
                 .type = FieldType::Choice,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "A careful driver obeys signs, signals and priority. A reckless one does not, "
                     "but still keeps a gap and brakes for hazards. A distracted one only steers. "
                     "One who runs red lights is careful but for that."),
                 .choices = conducts,
                 .terse = true}},
            MemberField{&Vehicle::reaction,
                        {.key = "reaction",
                         .label = QT_TRANSLATE_NOOP("Text", "Reaction"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = 10,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "From seeing a hazard to braking: about 0.75 if it is "
                                     "expected, 1.25 if not, and 1.5 in surprise."),
                         .terse = true}},
            MemberField{&Vehicle::mass,
                        {.key = "mass",
                         .label = QT_TRANSLATE_NOOP("Text", "Mass"),
                         .unit = QT_TRANSLATE_NOOP("Text", "kg"),
                         .min = 1,
                         .max = 200'000,
                         .help = QT_TRANSLATE_NOOP("Text", "With its load."),
                         .terse = true}},
            MemberField{&Vehicle::drive,
                        {.key = "drive",
                         .label = QT_TRANSLATE_NOOP("Text", "Drive"),
                         .type = FieldType::Choice,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The wheels that the engine turns. Usually the front ones of "
                                     "a car, all of an SUV, and else the rear ones."),
                         .choices = drives,
                         .terse = true}},
            MemberField{&Vehicle::abs,
                        {.key = "abs",
                         .label = QT_TRANSLATE_NOOP("Text", "ABS"),
                         .type = FieldType::Flag,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "Keeps braked wheels turning, so that it can still steer.")}}};
    }

    static constexpr auto controlFields() {
        return std::tuple{
            MemberField{&Vehicle::cruiseSpeed,
                        {.key = "cruise_speed",
                         .label = QT_TRANSLATE_NOOP("Text", "Cruising speed"),
                         .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
                         .min = 0.5,
                         .max = limits::vehicleSpeed,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "What its driver aims for. Unless set, the starting speed or, "
                                     "from rest, the speed limit."),
                         .terse = true,
                         .advanced = true,
                         .shownInKmPerHour = true}},
            MemberField{
                &Vehicle::timeGap,
                {.key = "time_gap",
                 .label = QT_TRANSLATE_NOOP("Text", "Time gap"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .min = 0.2,
                 .max = 10,
                 .help = QT_TRANSLATE_NOOP("Text", "What its driver keeps to the vehicle ahead."),
                 .terse = true,
                 .advanced = true}},
            MemberField{
                &Vehicle::brake,
                {.key = "brake",
                 .label = QT_TRANSLATE_NOOP("Text", "Brake"),
                 .max = 1,
                 .help = QT_TRANSLATE_NOOP("Text", "Held from the start. It asks for that share of "
                                                   "1 g; 1 is more than any ground gives."),
                 .terse = true,
                 .advanced = true}},
            MemberField{
                &Vehicle::controls,
                {.key = "controls",
                 .label = QT_TRANSLATE_NOOP("Text", "Timed controls"),
                 .type = FieldType::Table,
                 .max = limits::controls,
                 .help = QT_TRANSLATE_NOOP(
                     "Text", "Each row holds from its time to the next row's. The first takes over "
                             "from the driver. Steer is the front wheels' angle, to the left."),
                 .columns = controlColumns,
                 .terse = true,
                 .advanced = true}}};
    }

    static constexpr auto buildFields() {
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
            size(&Vehicle::length, "length", QT_TRANSLATE_NOOP("Text", "Length"), 2, 25,
                 QT_TRANSLATE_NOOP("Text", "From bumper to bumper.")),
            size(&Vehicle::width, "width", QT_TRANSLATE_NOOP("Text", "Width"), 1, 4,
                 QT_TRANSLATE_NOOP("Text", "Without mirrors.")),
            size(&Vehicle::wheelbase, "wheelbase", QT_TRANSLATE_NOOP("Text", "Wheelbase"), 1, 20,
                 QT_TRANSLATE_NOOP("Text", "From axle to axle.")),
            size(&Vehicle::cgToFront, "cg_to_front", QT_TRANSLATE_NOOP("Text", "CG to front"), 0.2,
                 25, QT_TRANSLATE_NOOP("Text", "From the centre of gravity to the front bumper.")),
            size(&Vehicle::cgToFrontAxle, "cg_to_front_axle",
                 QT_TRANSLATE_NOOP("Text", "CG to front axle"), 0.1, 20,
                 QT_TRANSLATE_NOOP("Text", "From the centre of gravity to the front axle.")),
            MemberField{
                &Vehicle::yawInertia,
                {.key = "yaw_inertia",
                 .label = QT_TRANSLATE_NOOP("Text", "Yaw inertia"),
                 .unit = QT_TRANSLATE_NOOP("Text", "kg m²"),
                 .min = 1,
                 .max = 1e7,
                 .help = QT_TRANSLATE_NOOP(
                     "Text",
                     "About the centre of gravity. Unless set, it follows the mass and the size."),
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
                 .choices = faces,
                 .columns = stiffnessColumns,
                 .terse = true,
                 .advanced = true}}};
    }

    [[nodiscard]] OrientedBox footprint(const Points& points) const;
    void transform(const Affine& motion) {
        carry(destination, motion);
        carry(path, motion);
        turnHeading(heading, motion);
        mirrorSide(route, motion);
        for (std::vector<double>& control : controls) {
            control[Steer] = motion.mirrors() ? 0 - control[Steer] : control[Steer];
        }
    }

    static constexpr auto fields() {
        return std::tuple_cat(motionFields(), drivingFields(), controlFields(), buildFields());
    }

    bool operator==(const Vehicle&) const = default;
};

} // namespace muster
