#include "app/cli/outputs.h"
#include "app/cli/verb.h"
#include "core/io/scenario_file.h"
#include "core/optimise/optimiser_json.h"
#include "editor/text/findings_text.h"

namespace muster::cli {
namespace {

void present(const Arguments& arguments, const FindingsText& text, const QByteArray& json) {
    QString plain = text.headline + "\n\n" + tableOf(text.table) + '\n';
    for (const auto& [title, table, textColumns] : text.details) {
        plain += title + '\n' + tableOf(table, textColumns) + '\n';
    }
    print(arguments.has("json") ? QString::fromUtf8(json) : plain + text.remarks.join('\n') + '\n');
}

ExitStatus optimise(const Arguments& arguments) {
    const Scenario scenario = arguments.scenario();
    SignPlacement::Options options{
        .count = static_cast<int>(arguments.number(
            "count", {.type = FieldType::Integer, .min = 1, .max = limits::placedSigns})),
        .replaces = arguments.has("replace"),
        .threads = arguments.threads()};
    if (arguments.has("type")) {
        const std::size_t type = arguments.choice("type", {"static", "lit", "flashing"});
        options.model = Sign{.lit = type > 0, .flashing = type > 1};
    }
    if (arguments.has("effort")) {
        options.effort = static_cast<int>(arguments.number(
            "effort", {.type = FieldType::Integer, .min = 50, .max = limits::runs}));
    }
    const QString path = arguments.text("output");
    Outputs(arguments).claim("output", path, outputs::scenario);
    aboutFile(arguments.file(), [&] {
        const SignPlacement placement =
            SignPlacement::of(scenario, options, progressOf(Text::tr("Searching")));
        writeWholeFile(path, formatScenario(placement.scenario));
        present(arguments, FindingsText::of(placement, options.count), formatJson(placement));
    });
    return Done;
}

ExitStatus reconstruct(const Arguments& arguments) {
    const Scenario scenario = arguments.scenario();
    if (arguments.has("output")) {
        Outputs(arguments).claim("output", arguments.text("output"), outputs::scenario);
    }
    Reconstruction found;
    aboutFile(arguments.file(), [&] {
        found =
            Reconstruction::of(scenario, arguments.threads(), progressOf(Text::tr("Searching")));
    });
    present(arguments, FindingsText::of(found), formatJson(found));
    if (found.verdict == Reconstruction::Verdict::NoFit) {
        return Failed;
    }
    if (arguments.has("output")) {
        writeWholeFile(arguments.text("output"), formatScenario(found.scenario));
    }
    return Done;
}

ExitStatus avoid(const Arguments& arguments) {
    const Scenario scenario = arguments.scenario();
    const QString vehicle = arguments.has("vehicle") ? arguments.text("vehicle") : QString();
    aboutFile(arguments.file(), [&] {
        const Avoidability found =
            Avoidability::ofEvidenceOrRun(scenario, vehicle, arguments.threads());
        present(arguments, FindingsText::of(found), formatJson(found));
    });
    return Done;
}

} // namespace

Verb optimiseVerb() {
    return {
        "optimise",
        Text::tr(
            "Place signs for the fastest evacuation. Put the word \"signs\" before the file name."),
        {{"count", Text::tr("How many signs to place."), "N"},
         {{"o", "output"}, Text::tr("The scenario to write, with the signs."), "OUT.muster"},
         {"replace", Text::tr("Remove the existing signs. By default they are kept.")},
         {"type",
          Text::tr("static, lit or flashing. The default is the type of the scenario's first sign, "
                   "or flashing if it has none."),
          "TYPE"},
         {"effort", Text::tr("How many runs the search may use."), "RUNS"},
         seedOption(),
         threadsOption(),
         jsonOption(),
         forceOption()},
        optimise,
        Verb::Takes::SignsAndFile};
}

Verb reconstructVerb() {
    return {"reconstruct",
            Text::tr("Find the speeds that explain the evidence of a crash."),
            {{{"o", "output"},
              Text::tr("Write the best-fit scenario, with the vehicles at the moment of impact."),
              "OUT.muster"},
             threadsOption(),
             jsonOption(),
             forceOption()},
            reconstruct};
}

Verb avoidVerb() {
    return {"avoid",
            Text::tr("Find the highest speed and the latest reaction that avoid a crash."),
            {{"vehicle",
              Text::tr("Analyse only this vehicle and its first crash. The default is both "
                       "vehicles in the first crash."),
              "ID"},
             seedOption(),
             threadsOption(),
             jsonOption()},
            avoid};
}

} // namespace muster::cli
