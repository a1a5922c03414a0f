#include "editor/drill/drill_text.h"

#include "core/text.h"
#include "editor/style/numbers.h"

namespace muster {

QString describe(const DrillStep& step) {
    return describeJob(step.job, step.target);
}

QString awaitedBy(const DrillStep& step) {
    using enum DrillStep::When;
    const QString amount = localNumber(step.amount);
    return step.when == Now        ? QString()
           : step.when == ChainOut ? Text::tr("%1 shackles are out").arg(amount)
           : step.when == ChainIn  ? Text::tr("The chain is heaved in to %1 shackles").arg(amount)
           : step.when == Tension
               ? Text::tr("The line tension reaches %1 kN").arg(amount)
               : Text::tr(DrillStep::moments.at(static_cast<std::size_t>(step.when)).label);
}

QString describe(const DrillScore& score) {
    return Text::tr("Points: sequence %1 of %2, safety %3 of %4, time %5 of %6.")
        .arg(score.order)
        .arg(DrillScore::forOrder)
        .arg(score.safety)
        .arg(DrillScore::forSafety)
        .arg(score.time)
        .arg(DrillScore::forTime);
}

QString describe(DrillScore::Step::Verdict verdict) {
    return std::array{Text::tr("done"), Text::tr("out of order"), Text::tr("too early"),
                      Text::tr("not done")}
        .at(static_cast<std::size_t>(verdict));
}

Table stepTable(const Drill& drill, const DrillScore& score) {
    Table rows{{Text::tr("Step"), Text::tr("Result"), Text::tr("Time, s")}};
    for (std::size_t index = 0; index < drill.steps.size(); ++index) {
        const auto& [verdict, time] = score.steps[index];
        rows.push_back(
            {QStringLiteral("%1. %2").arg(QString::number(index + 1), describe(drill.steps[index])),
             describe(verdict), time ? localNumber(*time, 1) : noFigure()});
    }
    return rows;
}

} // namespace muster
