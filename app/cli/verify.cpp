#include "app/cli/outputs.h"
#include "app/cli/verb.h"
#include "core/error.h"
#include "core/verification/crowd_cases.h"
#include "core/verification/deck/deck_cases.h"
#include "core/verification/findings_json.h"
#include "core/verification/mechanics_cases.h"
#include "core/verification/traffic_cases.h"
#include "core/verification/vehicle_cases.h"
#include "editor/report/verification_plots.h"
#include "editor/style/numbers.h"

#include <QDir>

namespace muster::cli {
namespace {

std::vector<VerificationCase> casesOf(const QString& group) {
    std::vector<VerificationCase> cases;
    for (const auto& [name, members] :
         {std::pair("crowd", crowdCases()), std::pair("vehicles", vehicleCases()),
          std::pair("reconstruction", reconstructionCases()), std::pair("traffic", trafficCases()),
          std::pair("mechanics", mechanicsCases()), std::pair("deck", deckCases())}) {
        if (group.isEmpty() || group.toLower() == name) {
            cases.insert(cases.end(), members.begin(), members.end());
        }
    }
    if (cases.empty()) {
        throw InputError(Text::tr("\"%1\" is not a group of cases. Known groups: crowd, vehicles, "
                                  "reconstruction, traffic, mechanics, deck.")
                             .arg(group));
    }
    return cases;
}

ExitStatus verifyCases(const Arguments& arguments) {
    if (arguments.has("plots") &&
        ((!arguments.file().isEmpty() && arguments.file().toLower() != "crowd") ||
         !QFileInfo(arguments.text("plots")).isDir())) {
        throw InputError(Text::tr("--plots needs the group \"crowd\", and a folder that exists"));
    }
    if (arguments.has("plots")) {
        Outputs plots(arguments);
        for (const char* name : verificationPlotNames) {
            plots.claim("plots", QDir(arguments.text("plots")).filePath(name), outputs::plot);
        }
    }

    Findings findings;
    for (const VerificationCase& verification : casesOf(arguments.file())) {
        std::ranges::move(verification.run(), std::back_inserter(findings));
    }
    const auto missed = std::ranges::count(findings, false, &Finding::passed);
    if (arguments.has("json")) {
        print(QString::fromUtf8(formatFindingsJson(findings)));
    } else {
        QList<QStringList> rows{{Text::tr("Case"), Text::tr("Expected"), Text::tr("Measured"), {}}};
        for (const Finding& finding : findings) {
            rows.push_back({finding.name, finding.expected, localNumber(finding.measured, 3),
                            finding.passed        ? Text::tr("pass")
                            : finding.isKnownMiss ? Text::tr("MISS, as documented")
                                                  : Text::tr("MISS")});
        }
        print(tableOf(rows) + '\n' +
              Text::tr("%1 of %2 pass.").arg(std::ssize(findings) - missed).arg(findings.size()) +
              '\n');
        if (std::ranges::any_of(findings,
                                [](const Finding& finding) { return finding.point.has_value(); })) {
            print(Text::tr("I marks a test from IMO MSC.1/Circ.1533, R from RiMEA, and ISO from "
                           "ISO 20414. The guidelines' texts were not available:\nthe set-ups come "
                           "from secondary sources, and most tolerances are our own. Figures are "
                           "means over seeds.") +
                  '\n');
        }
    }
    if (arguments.has("plots")) {
        saveVerificationPlots(findings, arguments.text("plots"));
    }
    return std::ranges::all_of(
               findings,
               [](const Finding& finding) { return finding.passed || finding.isKnownMiss; })
               ? Done
               : Failed;
}

} // namespace

QString groupHelp() {
    return Text::tr("Only the cases of this group: crowd, vehicles, reconstruction, traffic, "
                    "mechanics or deck.");
}

Verb verifyVerb() {
    return {"verify",
            Text::tr("Run the built-in verification cases."),
            {{"json", Text::tr("Print the findings as JSON.")},
             {"plots", Text::tr("Draw speed against density and flow against width, as SVG."),
              "FOLDER"},
             forceOption()},
            verifyCases,
            Verb::Takes::Group};
}

} // namespace muster::cli
