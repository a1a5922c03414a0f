#include "app/cli/outputs.h"
#include "app/cli/verb.h"
#include "core/io/scenario_file.h"
#include "editor/text/class_marks.h"

namespace muster::cli {
namespace {

ExitStatus mark(const Arguments& arguments) {
    QStringList files = arguments.files();
    const QString master = files.takeFirst();
    const Scenario scenario = loadScenario(master);
    if (files.isEmpty() && (!scenario.settings.attempts.empty() || scenario.settings.hasOrders())) {
        files << master;
    }
    Outputs tables(arguments);
    OutputFile* const table = tables.open("csv", outputs::marks);
    const int threads = arguments.threads();
    ClassMarks marks;
    aboutFile(master, [&] {
        marks = ClassMarks::of(scenario, files, threads, progressOf(Text::tr("Scoring")));
    });
    print(arguments.has("json")
              ? QString::fromUtf8(marks.json)
              : (marks.standard + "\n\n" + tableOf(marks.table)).trimmed() + '\n');
    std::ranges::for_each(marks.remarks, tell);
    if (table != nullptr) {
        table->write(marks.csv);
        table->commit();
    }
    return marks.isComplete ? Done : Invalid;
}

} // namespace

Verb markVerb() {
    return {"mark",
            Text::tr("Recalculate the scores in trainees' files for an exercise or a drill."),
            {{"csv", Text::tr("Also write the table as CSV."), "OUT.csv"},
             threadsOption(),
             jsonOption(),
             forceOption()},
            mark,
            Verb::Takes::Files};
}

} // namespace muster::cli
