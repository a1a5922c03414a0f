#include "core/systems/traffic/traffic_summary.h"

#include "core/crowd/sampling.h"
#include "core/model/names.h"
#include "core/model/stature.h"
#include "core/systems/crowd/crowd_record.h"
#include "core/systems/traffic/incidents.h"
#include "core/text.h"

#include <QLocale>
#include <set>

namespace muster {
namespace {

std::vector<RailSummary> railsOf(const Scenario& scenario, const std::vector<RailBend>& bends) {
    std::map<std::uint32_t, RailSummary> byElement;
    for (const RailBend& bend : bends) {
        RailSummary& rail = byElement[bend.element];
        rail.deflection = std::max(rail.deflection, length(bend.offset));
        rail.isBreached = rail.isBreached || bend.isBroken;
    }
    const QStringList names = bends.empty() ? QStringList() : elementNames(scenario);
    std::vector<RailSummary> rails;
    for (const auto& [element, rail] : byElement) {
        rails.emplace_back(rail).name = names[element];
    }
    return rails;
}

} // namespace

Parties::Parties(const Recording& recording)
    : recording_(recording), names_(elementNames(recording.scenario())) {}

QString Parties::nameOf(Party party) const {
    if (party.type == Party::Type::Person) {
        return personName(recording_.scenario(), names_, walkersOf(recording_)[party.index]);
    }
    if (party.type == Party::Type::Scenery) {
        return names_[party.index];
    }
    if (party.type == Party::Type::Rider) {
        return nameOf({Party::Type::Vehicle, party.index}) + QStringLiteral(".rider");
    }
    const QString& name = names_[vehicleElementsOf(recording_)[party.index]];
    const SourcedVehicle* sourced = sourcedVehicleOf(recording_, party.index);
    return sourced != nullptr ? name + '.' + QString::number(sourced->number) : name;
}

QString Parties::namesOf(const std::array<Party, 2>& parties) const {
    return Text::tr("%1 and %2").arg(nameOf(parties[0]), nameOf(parties[1]));
}

const Vehicle* Parties::vehicleOf(Party party) const {
    return party.type == Party::Type::Vehicle ? &muster::vehicleOf(recording_, party.index)
                                              : nullptr;
}

RiskFinding Parties::riskIn(const Impact& impact, std::size_t side) const {
    const Party party = impact.parties.at(side);
    if (!party.isHuman()) {
        return occupantRisk(impact, side, *vehicleOf(party));
    }
    Stature stature;
    if (party.type == Party::Type::Person) {
        const Walker& walker = walkersOf(recording_)[party.index];
        stature = Stature::of(recording_.scenario(), recording_.scenario().elements[walker.element],
                              walker.type);
    }
    return pedestrianRisk(impact, *vehicleOf(impact.parties[0]), stature.height);
}

TrafficSummary TrafficSummary::of(const Recording& recording, const TrafficEvents& events) {
    TrafficSummary summary{{}, events.impacts, events.nearMisses};
    std::ranges::stable_sort(summary.impacts, {}, &Impact::time);
    std::ranges::stable_sort(summary.nearMisses, {}, &NearMiss::time);
    summary.rails = railsOf(recording.scenario(), events.railBends);
    const Outcome* outcome = recording.outcome();
    if (outcome != nullptr && !vehicleEndsOf(recording).empty()) {
        const Parties parties(recording);
        for (VehicleSample end : vehicleEndsOf(recording)) {
            end.shift(recording.origin());
            // One that is due just before the end may only be waiting for its gap.
            constexpr double ordinaryWait = 10;
            const SourcedVehicle* sourced = sourcedVehicleOf(recording, summary.vehicles.size());
            const bool waits = sourced != nullptr && end.intent == Intent::Waiting;
            summary.entered += waits ? 0 : 1;
            summary.heldBack += waits && sourced->due + ordinaryWait < outcome->time ? 1 : 0;
            summary.vehicles.push_back(
                {parties.nameOf(
                     {Party::Type::Vehicle, static_cast<std::uint32_t>(summary.vehicles.size())}),
                 end});
            summary.vehicles.back().hasRolledOver =
                end.hasOverturned() &&
                !isTwoWheeler(vehicleOf(recording, summary.vehicles.size() - 1).vehicleClass);
        }
    }
    for (NearMiss& miss : summary.nearMisses) {
        miss.place = miss.place + recording.origin();
    }
    const auto lesser = std::ranges::stable_partition(summary.nearMisses, &NearMiss::isConflict);
    summary.encounters.assign(lesser.begin(), lesser.end());
    summary.nearMisses.erase(lesser.begin(), lesser.end());
    for (Gridlock gridlock : recording.rows(tables::gridlock)) {
        gridlock.place = gridlock.place + recording.origin();
        summary.gridlock = gridlock;
        summary.gridlockPlace = RoadPlaces(recording.scenario()).at(gridlock.place).shownName;
    }
    for (Impact& impact : summary.impacts) {
        impact.place = impact.place + recording.origin();
        for (std::size_t side = 0; side < impact.parties.size() && !summary.vehicles.empty();
             ++side) {
            if (const Party party = impact.parties[side]; party.type == Party::Type::Vehicle) {
                VehicleSummary& vehicle = summary.vehicles[party.index];
                const ImpactEffect& effect = impact.effects[side];
                vehicle.deltaV = std::max(vehicle.deltaV.value_or(0), length(effect.deltaV));
                vehicle.residualCrush =
                    std::max(vehicle.residualCrush.value_or(0), effect.crush.residual);
                vehicle.dynamicCrush =
                    std::max(vehicle.dynamicCrush.value_or(0), effect.crush.dynamic);
            }
        }
    }
    return summary;
}

QString TrafficSummary::verdict() const {
    std::set<Party> people;
    for (const Impact& impact : impacts) {
        if (impact.parties[1].type == Party::Type::Person) {
            people.insert(impact.parties[1]);
        }
    }
    const auto struck = static_cast<int>(people.size());
    QStringList parts{impacts.empty()
                          ? Text::tr("No impact.")
                          : Text::tr("%n impact(s).", nullptr, static_cast<int>(impacts.size()))};
    if (gridlock) {
        parts.prepend((gridlock->isBlockage
                           ? Text::tr("Gridlock: from %1 s on, an obstruction blocks the road (%2, "
                                      "at x = %3 m, y = %4 m).")
                           : Text::tr("Gridlock: from %1 s on, drivers wait for each other (%2, at "
                                      "x = %3 m, y = %4 m)."))
                          .arg(QLocale().toString(gridlock->time, 'f', 0), gridlockPlace,
                               QLocale().toString(gridlock->place.x, 'f', 0),
                               QLocale().toString(gridlock->place.y, 'f', 0)));
    }
    if (struck > 0) {
        parts.push_back(Text::tr("%n person(s) struck.", nullptr, struck));
    }
    const auto countOf = [this](const auto& holds) {
        return static_cast<int>(std::ranges::count_if(vehicles, holds));
    };
    if (const int fallen =
            countOf([](const VehicleSummary& each) { return each.end.rider.has_value(); });
        fallen > 0) {
        parts.push_back(Text::tr("%n rider(s) came off.", nullptr, fallen));
    }
    if (const int rolled = countOf(std::mem_fn(&VehicleSummary::hasRolledOver)); rolled > 0) {
        parts.push_back(Text::tr("%n vehicle(s) rolled over.", nullptr, rolled));
    }
    if (const int folded =
            countOf([](const VehicleSummary& each) { return each.end.hasJackknifed(); });
        folded > 0) {
        parts.push_back(Text::tr("%n semitrailer(s) jack-knifed.", nullptr, folded));
    }
    for (const RailSummary& rail : rails) {
        if (rail.isBreached) {
            parts.push_back(Text::tr("The guard rail \"%1\" is breached.").arg(rail.name));
        }
    }
    if (!nearMisses.empty()) {
        parts.push_back(Text::tr("%n conflict(s).", nullptr, static_cast<int>(nearMisses.size())));
    }
    if (heldBack > 0) {
        parts.push_back(Text::tr("A queue kept %n vehicle(s) from coming in.", nullptr,
                                 static_cast<int>(heldBack)));
    }
    return parts.join(' ');
}

double directionOfForce(const ImpactEffect& effect) {
    return degreesOf(Vec2{} - effect.deltaV);
}

QString nameOf(Face face) {
    return std::array{Text::tr("right side"), Text::tr("front"), Text::tr("left side"),
                      Text::tr("rear")}
        .at(static_cast<std::size_t>(face));
}

} // namespace muster
