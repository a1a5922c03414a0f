#include "app/cli/verb.h"
#include "core/error.h"
#include "core/export/check_json.h"
#include "core/io/scenario_schema.h"
#include "core/simulation/validation.h"

namespace muster::cli {
namespace {

/// A script that asks for JSON gets it for a file that cannot be read too.
Scenario scenarioToCheck(const Arguments& arguments) {
    try {
        return arguments.scenario();
    } catch (const InputError& error) {
        if (arguments.has("json")) {
            print(formatCheckJson(nullptr, std::array{Problem{Problem::Severity::Blocking,
                                                              "invalid_file", error.message()}}));
        }
        throw;
    }
}

ExitStatus check(const Arguments& arguments) {
    const Scenario scenario = scenarioToCheck(arguments);
    const std::vector<Problem> problems = Validation::of(scenario).problems;
    if (arguments.has("json")) {
        print(formatCheckJson(&scenario, problems));
    } else if (problems.empty()) {
        print(Text::tr("%1: no problems").arg(arguments.file()) + '\n');
    } else {
        for (const Problem& problem : problems) {
            print(arguments.file() + ": " + problem.describe() + '\n');
        }
    }
    return problems.empty() || problems.front().severity == Problem::Severity::Warning ? Done
                                                                                       : Invalid;
}

ExitStatus printSchema(const Arguments& /*arguments*/) {
    print(formatScenarioSchema());
    return Done;
}

} // namespace

Verb checkVerb() {
    return {"check",
            Text::tr("List a scenario's problems without running it."),
            {seedOption(), branchOption(), jsonOption()},
            check};
}

Verb schemaVerb() {
    return {"schema",
            Text::tr("Print the JSON Schema of scenario files, for a text editor."),
            {},
            printSchema,
            Verb::Takes::Nothing};
}

} // namespace muster::cli
