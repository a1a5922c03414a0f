#pragma once

#include "core/geometry/oriented_box.h"
#include "core/model/basics/kind_info.h"
#include "core/model/basics/limits.h"
#include "core/model/basics/transforms.h"

namespace muster {

enum class VehicleClass : std::uint8_t {
    Car,
    Suv,
    Van,
    Truck,
    Bus,
    Bicycle,
    Motorcycle,
    Semitrailer
};
/// In the order that a vehicle's outline passes them.
enum class Face : std::uint8_t { Right, Front, Left, Rear };
enum class Drive : std::uint8_t { Front, Rear, All, Usual };
enum class Route : std::uint8_t { None, Straight, Left, Right };
enum class Conduct : std::uint8_t { Careful, Reckless, Distracted, RunsRed };

constexpr bool isTwoWheeler(VehicleClass kind) {
    return kind == VehicleClass::Bicycle || kind == VehicleClass::Motorcycle;
}
constexpr bool isHeavy(VehicleClass kind) {
    return kind == VehicleClass::Truck || kind == VehicleClass::Bus ||
           kind == VehicleClass::Semitrailer;
}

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
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Controls, vehicle data")};
    static constexpr std::array<Choice, 8> classes{
        {{"car", QT_TRANSLATE_NOOP("Text", "Car")},
         {"suv", QT_TRANSLATE_NOOP("Text", "SUV")},
         {"van", QT_TRANSLATE_NOOP("Text", "Van")},
         {"truck", QT_TRANSLATE_NOOP("Text", "Truck")},
         {"bus", QT_TRANSLATE_NOOP("Text", "Bus")},
         {"bicycle", QT_TRANSLATE_NOOP("Text", "Bicycle")},
         {"motorcycle", QT_TRANSLATE_NOOP("Text", "Motorcycle")},
         {"semitrailer", QT_TRANSLATE_NOOP("Text", "Semitrailer")}}};
    static constexpr std::array<Choice, 4> drives{
        {{"front", QT_TRANSLATE_NOOP("Text", "Front wheels")},
         {"rear", QT_TRANSLATE_NOOP("Text", "Rear wheels")},
         {"all", QT_TRANSLATE_NOOP("Text", "All wheels")},
         {"usual", QT_TRANSLATE_NOOP("Text", "Default for the class")}}};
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
    std::optional<double> height{}, frontHeight{}, cgHeight{}, track{}, tippingShare{};
    std::optional<double> riderMass{}, slidingFriction{};
    std::optional<double> tractorMass{}, trailerWheelbase{}, hitchOffset{};
    double trailerAngle = 0, trailerBrake = 1;
    std::optional<double> dragFrontLeft{}, dragFrontRight{}, dragRearLeft{}, dragRearRight{};
    bool dragsFromStart = false;
    bool showsSweptPath = false, showsBlindSpots = false;
    /// The rest are for a reconstruction.
    double positionTolerance = 0.4, headingTolerance = 5, steeringTolerance = 3;
    double dragTolerance = 8, stiffnessTolerance = 3;

    /// In the order of `VehicleSpec::wheels`.
    static constexpr std::array wheelDrags{&Vehicle::dragFrontLeft, &Vehicle::dragFrontRight,
                                           &Vehicle::dragRearLeft, &Vehicle::dragRearRight};

    [[nodiscard]] bool hasDriver() const {
        return route != Route::None || !destination.empty() || !path.empty();
    }

    [[nodiscard]] bool heeds(std::string_view key) const {
        if (key.starts_with("trailer_") || key == "tractor_mass" || key == "hitch_offset") {
            return vehicleClass == VehicleClass::Semitrailer;
        }
        if (key == "rider_mass" || key == "show_blind_spots") {
            return key == "rider_mass" ? isTwoWheeler(vehicleClass) : isHeavy(vehicleClass);
        }
        if (key == "track" || key == "tipping_share" || key == "drive" ||
            key == "drag_front_right" || key == "drag_rear_right") {
            return !isTwoWheeler(vehicleClass);
        }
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

    /// Without what has no effect on a run or its picture.
    [[nodiscard]] Vehicle essence() const {
        Vehicle bare = *this;
        bare.positionTolerance = bare.headingTolerance = bare.steeringTolerance =
            bare.dragTolerance = bare.stiffnessTolerance = 0;
        return bare;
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
        trailerAngle = motion.mirrors() ? 0 - trailerAngle : trailerAngle;
        if (motion.mirrors() && !isTwoWheeler(vehicleClass)) {
            std::swap(dragFrontLeft, dragFrontRight);
            std::swap(dragRearLeft, dragRearRight);
        }
    }

    /// In vehicle_fields.h.
    static constexpr auto fields();

    bool operator==(const Vehicle&) const = default;
};

} // namespace muster
