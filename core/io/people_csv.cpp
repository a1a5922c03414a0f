#include "core/io/people_csv.h"

#include "core/analysis/summary.h"
#include "core/analysis/tally.h"
#include "core/io/csv.h"
#include "core/model/names.h"

namespace muster {
namespace {

constexpr std::array reasonKeys{
    "quickest_way",  "doors_changed",   "avoids_smoke",     "entrance",   "saw_exit",
    "shorter_queue", "saw_stair",       "follows_others",   "explores",   "turns_back",
    "with_family",   "no_way_out",      "to_refuge",        "in_refuge",  "refuge_full",
    "follows_sign",  "overlooked_sign", "disregarded_sign", "heeded_sign"};
static_assert(reasonKeys.size() == static_cast<std::size_t>(Reason::HeededSign) + 1);

constexpr std::array fateKeys{"inside", "struck", "trapped", "in_refuge", "not_arrived"};

std::string figure(std::optional<double> value) {
    return value ? plainNumber(rounded(*value, 3)).toStdString() : std::string();
}

void writeRow(OutputFile& file, std::initializer_list<std::string> cells) {
    std::string row;
    for (const std::string& cell : cells) {
        row += cell + ',';
    }
    row.back() = '\n';
    file.write(row);
}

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
    file.write(
        "id,type,stranger,family,speed,speed_down,speed_up,premovement,arrival,fate,exit,time\n");
    for (std::uint32_t person = 0; person < walkers.size(); ++person) {
        const Walker& walker = walkers[person];
        const auto escape = tally.escapeOf(person);
        const auto onStairs = [](double speed) {
            return figure(speed > 0 ? std::optional(speed) : std::nullopt);
        };
        writeRow(file,
                 {csvCell(personName(recording.scenario(), names, walker)), csvCell(walker.type),
                  walker.isStranger ? "true" : "false",
                  csvCell(personName(recording.scenario(), names,
                                     walkers[person - walker.placeInFamily])),
                  figure(walker.speed), onStairs(walker.speedDown), onStairs(walker.speedUp),
                  figure(walker.premovement), figure(walker.arrival), fates[person],
                  escape ? csvCell(names[escape->exit]) : "", escape ? figure(escape->time) : ""});
    }
    file.commit();
}

void saveDecisions(const Recording& recording, OutputFile& file) {
    const QStringList names = elementNames(recording.scenario());
    file.write("time,id,reason,subject\n");
    for (const auto& [time, person, reason, subject] : recording.decisions()) {
        writeRow(file, {figure(time),
                        csvCell(personName(recording.scenario(), names,
                                           recording.cast()->walkers[person])),
                        reasonKeys.at(static_cast<std::size_t>(reason)),
                        subject != Decision::noSubject ? csvCell(names[subject]) : ""});
    }
    file.commit();
}

} // namespace muster
