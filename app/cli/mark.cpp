#include "app/cli/verb.h"
#include "core/io/mark_files.h"
#include "core/io/scenario_file.h"
#include "editor/report/exercise_text.h"
namespace muster::cli {
namespace {

ExitStatus mark(const Arguments& arguments) {
    QStringList files = arguments.files();
    const QString master = files.takeFirst();
    Scenario scenario = loadScenario(master);
    if (files.isEmpty() && !scenario.settings.attempts.empty()) {
        files << master;
    }
    std::map<QString, OutputFile> outputs = arguments.outputFiles({"csv"});
    const int threads = arguments.threads();
    MarkSheet sheet;
    aboutFile(master, [&] {
        sheet = MarkSheet::of(Rules(std::move(scenario)), files, loadScenario, threads,
                              progressOf(Text::tr("Scoring")));
    });
    print(
        arguments.has("json")
            ? QString::fromUtf8(formatJson(sheet))
            : (describeMarks(sheet.exercise) + "\n\n" + tableOf(muster::tableOf(sheet))).trimmed() +
                  '\n');
    std::ranges::for_each(remarksOn(sheet), tell);
    for (auto& [option, file] : outputs) {
        file.write(formatCsv(sheet));
        file.commit();
    }
    return std::ranges::all_of(
               sheet.entries,
               [](const MarkSheet::Entry& entry) { return entry.best().has_value(); })
               ? Done
               : Invalid;
}

} // namespace

Verb markVerb() {
    return {"mark",
            Text::tr("Score the attempts of an exercise's trainees afresh."),
            {{"csv", Text::tr("Write the table too."), "OUT.csv"}, threadsOption(), jsonOption()},
            mark,
            Verb::Takes::Files};
}

} // namespace muster::cli
