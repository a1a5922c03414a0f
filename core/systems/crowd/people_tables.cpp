#include "core/systems/crowd/people_tables.h"

#include "core/crowd/sampling.h"
#include "core/io/csv.h"
#include "core/io/output_kinds.h"
#include "core/model/names.h"
#include "core/model/schema.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "core/systems/crowd/tally.h"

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
    const std::vector<Walker>& walkers = walkersOf(recording);
    Tally tally;
    tally.update(recording);
    std::vector<const char*> fates(walkers.size(), "out");
    for (const LeftBehind& person : leftBehindOf(recording)) {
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
             walker.isUnfamiliar ? "true" : "false",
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
    for (const auto& [time, person, reason, subject] : decisionsOf(recording)) {
        file.write(
            csvRow({csvFigure(time),
                    csvCell(personName(recording.scenario(), names, walkersOf(recording)[person])),
                    reasonKeys.at(static_cast<std::size_t>(reason)),
                    subject != Decision::noSubject ? csvCell(names[subject]) : ""}));
    }
    file.commit();
}

void saveLines(const Recording& recording, OutputFile& file) {
    file.write(outputs::lines.start);
    for (const LineSummary& line : EvacuationSummary::of(recording).lines) {
        const Element& element = recording.scenario().elements[line.element];
        file.write(csvRow({csvCell(line.name), kindOf(element).key, std::to_string(element.level),
                           std::to_string(line.count), csvFigure(line.first), csvFigure(line.last),
                           csvFigure(line.flow)}));
    }
    file.commit();
}

} // namespace muster
