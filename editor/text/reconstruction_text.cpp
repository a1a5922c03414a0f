#include "core/model/names.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/findings_text.h"

namespace muster {
namespace {

QString fineSpeed(double speed) {
    return ShownUnit::of("km/h").text(speed, 1);
}

QString inDegrees(double angle) {
    return Text::tr("%1°").arg(localNumber(angle, 1));
}

QString rangeText(const Reconstruction::Speed& speed) {
    return speed.isOpen()
               ? Text::tr("%1 or more").arg(fineSpeed(speed.least))
               : Text::tr("%1 to %2")
                     .arg(ShownUnit::of("km/h").figure(speed.least, 1), fineSpeed(speed.most));
}

FindingsText::Detail evidenceTable(const Reconstruction& reconstruction) {
    using enum Deviation::Kind;
    const QStringList names = elementNames(reconstruction.scenario);
    Table table{{Text::tr("Evidence"), Text::tr("Belongs to"), Text::tr("Quantity"),
                 Text::tr("Best-fit error"), Text::tr("Tolerance"), Text::tr("In tolerance")}};
    for (const Deviation& each : reconstruction.deviations) {
        const auto shown = [&each](double value) {
            return each.kind == Heading || each.kind == Roll   ? inDegrees(value)
                   : each.kind == Speed || each.kind == DeltaV ? fineSpeed(value)
                                                               : shownLength(value);
        };
        table.push_back({names[each.evidence], names[each.subject],
                         Text::tr(Deviation::kinds.at(static_cast<std::size_t>(each.kind)).label),
                         shown(each.error), shown(each.tolerance),
                         each.isTolerable() ? Text::tr("yes") : Text::tr("NO")});
    }
    return {Text::tr("The best fit compared with the evidence"), table, 3};
}

FindingsText::Detail handTable(const Reconstruction& reconstruction) {
    Table table{{Text::tr("Belongs to"), Text::tr("Method"), Text::tr("Working, in SI units"),
                 Text::tr("By hand"), Text::tr("Best fit")}};
    for (const HandCalculation& each : reconstruction.handCalculations) {
        QStringList working{QString::fromUtf8(each.formula)};
        for (const auto& [symbol, value] : each.inputs) {
            working << QStringLiteral("%1 = %2").arg(
                QString::fromUtf8(symbol), localNumber(value, std::abs(value) < 1     ? 3
                                                              : std::abs(value) < 100 ? 2
                                                                                      : 0));
        }
        table.push_back(
            {each.subject,
             Text::tr(HandCalculation::methods.at(static_cast<std::size_t>(each.method)).label),
             working.join("; "), fineSpeed(each.speed),
             each.simulated ? fineSpeed(*each.simulated) : noFigure()});
    }
    return {Text::tr("Hand calculations"), table, 3};
}

QString headlineOf(const Reconstruction& reconstruction) {
    using enum Reconstruction::Verdict;
    if (reconstruction.verdict == NoFit) {
        return Text::tr("No speeds explain this evidence. The table shows the closest trial, which "
                        "is not a valid result.");
    }
    QStringList doubts;
    QStringList speeds;
    for (const Reconstruction::Finding& finding : reconstruction.findings) {
        if (!finding.isDecided && reconstruction.verdict != PoorFit) {
            doubts
                << Text::tr(
                       "The evidence cannot determine the speed of \"%1\": anything from %2 fits.")
                       .arg(finding.name, rangeText(finding.atImpact));
            continue;
        }
        speeds << (finding.isDecided ? Text::tr("At the impact, \"%1\" was doing %2 (%3).")
                                     : Text::tr("In the closest trial, \"%1\" was doing %2 (%3)."))
                      .arg(finding.name, fineSpeed(finding.atImpact.best),
                           rangeText(finding.atImpact));
        if (finding.beforeBraking) {
            speeds << Text::tr("Before it braked, it was doing %1 (%2).")
                          .arg(fineSpeed(finding.beforeBraking->best),
                               rangeText(*finding.beforeBraking));
        }
    }
    if (reconstruction.verdict == PoorFit) {
        doubts << Text::tr("No speeds fit all of the evidence within its tolerances.");
    }
    for (const auto& [name, speed] : reconstruction.givenSpeeds) {
        speeds << Text::tr(
                      "This result holds only if \"%1\", which has no rest position, was doing %2.")
                      .arg(name, fineSpeed(speed));
    }
    return (doubts << speeds).join(' ');
}

} // namespace

FindingsText FindingsText::of(const Reconstruction& reconstruction) {
    const bool fits = reconstruction.verdict != Reconstruction::Verdict::NoFit;
    FindingsText text{
        headlineOf(reconstruction),
        {{Text::tr("Vehicle"), fits ? Text::tr("Best fit") : Text::tr("Closest trial"),
          Text::tr("Range that fits"), Text::tr("Position shift"), Text::tr("Heading shift")}},
        {},
        {evidenceTable(reconstruction), handTable(reconstruction)}};
    std::erase_if(text.details, [](const Detail& detail) { return detail.table.size() == 1; });
    for (const Reconstruction::Finding& finding : reconstruction.findings) {
        text.table.push_back({finding.name, fineSpeed(finding.atImpact.best),
                              fits ? rangeText(finding.atImpact) : noFigure(),
                              shownLength(finding.shift), inDegrees(finding.turn)});
        if (finding.brake) {
            text.remarks
                << Text::tr(
                       "The braking of \"%1\" was not known. The best fit uses %2 of full braking.")
                       .arg(finding.name, localNumber(*finding.brake, 2));
        }
    }
    if (fits) {
        text.remarks << Text::tr("The best fit has a tyre grip of %1. The ranges cover 95 % of %2 "
                                 "fits, in which the evidence, the point of impact, the headings, "
                                 "the grip and the wheel drag were varied within their tolerances. "
                                 "They include a further %3 % for the model's own error.")
                            .arg(localNumber(reconstruction.scenario.settings.grip(), 2),
                                 localNumber(static_cast<double>(reconstruction.samples)),
                                 localNumber(100 * Reconstruction::modelError));
    }
    if (reconstruction.verdict >= Reconstruction::Verdict::PoorFit) {
        text.remarks << Text::tr("Check which vehicle each rest position belongs to, the point of "
                                 "impact, the tyre grip and the braking. If the braking is not "
                                 "known, set it as unknown in each rest position.");
    }
    if (std::ranges::count(reconstruction.handCalculations, HandCalculation::Method::CrushEnergy,
                           &HandCalculation::method) > 0) {
        text.remarks << Text::tr("Where no crush profile was entered, the hand calculation takes "
                                 "the width and the shape of the dent from the best fit.");
    }
    text.remarks << Text::tr("The search simulated the crash %n time(s).", nullptr,
                             static_cast<int>(reconstruction.trials));
    return text;
}

} // namespace muster
