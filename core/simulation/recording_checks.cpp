#include "core/simulation/recording_checks.h"

#include "core/deck/deck_checks.h"
#include "core/model/checks.h"
#include "core/model/deck/checks/drill_checks.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/occupants.h"

namespace muster {
namespace {

bool isTime(double time) {
    return time >= 0 && time <= limits::duration + 1;
}

void checkTraffic(const RecordingTables& tables, const Scenario& scenario) {
    const std::array counts{scenario.vehicleElements().size(), tables.cast.walkers.size(),
                            scenario.elements.size()};
    const auto arePresent = [&](const std::array<Party, 2>& parties) {
        return parties[0].type == Party::Type::Vehicle &&
               std::ranges::all_of(parties, [&](Party party) {
                   return party.type <= Party::Type::Scenery &&
                          party.index < counts.at(static_cast<std::size_t>(party.type));
               });
    };
    const auto isPlace = [](Vec2 point) { return length(point) <= limits::coordinate; };
    requireOfTables(tables.cast.sourcedVehicles.size() == scenario.vehiclesFromSources());
    for (const auto& [number, due, vehicle] : tables.cast.sourcedVehicles) {
        requireOfTables(isTime(due) && vehicle.vehicleClass <= VehicleClass::Bus &&
                        vehicle.route <= Route::Right && vehicle.driver <= Conduct::RunsRed);
    }
    for (const VehicleSample& end : tables.outcome.vehicles) {
        requireOfTables(end.intent <= Intent::Waiting);
    }
    requireOfTables(tables.outcome.vehicles.size() == counts[0] || tables.outcome.vehicles.empty());
    for (const Impact& impact : tables.events.impacts) {
        requireOfTables(arePresent(impact.parties) && isTime(impact.time) &&
                        isTime(impact.duration) && isPlace(impact.place) &&
                        impact.blows[0].crush.face <= Face::Rear &&
                        impact.blows[1].crush.face <= Face::Rear);
    }
    for (const NearMiss& miss : tables.events.nearMisses) {
        requireOfTables(arePresent(miss.parties) && isTime(miss.time) && isPlace(miss.place) &&
                        isPlace(miss.toConflictPoint));
    }
    for (const SkidMark& mark : tables.events.skidMarks) {
        requireOfTables(isPlace(mark.line.a) && isPlace(mark.line.b));
    }
}

void checkLog(const RecordingTables& tables, const Scenario& scenario) {
    const auto isAmong = [](std::uint32_t index, std::size_t count) {
        return index == LogEntry::none || index < count;
    };
    requireOfTables(tables.log.size() <= limits::logEntries && checkDeckModel(scenario).empty() &&
                    (!scenario.has<Ship>() || deck::hasSoundShip(scenario)));
    for (const LogEntry& entry : tables.log) {
        requireOfTables(isTime(entry.time) && entry.what <= Happening::Unfinished &&
                        static_cast<std::size_t>(entry.job) < jobChoices.size() &&
                        isAmong(entry.subject, scenario.elements.size()) &&
                        isAmong(entry.who, entry.what == Happening::PersonInZone
                                               ? tables.cast.walkers.size()
                                               : scenario.elements.size()));
    }
}

/// Whatever shows a recording counts on the limits that a run keeps to.
void checkThatItCouldRun(Scenario scenario) {
    // These may have been changed since the run.
    std::erase_if(scenario.elements, std::mem_fn(&Element::isAnnotation));
    requireOfTables(!anyBlocking(checkModel(scenario)));
}

} // namespace

void checkTables(const RecordingTables& tables, const Scenario& scenario) {
    const std::vector<Element>& elements = scenario.elements;
    const std::size_t people = tables.cast.walkers.size();
    checkThatItCouldRun(scenario);
    checkTraffic(tables, scenario);
    checkLog(tables, scenario);
    const std::size_t loose = scenario.indicesOf<LooseBody>().size();
    requireOfTables(tables.outcome.bodies.size() == loose || tables.outcome.bodies.empty());
    requireOfTables(std::cmp_equal(people, scenario.headcount()));
    requireOfTables(tables.frames > 0 && isTime(tables.frames * frameTime) &&
                    isTime(tables.outcome.time));
    requireOfTables(tables.outcome.ending <= Ending::InRefuge &&
                    length(tables.cast.origin) <= 2 * limits::coordinate);
    for (const Walker& walker : tables.cast.walkers) {
        requireOfTables(walker.element < elements.size() &&
                        elements[walker.element].is<Occupants>() &&
                        walker.plannedExit.value_or(0) < elements.size());
        requireOfTables(walker.radius > 0 && walker.radius <= body::largestRadius &&
                        walker.type.size() <= limits::textLength &&
                        walker.placeInFamily <= &walker - tables.cast.walkers.data());
    }
    requireOfTables(std::ranges::is_sorted(tables.crossings, {}, &Crossing::time));
    std::vector<bool> isOut(people);
    for (const Crossing& crossing : tables.crossings) {
        requireOfTables(isTime(crossing.time) && crossing.person < people &&
                        crossing.element < elements.size());
        if (elements[crossing.element].is<Exit>()) {
            requireOfTables(!isOut[crossing.person]);
            isOut[crossing.person] = true;
        }
    }
    for (const LeftBehind& person : tables.outcome.leftBehind) {
        requireOfTables(person.person < people &&
                        length(person.position) <= 2 * limits::coordinate &&
                        person.fate <= Fate::NotArrived);
    }
    requireOfTables(std::ranges::is_sorted(tables.decisions, {}, &Decision::time));
    for (const Decision& decision : tables.decisions) {
        requireOfTables(isTime(decision.time) && decision.person < people &&
                        decision.reason <= Reason::HeededSign &&
                        (decision.subject < elements.size() ||
                         (decision.subject == Decision::noSubject && !decision.isSighting())));
    }
}

} // namespace muster
