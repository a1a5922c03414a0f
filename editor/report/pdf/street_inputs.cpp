#include "core/model/kinds/grip_patch.h"
#include "core/model/kinds/rest_position.h"
#include "core/model/kinds/signal_plan.h"
#include "editor/report/pdf/input_tables.h"

#include <numeric>

namespace muster::inputs {
namespace {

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

void writeRoads(const Draft& draft) {
    const ShownUnit speed = ShownUnit::of("km/h");
    const ShownUnit metres = ShownUnit::of("m");
    addTable(draft, Text::tr("Roads"),
             tableOfKind<Road>(
                 draft,
                 {Text::tr("Road"), Text::tr("Lanes"), withUnit(Text::tr("Lane width"), "m"),
                  withUnit(Text::tr("Speed limit"), "km/h")},
                 [&](const Element& /*element*/, const Road& road) {
                     return QStringList{
                         QStringLiteral("%1 + %2").arg(road.lanesForward).arg(road.lanesBackward),
                         metres.figure(road.laneWidth, 2), speed.figure(road.speedLimit, 0)};
                 }),
             1);
    addTable(
        draft, Text::tr("Signals"),
        tableOfKind<SignalPlan>(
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
    addTable(draft, Text::tr("Traffic sources"),
             tableOfKind<TrafficSource>(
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

void writeVehicles(const Draft& draft, bool hasImpacts) {
    const ShownUnit speed = ShownUnit::of("km/h");
    const ShownUnit metres = ShownUnit::of("m");
    addTable(draft, Text::tr("Vehicles"),
             tableOfKind<Vehicle>(
                 draft,
                 {Text::tr("Vehicle"), Text::tr("Class"), Text::tr("Driver"),
                  withUnit(Text::tr("Mass"), "kg"), withUnit(Text::tr("Size"), "m"),
                  withUnit(Text::tr("Speed"), "km/h"), Text::tr("Heading, °")},
                 [&](const Element& /*element*/, const Vehicle& vehicle) {
                     const VehicleSpec spec = VehicleSpec::of(vehicle);
                     return QStringList{choiceOf(Vehicle::classes, vehicle.vehicleClass),
                                        conductOf(vehicle),
                                        ShownUnit::of("kg").figure(spec.mass, 0),
                                        Text::tr("%1 × %2").arg(metres.figure(spec.length, 2),
                                                                metres.figure(spec.width, 2)),
                                        speed.figure(vehicle.speed, 1),
                                        localNumber(vehicle.heading, 1)};
                 }),
             3);
    addTable(draft, Text::tr("Crush stiffness: A in kN/m; B in kN/m²"),
             tableOfKind<Vehicle>(
                 draft,
                 {Text::tr("Vehicle"), Text::tr("Front"), Text::tr("Side"), Text::tr("Rear")},
                 [&](const Element& /*element*/, const Vehicle& vehicle) {
                     QStringList cells;
                     for (const auto [a, b] : VehicleSpec::of(vehicle).stiffness) {
                         cells << localNumber(a / 1000, 0) + "; " + localNumber(b / 1000, 0);
                     }
                     return hasImpacts ? cells : QStringList();
                 }),
             1);
    addTable(
        draft, Text::tr("Evidence"),
        tableOfKind<RestPosition>(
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
    addTable(draft, Text::tr("Patches"),
             tableOfKind<GripPatch>(draft, {Text::tr("Patch"), Text::tr("Tyre grip")},
                                    [](const Element& /*element*/, const GripPatch& patch) {
                                        return QStringList{localNumber(patch.friction)};
                                    }),
             1);
}

} // namespace

void writeStreet(const Draft& draft, bool hasImpacts) {
    writeRoads(draft);
    writeVehicles(draft, hasImpacts);
}

} // namespace muster::inputs
