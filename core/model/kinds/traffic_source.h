#pragma once

#include "core/model/basics/transforms.h"
#include "core/model/kinds/vehicle.h"

namespace muster {

struct TrafficSource {
    static constexpr KindInfo info{
        .key = "traffic_source",
        .label = QT_TRANSLATE_NOOP("Text", "Traffic source"),
        .shape = Shape::Point,
        .help = QT_TRANSLATE_NOOP(
            "Text",
            "Releases vehicles at random times into its own lane and the other lanes in the same "
            "direction. Shares are relative, so a group need not add up to 100 %."),
        .traits = Trait::OnLevel0 | Trait::OfStreet | Trait::Moves | Trait::Named |
                  Trait::AlwaysShown | Trait::Detail,
        .advancedLabel = QT_TRANSLATE_NOOP("Text", "Vehicle mix and times")};

    enum Part : std::uint8_t { ToX, ToY, Share };
    static constexpr std::array<TableColumn, 3> destinationColumns{
        {{"to", QT_TRANSLATE_NOOP("Text", "x"), QT_TRANSLATE_NOOP("Text", "m"), -limits::coordinate,
          limits::coordinate, 0, false, true},
         {"to", QT_TRANSLATE_NOOP("Text", "y"), QT_TRANSLATE_NOOP("Text", "m"), -limits::coordinate,
          limits::coordinate, 0},
         {"share", QT_TRANSLATE_NOOP("Text", "Share"), "", 0, 1e6, 1}}};

    double flow = 300;
    double left = 0, straight = 100, right = 0;
    Rows destinations{};
    std::optional<Distribution> speed{};
    Distribution reaction{Distribution::Form::Normal, 1.25, 0.25};
    double timeGap = 1.45;
    std::optional<double> criticalGap{};
    double runRed = 0;
    double reckless = 0;
    double cars = 70, suvs = 15, vans = 10, trucks = 4, buses = 1;
    double start = 0;
    std::optional<double> period{};
    double bicycles = 0, motorcycles = 0, semitrailers = 0;

    [[nodiscard]] bool heeds(std::string_view key) const {
        return destinations.empty() || (key != "left" && key != "straight" && key != "right");
    }

    /// In the order of `Route`, and of `VehicleClass`.
    [[nodiscard]] std::array<double, 4> routeShares() const { return {0, straight, left, right}; }
    [[nodiscard]] std::array<double, Vehicle::classes.size()> classShares() const {
        return {cars, suvs, vans, trucks, buses, bicycles, motorcycles, semitrailers};
    }

    /// In a run with this time limit.
    [[nodiscard]] double secondsOpen(double duration) const {
        return std::clamp(duration - start, 0.0, period.value_or(duration));
    }
    [[nodiscard]] std::size_t count(double duration) const {
        return static_cast<std::size_t>(std::lround(flow * secondsOpen(duration) / 3600));
    }

    static constexpr FieldInfo speedField{
        .key = "speed",
        .label = QT_TRANSLATE_NOOP("Text", "Speed"),
        .type = FieldType::Spread,
        .unit = QT_TRANSLATE_NOOP("Text", "m/s"),
        .min = 0.5,
        .max = limits::vehicleSpeed,
        .help = QT_TRANSLATE_NOOP(
            "Text", "Each driver's desired speed for the whole journey. If not set, it is normally "
                    "distributed about the speed limit here, with a standard deviation of 10 %."),
        .ifEmpty = QT_TRANSLATE_NOOP("Text", "Near the speed limit"),
        .terse = true,
        .shownInKmPerHour = true};
    static constexpr FieldInfo reactionField{
        .key = "reaction",
        .label = QT_TRANSLATE_NOOP("Text", "Reaction time"),
        .type = FieldType::Spread,
        .unit = QT_TRANSLATE_NOOP("Text", "s"),
        .min = 0.2,
        .max = 10,
        .help = QT_TRANSLATE_NOOP("Text", "From seeing a hazard to braking.")};

    static constexpr auto share(double TrafficSource::* member, const char* key, const char* label,
                                const char* help, bool advanced = false) {
        return MemberField{member,
                           {.key = key,
                            .label = label,
                            .unit = QT_TRANSLATE_NOOP("Text", "%"),
                            .max = 100,
                            .help = help,
                            .advanced = advanced}};
    }

    static constexpr auto mixFields() {
        return std::tuple{
            share(&TrafficSource::cars, "cars", QT_TRANSLATE_NOOP("Text", "Cars"),
                  QT_TRANSLATE_NOOP("Text", "The share of cars."), true),
            share(&TrafficSource::suvs, "suvs", QT_TRANSLATE_NOOP("Text", "SUVs"),
                  QT_TRANSLATE_NOOP("Text", "The share of SUVs."), true),
            share(&TrafficSource::vans, "vans", QT_TRANSLATE_NOOP("Text", "Vans"),
                  QT_TRANSLATE_NOOP("Text", "The share of vans."), true),
            share(&TrafficSource::trucks, "trucks", QT_TRANSLATE_NOOP("Text", "Trucks"),
                  QT_TRANSLATE_NOOP("Text", "The share of trucks."), true),
            share(&TrafficSource::buses, "buses", QT_TRANSLATE_NOOP("Text", "Buses"),
                  QT_TRANSLATE_NOOP("Text", "The share of buses."), true),
            MemberField{&TrafficSource::bicycles,
                        {.key = "bicycles",
                         .label = QT_TRANSLATE_NOOP("Text", "Bicycles"),
                         .unit = QT_TRANSLATE_NOOP("Text", "%"),
                         .max = 100,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The share of bicycles. They ride at about 20 km/h."),
                         .terse = true,
                         .advanced = true}},
            MemberField{&TrafficSource::motorcycles,
                        {.key = "motorcycles",
                         .label = QT_TRANSLATE_NOOP("Text", "Motorcycles"),
                         .unit = QT_TRANSLATE_NOOP("Text", "%"),
                         .max = 100,
                         .help = QT_TRANSLATE_NOOP("Text", "The share of motorcycles."),
                         .terse = true,
                         .advanced = true}},
            MemberField{&TrafficSource::semitrailers,
                        {.key = "semitrailers",
                         .label = QT_TRANSLATE_NOOP("Text", "Semitrailers"),
                         .unit = QT_TRANSLATE_NOOP("Text", "%"),
                         .max = 100,
                         .help = QT_TRANSLATE_NOOP("Text", "The share of semitrailers."),
                         .terse = true,
                         .advanced = true}},
            MemberField{
                &TrafficSource::timeGap,
                {.key = "time_gap",
                 .label = QT_TRANSLATE_NOOP("Text", "Time gap"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .min = 0.5,
                 .max = 10,
                 .help = QT_TRANSLATE_NOOP("Text", "The time gap that drivers keep to the vehicle "
                                                   "ahead. It sets the saturation flow."),
                 .terse = true,
                 .advanced = true}},
            MemberField{&TrafficSource::criticalGap,
                        {.key = "critical_gap",
                         .label = QT_TRANSLATE_NOOP("Text", "Critical gap"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .min = 1,
                         .max = 20,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The shortest gap in traffic that drivers accept when giving "
                                     "way. If not set, it depends on the turning movement."),
                         .terse = true,
                         .advanced = true}},
            MemberField{&TrafficSource::start,
                        {.key = "start",
                         .label = QT_TRANSLATE_NOOP("Text", "From"),
                         .unit = QT_TRANSLATE_NOOP("Text", "s"),
                         .max = limits::duration,
                         .help = QT_TRANSLATE_NOOP(
                             "Text", "The time at which the source starts to release vehicles."),
                         .terse = true,
                         .advanced = true}},
            MemberField{
                &TrafficSource::period,
                {.key = "period",
                 .label = QT_TRANSLATE_NOOP("Text", "Duration"),
                 .unit = QT_TRANSLATE_NOOP("Text", "s"),
                 .min = 1,
                 .max = limits::duration,
                 .help = QT_TRANSLATE_NOOP("Text", "How long the source releases vehicles. If not "
                                                   "set, it continues until the time limit."),
                 .terse = true,
                 .advanced = true}}};
    }

    /// Of its symbol on the plan.
    [[nodiscard]] static double halfWidth() { return 0.5; }
    void transform(const Affine& motion) {
        if (motion.mirrors()) {
            std::swap(left, right);
        }
        for (std::vector<double>& row : destinations) {
            Points place{{row[ToX], row[ToY]}};
            carry(place, motion);
            row = {place.front().x, place.front().y, row[Share]};
        }
    }

    static constexpr auto fields() {
        return std::tuple_cat(
            std::tuple{
                MemberField{&TrafficSource::flow,
                            {.key = "flow",
                             .label = QT_TRANSLATE_NOOP("Text", "Flow"),
                             .unit = QT_TRANSLATE_NOOP("Text", "veh/h"),
                             .max = 20'000,
                             .help = QT_TRANSLATE_NOOP(
                                 "Text", "Vehicles an hour, on all its lanes together.")}},
                share(&TrafficSource::left, "left", QT_TRANSLATE_NOOP("Text", "Turn left"),
                      QT_TRANSLATE_NOOP("Text", "The share who turn left at the next junction.")),
                share(&TrafficSource::straight, "straight",
                      QT_TRANSLATE_NOOP("Text", "Straight on"),
                      QT_TRANSLATE_NOOP("Text", "The share who go straight on there.")),
                share(&TrafficSource::right, "right", QT_TRANSLATE_NOOP("Text", "Turn right"),
                      QT_TRANSLATE_NOOP("Text", "The share who turn right there.")),
                MemberField{
                    &TrafficSource::destinations,
                    {.key = "destinations",
                     .label = QT_TRANSLATE_NOOP("Text", "Destinations"),
                     .type = FieldType::Table,
                     .max = limits::destinations,
                     .help = QT_TRANSLATE_NOOP(
                         "Text",
                         "Points on lanes, each with the share of drivers who take the quickest "
                         "route to it and then drive on. They replace the turning shares."),
                     .columns = destinationColumns,
                     .terse = true}},
                MemberField{&TrafficSource::speed, speedField},
                MemberField{&TrafficSource::reaction, reactionField},
                share(&TrafficSource::runRed, "run_red",
                      QT_TRANSLATE_NOOP("Text", "Red-light runners"),
                      QT_TRANSLATE_NOOP("Text",
                                        "The share of drivers who do not stop at red lights.")),
                share(&TrafficSource::reckless, "reckless",
                      QT_TRANSLATE_NOOP("Text", "Ignore priority"),
                      QT_TRANSLATE_NOOP(
                          "Text", "The share of drivers who obey no sign, signal or priority."))},
            mixFields());
    }

    bool operator==(const TrafficSource&) const = default;
};

} // namespace muster
