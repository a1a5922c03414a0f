#include "core/training/mark_files.h"

#include "core/io/csv.h"
#include "core/io/json_number.h"
#include "core/io/output_kinds.h"
#include "core/systems/traffic/traffic_json.h"

namespace muster {
namespace {

const char* keyOf(Medal medal) {
    return medals.at(static_cast<std::size_t>(medal)).key;
}

nlohmann::ordered_json scoreJson(const std::optional<Score>& score) {
    constexpr std::array causes{"wrong_way", "queue", "held_up",          "left_inside", "blocked",
                                "off_road",  "crash", "serious_conflict", "conflict"};
    if (!score) {
        return nullptr;
    }
    auto losses = nlohmann::ordered_json::array();
    for (const Loss& loss : score->losses) {
        losses.push_back({{"cause", causes.at(static_cast<std::size_t>(loss.cause))},
                          {"place", {loss.place.x, loss.place.y}},
                          {"level", loss.level},
                          {"amount", jsonNumber(loss.amount)}});
    }
    return {{"score", score->mean},
            {"medal", keyOf(score->medal)},
            {"failed_runs", score->failures},
            {"best_run", jsonNumber(score->best)},
            {"worst_run", jsonNumber(score->worst)},
            {"losses", losses}};
}

} // namespace

QByteArray formatJson(const MarkSheet& sheet) {
    using Ordered = nlohmann::ordered_json;
    Ordered trainees = Ordered::array();
    for (const MarkSheet::Entry& entry : sheet.entries) {
        Ordered attempts = Ordered::array();
        std::ranges::transform(entry.scores, std::back_inserter(attempts), scoreJson);
        const std::optional<std::size_t> best = entry.best();
        trainees.push_back({{"file", entry.file.toStdString()},
                            {"trainee", entry.trainee.toStdString()},
                            {"best_attempt", best ? Ordered(*best + 1) : Ordered()},
                            {"attempts", attempts},
                            {"remarks", remarksJson(entry)}});
    }
    const Ordered json{
        {"muster", MUSTER_VERSION},
        {"goal", Exercise::goals.at(static_cast<std::size_t>(sheet.exercise.goal)).key},
        {"runs", sheet.exercise.runs},
        {"doing_nothing", scoreJson(sheet.idle)},
        {"trainees", trainees}};
    return QByteArray::fromStdString(json.dump(2) + '\n');
}

QByteArray formatCsv(const MarkSheet& sheet) {
    std::string text(outputs::marks.start);
    for (const MarkSheet::Entry& entry : sheet.entries) {
        const std::optional<std::size_t> index = entry.best();
        const std::optional<Score> first =
            entry.scores.empty() ? std::nullopt : entry.scores.front();
        const std::optional<Score> best = index ? entry.scores[*index] : std::nullopt;
        text += csvRow({csvCell(entry.trainee), csvCell(entry.file),
                        std::to_string(entry.scores.size()), first ? csvFigure(first->mean) : "",
                        best ? csvFigure(best->mean) : "", index ? std::to_string(*index + 1) : "",
                        best ? keyOf(best->medal) : "", remarksCell(entry)});
    }
    return QByteArray::fromStdString(text);
}

nlohmann::ordered_json remarksJson(const HandedIn& entry) {
    auto remarks = nlohmann::ordered_json::array();
    for (const HandedIn::Remark& remark : entry.remarks) {
        remarks.push_back(remark.shown.toStdString());
    }
    return remarks;
}

std::string remarksCell(const HandedIn& entry) {
    QStringList remarks;
    std::ranges::transform(entry.remarks, std::back_inserter(remarks), &HandedIn::Remark::plain);
    return csvCell(remarks.join(' '));
}

} // namespace muster
