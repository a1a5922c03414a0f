#include "editor/text/traffic_text.h"

#include "core/model/names.h"
#include "core/model/problem.h"
#include "core/roads/compass.h"
#include "core/systems/traffic/incidents.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {
namespace {

QString inPercent(double share) {
    constexpr double smallest = 0.001;
    return share < smallest ? Text::tr("under %1 %").arg(localNumber(100 * smallest, 1))
                            : Text::tr("%1 %").arg(localNumber(100 * share, share < 0.1 ? 1 : 0));
}

QString describeDirection(double degrees) {
    const QString size = localNumber(std::abs(degrees), 0);
    return std::abs(degrees) < 0.5     ? Text::tr("straight ahead")
           : std::abs(degrees) > 179.5 ? Text::tr("straight behind")
           : degrees > 0               ? Text::tr("%1° left of ahead").arg(size)
                                       : Text::tr("%1° right of ahead").arg(size);
}

QString describeProfile(const Crush& crush) {
    QStringList depths;
    for (const double depth : crush.profile) {
        depths.push_back(localNumber(isImperial() ? depth / 0.0254 : 100 * depth, 0));
    }
    return (isImperial() ? Text::tr("%1 in, across %2") : Text::tr("%1 cm, across %2"))
        .arg(depths.join(' '), shownLength(crush.width, 1));
}

} // namespace

QString headlineOf(const Impact& impact, const Parties& parties) {
    if (impact.parties[1].type == Party::Type::Rider) {
        return (impact.runsOver ? Text::tr("%1, closing at %2; the rider is run over")
                                : Text::tr("%1, closing at %2"))
            .arg(parties.namesOf(impact.parties), shownVehicleSpeed(impact.closingSpeed));
    }
    return impact.strikesPerson()
               ? (impact.runsOver ? Text::tr("%1 strikes %2 at %3, and runs over them")
                                  : Text::tr("%1 strikes %2 at %3"))
                     .arg(parties.nameOf(impact.parties[0]), parties.nameOf(impact.parties[1]),
                          shownVehicleSpeed(impact.effects[0].speed))
               : Text::tr("%1, closing at %2")
                     .arg(parties.namesOf(impact.parties), shownVehicleSpeed(impact.closingSpeed));
}

QString headlineOf(const NearMiss& miss, const Parties& parties) {
    QStringList parts{Text::tr("%1 apart").arg(shownLength(miss.distance))};
    if (miss.timeToCollision) {
        parts.push_back(Text::tr("TTC %1").arg(inSeconds(*miss.timeToCollision, 2)));
    }
    if (miss.postEncroachmentTime) {
        parts.push_back(Text::tr("PET %1").arg(inSeconds(*miss.postEncroachmentTime, 2)));
    }
    return Text::tr("%1: %2").arg(parties.namesOf(miss.parties), parts.join(", "));
}

QList<std::pair<QString, QString>> figuresOf(const Impact& impact, std::size_t side,
                                             const Parties& parties) {
    const Party party = impact.parties.at(side);
    const ImpactEffect& effect = impact.effects.at(side);
    if (party.type == Party::Type::Scenery) {
        return {};
    }
    QList<std::pair<QString, QString>> figures{
        {Text::tr("Speed"), shownVehicleSpeed(effect.speed)},
        {Text::tr("Delta-V"), shownVehicleSpeed(length(effect.deltaV))},
        {Text::tr("Force direction"), describeDirection(directionOfForce(effect))}};
    if (effect.isOnTrailer) {
        figures.emplace_back(Text::tr("Hit on"), Text::tr("the trailer"));
    }
    if (party.isHuman()) {
        if (impact.trajectory != Trajectory::Unknown) {
            figures.emplace_back(Text::tr("Trajectory"), impact.trajectory == Trajectory::Wrap
                                                             ? Text::tr("wrapped over the bonnet")
                                                         : impact.trajectory == Trajectory::Forward
                                                             ? Text::tr("pushed ahead")
                                                             : Text::tr("over the vehicle"));
        }
        figures.emplace_back(Text::tr("Throw distance"), shownLength(impact.throwDistance, 1));
    } else if (!impact.strikesPerson()) {
        const Crush& crush = effect.crush;
        figures.emplace_back(Text::tr("Peak accel."), Text::tr("%1 g").arg(localNumber(
                                                          effect.peakAcceleration / gravity, 1)));
        figures.emplace_back(Text::tr("Energy absorbed"),
                             Text::tr("%1 kJ").arg(localNumber(effect.energy / 1000, 1)));
        if (effect.ees) {
            figures.emplace_back(Text::tr("EES", "energy-equivalent speed"),
                                 shownVehicleSpeed(*effect.ees));
        }
        figures.emplace_back(Text::tr("Crush depth"),
                             crush.residual > 0
                                 ? Text::tr("%1, %2 (peak %3)")
                                       .arg(nameOf(crush.face), shownLength(crush.residual),
                                            shownLength(crush.dynamic))
                                 : Text::tr("no residual crush"));
        if (crush.residual > 0) {
            figures.emplace_back(Text::tr("Crush profile"), describeProfile(crush));
        }
        if (crush.intrusion && crush.residual > 0) {
            figures.emplace_back(Text::tr("Intrusion"), *crush.intrusion > 0
                                                            ? shownLength(*crush.intrusion)
                                                            : Text::tr("none"));
        }
    }
    const RiskFinding finding = parties.riskIn(impact, side);
    const auto* risk = std::get_if<InjuryRisk>(&finding);
    if (risk != nullptr && risk->serious) {
        figures.emplace_back(Text::tr("Serious injury"), inPercent(*risk->serious));
    }
    if (risk != nullptr) {
        figures.emplace_back(Text::tr("Death"), inPercent(risk->fatal));
    }
    figures.emplace_back(Text::tr("Risk curve"), risk != nullptr
                                                     ? QString(risk->curve)
                                                     : Text::tr(std::get<NoRisk>(finding).label));
    return figures;
}

Table incidentTable(const Scenario& scenario, const TrafficSummary& traffic) {
    const RoadPlaces places(scenario);
    std::map<std::pair<RoadPlace, IncidentKind>, IncidentCount> counts;
    for (const Incident& incident : incidentsOf(traffic)) {
        counts[{places.at(incident.place), incident.kind}].add(incident.severity);
    }
    Table table{{Text::tr("Place"), Text::tr("Kind"), Text::tr("Conflicts"), Text::tr("Serious"),
                 Text::tr("Crashes")}};
    for (const auto& [where, count] : counts) {
        table.push_back({where.first.shownName,
                         Text::tr(incidentKinds.at(static_cast<std::size_t>(where.second)).label),
                         QString::number(count.conflicts), QString::number(count.serious),
                         QString::number(count.crashes)});
    }
    return table;
}

Table movementTable(std::span<const MovementFigures> movements) {
    const auto nameOf = [](const Movement::Arm& arm) {
        return QStringLiteral("%1, %2").arg(arm.road, Text::tr(compassPoints.at(arm.side)));
    };
    const bool areWhole = std::ranges::all_of(movements, [](const MovementFigures& each) {
        return each.vehicles == std::floor(each.vehicles) &&
               each.queue95 == std::floor(each.queue95);
    });
    Table table{{Text::tr("Junction"), Text::tr("From", "an arm"), Text::tr("To", "an arm"),
                 Text::tr("Vehicles"), Text::tr("Delay, s"), Text::tr("Queue, 95 %"),
                 Text::tr("LOS", "level of service")}};
    for (const MovementFigures& each : movements) {
        table.push_back({each.junction, nameOf(each.from), nameOf(each.to),
                         figureCell(each.vehicles, areWhole ? 0 : 1), figureCell(each.delay),
                         figureCell(each.queue95, areWhole ? 0 : 1), each.levelOfService()});
    }
    return table;
}

QStringList remarksOnEnds(const TrafficSummary& traffic) {
    QStringList remarks;
    for (const VehicleSummary& vehicle : traffic.vehicles) {
        if (vehicle.end.rider) {
            remarks << Text::tr("The rider of \"%1\" ends at %2.")
                           .arg(vehicle.name, describePlace(vehicle.end.rider->flat()));
        }
        if (vehicle.hasRolledOver) {
            remarks << Text::tr("\"%1\" has rolled over, by %2°.")
                           .arg(vehicle.name,
                                localNumber(std::abs(vehicle.end.roll) / radiansPerDegree, 0));
        }
        if (vehicle.end.hasJackknifed()) {
            remarks << Text::tr("\"%1\" has jack-knifed.").arg(vehicle.name);
        }
    }
    for (const auto& [name, deflection, isBreached] : traffic.rails) {
        remarks << (isBreached ? Text::tr("The guard rail \"%1\" is breached.").arg(name)
                               : Text::tr("The guard rail \"%1\" is deflected by %2.")
                                     .arg(name, shownLength(deflection)));
    }
    return remarks;
}

Table counterTable(const Recording& recording) {
    const QStringList names = elementNames(recording.scenario());
    Table table{{Text::tr("Counter"), Text::tr("Vehicles")}};
    for (const auto& [element, count] : vehicleCountsOf(recording)) {
        table.push_back({names[element], QString::number(count)});
    }
    return table;
}

QString describe(Intent intent) {
    const std::array words{Text::tr("no driver"),     Text::tr("timed controls"),
                           Text::tr("cruising"),      Text::tr("cornering"),
                           Text::tr("keeping a gap"), Text::tr("stopping for the signal"),
                           Text::tr("giving way"),    Text::tr("letting people pass"),
                           Text::tr("reacting"),      Text::tr("braking hard"),
                           Text::tr("crashed"),       Text::tr("ending its path"),
                           Text::tr("gone"),          Text::tr("not yet entered")};
    return words.at(static_cast<std::size_t>(intent));
}

} // namespace muster
