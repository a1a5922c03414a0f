#include "editor/text/exercise_text.h"

#include "core/model/levels.h"
#include "core/model/schema.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

namespace muster {
namespace {

QString limitsOf(const Allowance& rule, const FieldInfo& field) {
    const ShownUnit unit = ShownUnit::of(field);
    return rule.least && rule.most
               ? Text::tr("from %1 to %2").arg(unit.figure(*rule.least), unit.text(*rule.most))
           : rule.least ? Text::tr("at least %1").arg(unit.text(*rule.least))
           : rule.most  ? Text::tr("at most %1").arg(unit.text(*rule.most))
                        : QString();
}

QString valueText(const Field<Element>& field, const Element& element) {
    const FieldValue value = field.get(element);
    const auto* figure = std::get_if<double>(&value);
    return figure == nullptr ? (value == FieldValue(true) ? Text::tr("%1 on") : Text::tr("%1 off"))
                                   .arg(Text::tr(field.label))
           : field.type == FieldType::Choice
               ? Text::tr(field.choices[static_cast<std::size_t>(*figure)].label)
               : ShownUnit::of(field).text(*figure);
}

} // namespace

QString scoreText(double score, Objective goal) {
    const QString figure = localNumber(rounded(score, 1));
    return (goal == Objective::Danger ? Text::tr("%1 points") : Text::tr("%1 s")).arg(figure);
}

QString nameOf(Medal medal) {
    return Text::tr(medals.at(static_cast<std::size_t>(medal)).label);
}

QString describeGoal(const Exercise& exercise) {
    const QString what =
        exercise.goal == Objective::EvacuationTime
            ? Text::tr("The score is the time until the last person is safe. If anyone is left "
                       "inside, there is no medal.")
        : exercise.goal == Objective::JourneyTime
            ? Text::tr("The score is the time until the journey ends. Crashing or leaving the road "
                       "earns no medal.")
            : Text::tr("The fewer points, the better: %1 for a crash, %2 for a serious conflict, "
                       "and %3 for any other conflict or for a vehicle that cannot enter because "
                       "of a queue. A blocked road earns no medal.")
                  .arg(Trial::crashPoints)
                  .arg(Trial::seriousPoints)
                  .arg(Trial::conflictPoints);
    return exercise.runs > 1 ? what + ' ' +
                                   Text::tr("It is the mean of the same %n run(s) for everyone.",
                                            nullptr, exercise.runs)
                             : what;
}

QString describeMarks(const Exercise& exercise) {
    QStringList parts;
    for (const auto& [medal, mark] :
         {std::pair(Medal::Gold, exercise.gold), std::pair(Medal::Silver, exercise.silver),
          std::pair(Medal::Bronze, exercise.bronze)}) {
        parts << (mark ? QStringList{nameOf(medal) + ' ' + scoreText(*mark, exercise.goal)}
                       : QStringList());
    }
    return parts.join(" · ");
}

QString describe(const Allowance& rule) {
    using enum Allowance::May;
    const QString kind = Text::tr(kindOf(rule.model()).label);
    const QString which =
        rule.takes("count") ? Text::tr("%1 × %2").arg(QString::number(rule.count), kind) : rule.id;
    const Field<Element>* field = rule.changedField();
    QStringList parts{
        rule.may == Add    ? Text::tr("Add %1").arg(which)
        : rule.may == Move ? Text::tr("Move or turn %1").arg(which)
        : rule.may == Remove
            ? Text::tr("Remove %1").arg(which)
            : Text::tr("Change \"%2\" of %1")
                  .arg(which, field != nullptr ? Text::tr(field->label) : rule.field)};
    if (rule.may == Change && field != nullptr) {
        parts << limitsOf(rule, *field);
    } else if (rule.most && rule.may != Remove) {
        parts << (rule.may == Add ? Text::tr("each at most %1 long") : Text::tr("by at most %1"))
                     .arg(ShownUnit::of("m").text(*rule.most));
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

QString verdictOn(const Score& score, const Exercise& exercise) {
    if (score.failures > 0 && exercise.runs == 1 && exercise.goal == Objective::JourneyTime) {
        return Text::tr("The driver crashed, left the road or never arrived.");
    }
    if (score.failures > 0) {
        return (exercise.goal == Objective::EvacuationTime
                    ? Text::tr("People were left inside in %1 of %n run(s). Such a run counts as "
                               "the time limit.",
                               nullptr, exercise.runs)
                : exercise.goal == Objective::Danger
                    ? Text::tr("Traffic was blocked in %1 of %n run(s).", nullptr, exercise.runs)
                    : Text::tr("The driver crashed, left the road or never arrived in %1 of %n "
                               "run(s). Such a run "
                               "counts as the time limit.",
                               nullptr, exercise.runs))
            .arg(score.failures);
    }
    QStringList parts;
    for (const auto& [medal, mark] :
         {std::pair(Medal::Bronze, exercise.bronze), std::pair(Medal::Silver, exercise.silver),
          std::pair(Medal::Gold, exercise.gold)}) {
        if (parts.isEmpty() && mark && medal > score.medal) {
            parts << Text::tr("You missed %1 by %2.")
                         .arg(nameOf(medal), scoreText(score.mean - *mark, exercise.goal));
        }
    }
    if (rounded(score.best, 1) != rounded(score.worst, 1)) {
        parts << Text::tr("Single runs scored from %1 to %2.")
                     .arg(localNumber(rounded(score.best, 1)),
                          scoreText(score.worst, exercise.goal));
    }
    return parts.join(' ');
}

QString describe(const Loss& loss, const Scenario& scenario) {
    const std::array byCause{Text::tr("People turn the wrong way here. It costs %1 s per person."),
                             Text::tr("People queue here. It costs %1 s per person."),
                             Text::tr("The driver is held up here for %1 s."),
                             Text::tr("People are left inside here: %1 per run."),
                             Text::tr("Vehicles are permanently stuck here: %1 per run."),
                             Text::tr("Drivers leave the road here: %1 per run."),
                             Text::tr("Crashes here: %1 per run."),
                             Text::tr("Serious conflicts here: %1 per run."),
                             Text::tr("Other conflicts here: %1 per run.")};
    const QString text = byCause.at(static_cast<std::size_t>(loss.cause))
                             .arg(localNumber(rounded(loss.amount, loss.amount < 0.1 ? 2 : 1)));
    return levelsOf(scenario).size() > 1
               ? Text::tr("%1: %2").arg(levelName(loss.level, scenario.settings), text)
               : text;
}

QString describe(const Attempt& attempt, const Rules& rules) {
    QStringList parts;
    if (!attempt.added.empty()) {
        parts << Text::tr("%n added", nullptr, static_cast<int>(attempt.added.size()));
    }
    for (const Element& after : attempt.changed) {
        const auto before = std::ranges::find(rules.start().elements, after.id, &Element::id);
        QStringList values;
        for (const Allowance& rule : rules.exercise().allowed) {
            if (const Field<Element>* field = rule.changedField();
                field != nullptr && before != rules.start().elements.end() &&
                rules.covers(rule, *before) && after.details.index() == before->details.index() &&
                field->get(after) != field->get(*before)) {
                values << valueText(*field, after);
            }
        }
        parts << (values.isEmpty() ? Text::tr("%1 moved").arg(after.id)
                                   : after.id + ' ' + values.join(", "));
    }
    if (!attempt.removed.isEmpty()) {
        parts << Text::tr("%1 removed").arg(attempt.removed.join(", "));
    }
    return parts.isEmpty() ? Text::tr("no changes") : parts.join("; ");
}

} // namespace muster
