#include "core/training/drill/drill_mark_files.h"

#include "core/io/csv.h"
#include "core/io/json_number.h"
#include "core/io/output_kinds.h"
#include "core/systems/deck/deck_json.h"
#include "core/training/mark_files.h"

namespace muster {
namespace {

const char* keyOf(Drill::Mode mode) {
    return Drill::modes.at(static_cast<std::size_t>(mode)).key;
}

} // namespace

QByteArray formatJson(const DrillMarks& marks) {
    using Ordered = nlohmann::ordered_json;
    Ordered trainees = Ordered::array();
    for (const DrillMarks::Entry& entry : marks.entries) {
        const std::optional<DrillScore>& score = entry.score;
        trainees.push_back({{"file", entry.file.toStdString()},
                            {"trainee", entry.trainee.toStdString()},
                            {"drill", score ? drillScoreJson(*score, entry.mode) : Ordered()},
                            {"remarks", remarksJson(entry)}});
    }
    return QByteArray::fromStdString(
        Ordered{{"muster", MUSTER_VERSION}, {"trainees", trainees}}.dump(2) + '\n');
}

QByteArray formatCsv(const DrillMarks& marks) {
    std::string text(outputs::marks.otherStart);
    for (const DrillMarks::Entry& entry : marks.entries) {
        const std::optional<DrillScore>& score = entry.score;
        text += csvRow({csvCell(entry.trainee), csvCell(entry.file), score ? keyOf(entry.mode) : "",
                        !score            ? ""
                        : score->passes() ? "true"
                                          : "false",
                        score ? csvFigure(score->total()) : "",
                        score ? csvFigure(score->order) : "", score ? csvFigure(score->safety) : "",
                        score ? csvFigure(score->time) : "", remarksCell(entry)});
    }
    return QByteArray::fromStdString(text);
}

} // namespace muster
