#include "editor/text/class_marks.h"

#include "core/io/scenario_file.h"
#include "core/text.h"
#include "core/training/drill/drill_mark_files.h"
#include "core/training/mark_files.h"
#include "editor/text/exercise_text.h"

#include <QFileInfo>

namespace muster {
namespace {

Table tableOf(const MarkSheet& sheet) {
    const auto cellOf = [&sheet](const std::optional<Score>& score) {
        return !score                ? noFigure()
               : score->failures > 0 ? Text::tr("failed")
                                     : scoreText(score->mean, sheet.exercise.goal);
    };
    Table table{{Text::tr("Trainee"), Text::tr("File"), Text::tr("Attempts"), Text::tr("First"),
                 Text::tr("Best"), Text::tr("Medal")}};
    for (const MarkSheet::Entry& entry : sheet.entries) {
        const std::optional<std::size_t> index = entry.best();
        const std::optional<Score> best = index ? entry.scores[*index] : std::nullopt;
        table.push_back({entry.trainee.isEmpty() ? noFigure() : entry.trainee,
                         QFileInfo(entry.file).fileName(), QString::number(entry.scores.size()),
                         cellOf(entry.scores.empty() ? std::nullopt : entry.scores.front()),
                         cellOf(best), best ? nameOf(best->medal) : noFigure()});
    }
    table.push_back(
        {Text::tr("(Doing nothing)"), {}, {}, {}, cellOf(sheet.idle), nameOf(sheet.idle.medal)});
    return table;
}

Table tableOf(const DrillMarks& marks) {
    Table table{{Text::tr("Trainee"), Text::tr("File"), Text::tr("Mode"),
                 Text::tr("Sequence", "of a drill's steps"), Text::tr("Safety"), Text::tr("Time"),
                 Text::tr("Points", "of a score"), Text::tr("Result")}};
    for (const DrillMarks::Entry& entry : marks.entries) {
        QStringList row{entry.trainee.isEmpty() ? noFigure() : entry.trainee,
                        QFileInfo(entry.file).fileName()};
        if (const std::optional<DrillScore>& score = entry.score) {
            row << Text::tr(Drill::modes.at(static_cast<std::size_t>(entry.mode)).label)
                << localNumber(score->order) << localNumber(score->safety)
                << localNumber(score->time) << localNumber(score->total())
                << (score->passes() ? Text::tr("passed", "a drill")
                                    : Text::tr("failed", "a drill"));
        }
        row.resize(table.front().size(), noFigure());
        table.push_back(row);
    }
    return table;
}

/// `counted` gives what counts of an entry, if anything does.
template <class Sheet, class Counted>
ClassMarks putIntoWords(const Sheet& sheet, const QString& standard, Counted counted) {
    ClassMarks marks{standard, tableOf(sheet), {}, true, formatJson(sheet), formatCsv(sheet)};
    for (const auto& entry : sheet.entries) {
        marks.isComplete = marks.isComplete && std::invoke(counted, entry).has_value();
        for (const HandedIn::Remark& remark : entry.remarks) {
            marks.remarks << (remark.shown.startsWith(entry.file)
                                  ? remark.shown
                                  : Text::tr("%1: %2").arg(QFileInfo(entry.file).fileName(),
                                                           remark.shown));
        }
    }
    return marks;
}

} // namespace

ClassMarks ClassMarks::of(const Scenario& scenario, const QStringList& files, int threads,
                          const Task& task) {
    if (scenario.settings.drill && !scenario.settings.exercise) {
        return putIntoWords(DrillMarks::of(scenario, files, loadScenario, task),
                            Text::tr("To pass, a trainee must complete the last step, score at "
                                     "least %1 points and make no serious fault.")
                                .arg(DrillScore::passMark),
                            &DrillMarks::Entry::score);
    }
    const MarkSheet sheet = MarkSheet::of(Rules(scenario), files, loadScenario, threads, task);
    return putIntoWords(sheet, describeMarks(sheet.exercise), &MarkSheet::Entry::best);
}

} // namespace muster
