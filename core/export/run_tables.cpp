#include "core/export/run_tables.h"

#include "core/analysis/drill/log_text.h"
#include "core/analysis/incidents.h"
#include "core/analysis/summary.h"
#include "core/analysis/tally.h"
#include "core/crowd/casting.h"
#include "core/io/csv.h"
#include "core/io/output_kinds.h"
#include "core/model/names.h"
#include "core/model/schema.h"

namespace muster {
namespace {

constexpr std::array reasonKeys{
    "quickest_way",  "doors_changed",   "avoids_smoke",     "entrance",   "saw_exit",
    "shorter_queue", "saw_stair",       "follows_others",   "explores",   "turns_back",
    "with_family",   "no_way_out",      "to_refuge",        "in_refuge",  "refuge_full",
    "follows_sign",  "overlooked_sign", "disregarded_sign", "heeded_sign"};
static_assert(reasonKeys.size() == static_cast<std::size_t>(Reason::HeededSign) + 1);

constexpr std::array fateKeys{"inside", "struck", "trapped", "in_refuge", "not_arrived"};

} // namespace

void savePeople(const Recording& recording, OutputFile& file) {
    const QStringList names = elementNames(recording.scenario());
    const std::vector<Walker>& walkers = recording.cast()->walkers;
    Tally tally;
    tally.update(recording);
    std::vector<const char*> fates(walkers.size(), "out");
    for (const LeftBehind& person : recording.outcome()->leftBehind) {
        fates[person.person] = fateKeys.at(static_cast<std::size_t>(person.fate));
    }
    file.write(outputs::people.start);
    for (std::uint32_t person = 0; person < walkers.size(); ++person) {
        const Walker& walker = walkers[person];
        const auto escape = tally.escapeOf(person);
        const auto onStairs = [](double speed) {
            return csvFigure(speed > 0 ? std::optional(speed) : std::nullopt);
        };
        file.write(csvRow(
            {csvCell(personName(recording.scenario(), names, walker)), csvCell(walker.type),
             walker.isStranger ? "true" : "false",
             csvCell(
                 personName(recording.scenario(), names, walkers[person - walker.placeInFamily])),
             csvFigure(walker.speed), onStairs(walker.speedDown), onStairs(walker.speedUp),
             csvFigure(walker.premovement), csvFigure(walker.arrival), fates[person],
             escape ? csvCell(names[escape->exit]) : "", escape ? csvFigure(escape->time) : ""}));
    }
    file.commit();
}

void saveDecisions(const Recording& recording, OutputFile& file) {
    const QStringList names = elementNames(recording.scenario());
    file.write(outputs::decisions.start);
    for (const auto& [time, person, reason, subject] : recording.decisions()) {
        file.write(csvRow(
            {csvFigure(time),
             csvCell(personName(recording.scenario(), names, recording.cast()->walkers[person])),
             reasonKeys.at(static_cast<std::size_t>(reason)),
             subject != Decision::noSubject ? csvCell(names[subject]) : ""}));
    }
    file.commit();
}

void saveLog(const Recording& recording, OutputFile& file) {
    const LogText text(recording);
    file.write(outputs::log.start);
    for (const LogEntry& entry : recording.log()) {
        file.write(csvRow({csvFigure(entry.time), LogText::keyOf(entry.what),
                           csvCell(text.subjectOf(entry)), csvCell(text.personOf(entry)),
                           LogText::jobKeyOf(entry), entry.isFault() ? "1" : "0"}));
    }
    file.commit();
}

void saveLines(const Recording& recording, OutputFile& file) {
    file.write(outputs::lines.start);
    for (const LineSummary& line : Summary::of(recording).lines) {
        const Element& element = recording.scenario().elements[line.element];
        file.write(csvRow({csvCell(line.name), kindOf(element).key, std::to_string(element.level),
                           std::to_string(line.count), csvFigure(line.first), csvFigure(line.last),
                           csvFigure(line.flow)}));
    }
    file.commit();
}

void saveIncidents(const Recording& recording, OutputFile& file) {
    const Parties parties(recording);
    const RoadPlaces places(recording.scenario());
    file.write(outputs::incidents.start);
    for (const Incident& incident :
         incidentsOf(TrafficSummary::of(recording, recording.events()))) {
        file.write(csvRow(
            {csvFigure(incident.time), severityKeys.at(static_cast<std::size_t>(incident.severity)),
             incidentKinds.at(static_cast<std::size_t>(incident.kind)).key,
             csvCell(parties.nameOf(incident.parties[0])),
             csvCell(parties.nameOf(incident.parties[1])), csvFigure(incident.place.x),
             csvFigure(incident.place.y), csvCell(places.nameAt(incident.place))}));
    }
    file.commit();
}

} // namespace muster
