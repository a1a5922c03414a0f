#include "core/model/kinds/flight.h"
#include "core/model/kinds/grip_patch.h"
#include "core/model/kinds/occupants.h"
#include "core/model/kinds/rest_position.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/smoke.h"
#include "core/model/kinds/source.h"
#include "core/model/levels.h"
#include "core/model/schema.h"
#include "core/simulation/validation.h"
#include "editor/report/pdf/chapters.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

#include <numeric>

namespace muster {
namespace {

QString textOf(const Distribution& spread, const ShownUnit& unit) {
    using enum Distribution::Form;
    const auto figure = [&unit](double value) {
        return localNumber(rounded(value * unit.factor, 2));
    };
    return spread.form == Constant ? figure(spread.first)
           : spread.form == Uniform
               ? Text::tr("%1 to %2").arg(figure(spread.first), figure(spread.second))
           : spread.form == Normal
               ? Text::tr("%1 ± %2").arg(figure(spread.first), figure(spread.second))
               : Text::tr("log-normal, median %1, σ %2")
                     .arg(figure(std::exp(spread.first)), localNumber(spread.second));
}

QString percent(double share) {
    return Text::tr("%1 %").arg(localNumber(rounded(100 * share, 1)));
}

QString withUnit(const QString& label, const char* unit) {
    return Text::tr("%1, %2", "a quantity and its unit").arg(label, ShownUnit::of(unit).label);
}

QString choiceOf(std::span<const Choice> choices, auto value) {
    return Text::tr(choices[static_cast<std::size_t>(value)].label);
}

/// The headings, and a row for each element of a kind that gives one.
template <class Part>
Table tableOf(const Draft& draft, QStringList headings,
              const std::function<QStringList(const Element&, const Part&)>& rowOf) {
    Table table{std::move(headings)};
    for (const std::uint32_t index : draft.scenario.indicesOf<Part>()) {
        const Element& element = draft.scenario.elements[index];
        if (const QStringList cells = rowOf(element, *element.as<Part>()); !cells.isEmpty()) {
            table.push_back(QStringList{draft.names[index]} << cells);
        }
    }
    return table;
}

void add(const Draft& draft, const QString& title, const Table& table, int textColumns) {
    if (table.size() > 1) {
        draft.pages.subsection(title);
        draft.pages.table(table, textColumns);
    }
}

QString premovementOf(const PersonType& type) {
    const QString spread = textOf(type.premovement.value_or(Distribution{}), {});
    const QString shifted =
        type.premovementOffset > 0 ? localNumber(type.premovementOffset) + " + " + spread : spread;
    return type.premovementLimit
               ? Text::tr("%1, up to %2").arg(shifted, localNumber(*type.premovementLimit))
               : shifted;
}

Table typesOf(const Draft& draft) {
    const ShownUnit speed = ShownUnit::of("m/s");
    Table table{{Text::tr("Type"), withUnit(Text::tr("On the level"), "m/s"),
                 Text::tr("Downstairs"), Text::tr("Upstairs"), Text::tr("Pre-movement, s"),
                 Text::tr("People")}};
    std::map<QString, int> counts;
    for (const Walker& walker : draft.recording.cast()->walkers) {
        ++counts[walker.type];
    }
    for (const auto& [id, count] : counts) {
        if (const PersonType* type = typeNamed(id, draft.scenario.settings.types)) {
            const auto onStairs = [&](const Distribution& spread) {
                return type->usesStairs ? textOf(spread, speed) : noFigure();
            };
            table.push_back({typeLabel(id), textOf(type->speed, speed), onStairs(type->speedDown),
                             onStairs(type->speedUp),
                             type->premovement ? premovementOf(*type) : Text::tr("not set"),
                             QString::number(count)});
        }
    }
    return table;
}

QString scheduleOf(const Opening& opening) {
    QStringList parts(opening.closed ? 1 : 0, Text::tr("closed"));
    for (const std::vector<double>& event : opening.events) {
        parts << (event[Opening::Closed] != 0 ? Text::tr("closes at %1") : Text::tr("opens at %1"))
                     .arg(inSeconds(event[Opening::Time], -1));
    }
    return parts.mid(0, 8).join(", ") + (parts.size() > 8 ? ", …" : "");
}

void writeBuilding(const Draft& draft) {
    const Settings& settings = draft.scenario.settings;
    const QString asType = Text::tr("as the type");
    add(draft, Text::tr("Occupants"),
        tableOf<Occupants>(draft,
                           {Text::tr("Group"), Text::tr("Type"), withUnit(Text::tr("Speed"), "m/s"),
                            Text::tr("Pre-movement, s"), Text::tr("Exit"), Text::tr("Know the way"),
                            Text::tr("People")},
                           [&](const Element& element, const Occupants& people) {
                               const auto* source = element.as<Source>();
                               const PersonType* type = typeNamed(people.type, settings.types);
                               return QStringList{
                                   typeLabel(people.type),
                                   people.speed ? textOf(*people.speed, ShownUnit::of("m/s"))
                                                : asType,
                                   source != nullptr ? Text::tr("%1 a second from %2")
                                                           .arg(localNumber(source->rate),
                                                                inSeconds(source->start, -1))
                                   : people.premovement ? textOf(*people.premovement, {})
                                   : type != nullptr && type->premovement ? premovementOf(*type)
                                                                          : asType,
                                   people.exit.isEmpty() ? Text::tr("any") : people.exit,
                                   percent(people.hasStrangers() ? people.familiarity : 1),
                                   QString::number(element.headcount())};
                           }),
        5);
    add(draft, Text::tr("Types of people"), typesOf(draft), 1);
    add(draft, Text::tr("Exits, and doors that close"),
        tableOf<Opening>(
            draft,
            {Text::tr("Name"), Text::tr("Kind"), Text::tr("Level"), Text::tr("State"),
             withUnit(Text::tr("Width"), "m")},
            [&](const Element& element, const Opening& opening) {
                const QString schedule = scheduleOf(opening);
                return !element.is<Exit>() && schedule.isEmpty()
                           ? QStringList()
                           : QStringList{Text::tr(kindOf(element).label),
                                         levelName(element.level, settings),
                                         schedule.isEmpty() ? Text::tr("open") : schedule,
                                         ShownUnit::of("m").figure(element.ends().length(), 2)};
            }),
        4);
    add(draft, Text::tr("Stairs and ramps"),
        tableOf<Flight>(draft,
                        {Text::tr("Name"), Text::tr("Kind"), Text::tr("From", "a lower level"),
                         Text::tr("To", "an upper level"), withUnit(Text::tr("Width"), "m")},
                        [&](const Element& element, const Flight& flight) {
                            return QStringList{Text::tr(kindOf(element).label),
                                               levelName(element.level, settings),
                                               levelName(element.topLevel(), settings),
                                               ShownUnit::of("m").figure(flight.width, 2)};
                        }),
        4);
    add(draft, Text::tr("Smoke"),
        tableOf<Smoke>(
            draft,
            {Text::tr("Area"), Text::tr("Level"), Text::tr("Extinction at the start, 1/m"),
             Text::tr("At the end of the run, 1/m")},
            [&](const Element& element, const Smoke& smoke) {
                return QStringList{levelName(element.level, settings),
                                   localNumber(smoke.extinctionAt(0), 2),
                                   localNumber(smoke.extinctionAt(draft.summary.time), 2)};
            }),
        2);
    add(draft, Text::tr("Signs"),
        tableOf<Sign>(draft,
                      {Text::tr("Sign"), Text::tr("Level"), Text::tr("Kind"),
                       Text::tr("Points to, °"), withUnit(Text::tr("Read from"), "m")},
                      [&](const Element& element, const Sign& sign) {
                          return QStringList{levelName(element.level, settings),
                                             sign.flashing ? Text::tr("flashing")
                                             : sign.lit    ? Text::tr("lit")
                                                           : Text::tr("not lit"),
                                             localNumber(sign.heading, 0),
                                             ShownUnit::of("m").figure(sign.range(), 0)};
                      }),
        3);
}

QString conductOf(const Vehicle& vehicle) {
    QStringList parts;
    if (vehicle.hasDriver()) {
        parts << choiceOf(Vehicle::conducts, vehicle.driver) +
                     (vehicle.driver == Conduct::Distracted
                          ? QString()
                          : ", " + Text::tr("reacts in %1").arg(inSeconds(vehicle.reaction, -1)));
    }
    parts << (vehicle.controls.empty() ? QStringList() : QStringList{Text::tr("timed controls")});
    parts << (vehicle.brake > 0 ? QStringList{Text::tr("brake at %1").arg(percent(vehicle.brake))}
                                : QStringList());
    return parts.isEmpty() ? Text::tr("none") : parts.join("; ");
}

QString sharesOf(std::span<const double> shares) {
    const double all = std::accumulate(shares.begin(), shares.end(), 0.0);
    QStringList parts;
    for (const double share : shares) {
        parts << localNumber(100 * share / all, 0);
    }
    return parts.join('/');
}

void writeStreet(const Draft& draft) {
    const ShownUnit speed = ShownUnit::of("km/h");
    const ShownUnit metres = ShownUnit::of("m");
    add(draft, Text::tr("Roads"),
        tableOf<Road>(
            draft,
            {Text::tr("Road"), Text::tr("Lanes"), withUnit(Text::tr("Lane width"), "m"),
             withUnit(Text::tr("Speed limit"), "km/h")},
            [&](const Element& /*element*/, const Road& road) {
                return QStringList{
                    QStringLiteral("%1 + %2").arg(road.lanesForward).arg(road.lanesBackward),
                    metres.figure(road.laneWidth, 2), speed.figure(road.speedLimit, 0)};
            }),
        1);
    add(draft, Text::tr("Signals"),
        tableOf<SignalPlan>(
            draft,
            {Text::tr("Plan", "of signals"), Text::tr("Green, amber and all red of each phase, s")},
            [](const Element& /*element*/, const SignalPlan& plan) {
                QStringList phases;
                for (const std::vector<double>& phase : plan.phases) {
                    phases << QStringList{localNumber(phase[SignalPlan::Green]),
                                          localNumber(phase[SignalPlan::Amber]),
                                          localNumber(phase[SignalPlan::AllRed])}
                                  .join(" + ");
                }
                return QStringList{phases.join("; ")};
            }),
        2);
    add(draft, Text::tr("Traffic sources"),
        tableOf<TrafficSource>(
            draft,
            {Text::tr("Source", "of traffic"), Text::tr("Flow, veh/h"),
             Text::tr("Left/ahead/right, %"), Text::tr("Car/SUV/van/truck/bus, %"),
             withUnit(Text::tr("Speed"), "km/h"), Text::tr("Reaction, s"),
             Text::tr("Run red; reckless, %")},
            [&](const Element& /*element*/, const TrafficSource& source) {
                return QStringList{
                    localNumber(source.flow),
                    sharesOf(std::array{source.left, source.straight, source.right}),
                    sharesOf(source.classShares()),
                    source.speed ? textOf(*source.speed, speed) : Text::tr("limit ± 10 %"),
                    textOf(source.reaction, {}),
                    localNumber(source.runRed) + "; " + localNumber(source.reckless)};
            }),
        1);
}

void writeVehicles(const Draft& draft) {
    const ShownUnit speed = ShownUnit::of("km/h");
    const ShownUnit metres = ShownUnit::of("m");
    add(draft, Text::tr("Vehicles"),
        tableOf<Vehicle>(draft,
                         {Text::tr("Vehicle"), Text::tr("Class"), Text::tr("Driver"),
                          withUnit(Text::tr("Mass"), "kg"), withUnit(Text::tr("Size"), "m"),
                          withUnit(Text::tr("Speed"), "km/h"), Text::tr("Heading, °")},
                         [&](const Element& /*element*/, const Vehicle& vehicle) {
                             const VehicleSpec spec = VehicleSpec::of(vehicle);
                             return QStringList{
                                 choiceOf(Vehicle::classes, vehicle.vehicleClass),
                                 conductOf(vehicle),
                                 ShownUnit::of("kg").figure(spec.mass, 0),
                                 Text::tr("%1 × %2").arg(metres.figure(spec.length, 2),
                                                         metres.figure(spec.width, 2)),
                                 speed.figure(vehicle.speed, 1),
                                 localNumber(vehicle.heading, 1)};
                         }),
        3);
    add(draft, Text::tr("Crush stiffness: A in kN/m; B in kN/m²"),
        tableOf<Vehicle>(
            draft, {Text::tr("Vehicle"), Text::tr("Front"), Text::tr("Side"), Text::tr("Rear")},
            [&](const Element& /*element*/, const Vehicle& vehicle) {
                QStringList cells;
                for (const auto [a, b] : VehicleSpec::of(vehicle).stiffness) {
                    cells << localNumber(a / 1000, 0) + "; " + localNumber(b / 1000, 0);
                }
                return draft.summary.traffic.impacts.empty() ? QStringList() : cells;
            }),
        1);
    add(draft, Text::tr("Evidence"),
        tableOf<RestPosition>(
            draft,
            {Text::tr("Rest position"), Text::tr("Of"), Text::tr("Braking"), withUnit("x", "m"),
             withUnit("y", "m"), Text::tr("Heading, °"), withUnit(Text::tr("Crush"), "m")},
            [&](const Element& element, const RestPosition& rest) {
                return QStringList{rest.vehicle,
                                   rest.brakingKnown ? Text::tr("as entered")
                                                     : Text::tr("not known"),
                                   metres.figure(element.points.front().x, 2),
                                   metres.figure(element.points.front().y, 2),
                                   localNumber(rest.heading, 1),
                                   rest.crush ? metres.figure(*rest.crush, 2) : noFigure()};
            }),
        3);
    add(draft, Text::tr("Patches"),
        tableOf<GripPatch>(draft, {Text::tr("Patch"), Text::tr("Tyre grip")},
                           [](const Element& /*element*/, const GripPatch& patch) {
                               return QStringList{localNumber(patch.friction)};
                           }),
        1);
}

void writeDeck(const Draft& draft) {
    add(draft, Text::tr("Ship"),
        tableOf<Ship>(draft,
                      {Text::tr("Ship"), withUnit(Text::tr("Size"), "m"),
                       Text::tr("Displacement, t"), withUnit(Text::tr("Water depth"), "m"),
                       Text::tr("Strongest wind, m/s"), Text::tr("Current, m/s")},
                      [](const Element& /*element*/, const Ship& ship) {
                          const ShownUnit metres = ShownUnit::of("m");
                          double wind = 0;
                          for (const std::vector<double>& row : ship.wind) {
                              wind = std::max(wind, row[Ship::Speed]);
                          }
                          return QStringList{Text::tr("%1 × %2").arg(metres.figure(ship.length, 0),
                                                                     metres.figure(ship.beam, 0)),
                                             localNumber(ship.displacement),
                                             metres.figure(ship.depth, 1), localNumber(wind),
                                             localNumber(length(ship.current), 2)};
                      }),
        1);
    add(draft, Text::tr("Windlasses and winches"),
        tableOf<DeckMachine>(
            draft,
            {Text::tr("Machine"), Text::tr("Holds"), Text::tr("Breaks at, kN"),
             Text::tr("Brake slips at, kN"), Text::tr("Pull, kN"), Text::tr("Speed, m/min")},
            [](const Element& element, const DeckMachine& gear) {
                return QStringList{element.is<Winch>()
                                       ? choiceOf(Winch::materials, element.as<Winch>()->material)
                                       : Text::tr("Chain"),
                                   localNumber(gear.breakingLoad),
                                   localNumber(gear.breakingLoad * gear.brakeHolds / 100, 0),
                                   localNumber(gear.pull), localNumber(gear.speed)};
            }),
        2);
}

} // namespace

void writeInputs(const Draft& draft, const Task& task) {
    const Settings& settings = draft.scenario.settings;
    draft.pages.section(Text::tr("Inputs and assumptions"));
    Table facts{{Text::tr("Time limit"), inSeconds(settings.duration, -1)}};
    if (draft.summary.total > 0) {
        facts.push_back({Text::tr("People"), QString::number(draft.summary.total)});
        facts.push_back({Text::tr("Crowd profile"),
                         settings.crowdProfile == CrowdProfile::Design
                             ? Text::tr("Design: the cautious flows of the guidelines")
                             : Text::tr("Measured: fitted to the higher flows of experiments")});
        facts.push_back({Text::tr("Available time"), settings.availableTime
                                                         ? inSeconds(*settings.availableTime, -1)
                                                         : Text::tr("not given")});
    }
    if (draft.scenario.hasTraffic()) {
        facts.push_back(
            {Text::tr("Weather"), Text::tr("%1, tyre grip %2")
                                      .arg(choiceOf(Settings::weathers, settings.weather),
                                           localNumber(settings.grip()))});
        facts.push_back(
            {Text::tr("Traffic keeps"), choiceOf(Settings::sides, settings.trafficSide)});
    }
    for (const Intervention& each : inOrderOfTime(settings.interventions)) {
        QStringList parts{each.describe()};
        for (const Field<Intervention>& field : std::span(actOf(each).fields).subspan(1)) {
            if (const FieldValue value = field.get(each); each.takes(field.key) &&
                                                          field.type != FieldType::Choice &&
                                                          std::holds_alternative<double>(value)) {
                parts << Text::tr("%1 %2")
                             .arg(Text::tr(field.label),
                                  ShownUnit::of(field).text(std::get<double>(value)))
                             .trimmed();
            }
        }
        facts.push_back(
            {Text::tr("Intervention at %1").arg(inSeconds(each.time)), parts.join(" · ")});
    }
    draft.pages.facts(facts);
    writeBuilding(draft);
    writeStreet(draft);
    writeVehicles(draft);
    writeDeck(draft);
    QStringList problems;
    for (const Problem& problem : Validation::of(draft.scenario, task).problems) {
        problems << problem.describe();
    }
    if (!problems.isEmpty()) {
        constexpr qsizetype mostListed = 30;
        draft.pages.subsection(
            Text::tr("Problems that Muster found in the scenario: %1").arg(problems.size()));
        draft.pages.bullets(problems.mid(0, mostListed));
    }
}

} // namespace muster
