#include "app/cli/verb.h"
#include "core/simulation/validation.h"

namespace muster::cli {
namespace {

ExitStatus check(const Arguments& arguments) {
    const std::vector<Problem> problems = Validation::of(arguments.scenario()).problems;
    for (const Problem& problem : problems) {
        print(arguments.file() + ": " + problem.describe() + '\n');
    }
    if (problems.empty()) {
        print(Text::tr("%1: no problems").arg(arguments.file()) + '\n');
    }
    return problems.empty() || problems.front().severity == Problem::Severity::Warning ? Done
                                                                                       : Invalid;
}

} // namespace

Verb checkVerb() {
    return {"check",
            Text::tr("List a scenario's problems without running it."),
            {seedOption(), branchOption()},
            check};
}

} // namespace muster::cli
