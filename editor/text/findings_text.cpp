#include "editor/text/findings_text.h"

#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/study_text.h"

namespace muster {
namespace {

/// Downwards, as a limit must be.
double flooredTo(int decimals, double value) {
    const double scale = std::pow(10.0, decimals);
    return std::floor(value * scale + 1e-9) / scale;
}

QString speedText(double speed) {
    return ShownUnit::of("km/h").text(speed, 1);
}

QString sentenceOn(const Avoidability::Case& each) {
    const ShownUnit unit = ShownUnit::of("km/h");
    if (!each.speed && !each.reaction) {
        return Text::tr("\"%1\" was stationary at %2, and has no reaction time to vary.")
            .arg(each.name, inSeconds(each.moment, 2));
    }
    QStringList ways;
    if (each.speed && each.speed->limit) {
        ways << Text::tr("at %1 %2 or less")
                    .arg(localNumber(flooredTo(1, *each.speed->limit * unit.factor), 1),
                         unit.label);
    }
    if (each.reaction && each.reaction->limit) {
        ways << (each.hasControls    ? Text::tr("by starting to brake or steer at %1")
                 : each.isDistracted ? Text::tr("with an attentive driver who reacts within %1")
                                     : Text::tr("with a reaction within %1"))
                    .arg(inSeconds(flooredTo(2, *each.reaction->limit), 2));
    }
    return ways.isEmpty()
               ? Text::tr(
                     "\"%1\" could not have avoided the crash by going slower or reacting sooner.")
                     .arg(each.name)
           : ways.size() == 1
               ? Text::tr("\"%1\" would have avoided the crash %2.").arg(each.name, ways.front())
               : Text::tr("\"%1\" would have avoided the crash %2, or %3.")
                     .arg(each.name, ways.front(), ways.back());
}

} // namespace

FindingsText FindingsText::of(const SignPlacement& placement, int asked) {
    const VariantFigures before = VariantFigures::of(placement.proof, 0);
    const VariantFigures after = VariantFigures::of(placement.proof, 1);
    const auto count = static_cast<int>(placement.signs.size());
    FindingsText text{{}, variantTable(placement.proof), {}};
    if (count == 0) {
        text.headline = Text::tr("No unfamiliar occupant takes a wrong turn, so there is no place "
                                 "where a sign would help.");
    } else if (!after.longer) {
        text.headline =
            Text::tr("Runs that leave people inside: %1 before, and %2 with the %n new sign(s).",
                     nullptr, count)
                .arg(before.safety->unfinished)
                .arg(after.safety->unfinished);
    } else {
        text.headline =
            (after.longer->high < 0
                 ? Text::tr("With %n new sign(s), the evacuation is %1 ± %2 s quicker.", nullptr,
                            count)
             : after.longer->low > 0
                 ? Text::tr("With %n new sign(s), the evacuation is %1 ± %2 s slower than before.",
                            nullptr, count)
                 : Text::tr("With %n new sign(s), the evacuation is not clearly quicker: it "
                            "differs by %1 ± %2 s.",
                            nullptr, count))
                .arg(localNumber(std::abs(after.longer->value), 1),
                     localNumber(after.longer->high - after.longer->value, 1));
    }
    text.remarks << Text::tr("The search took %1 runs. These figures are from %n other seed(s), "
                             "which it never saw.",
                             nullptr, static_cast<int>(after.runs))
                        .arg(placement.searchRuns);
    if (count > 0) {
        const Sign& model = *placement.signs.front().as<Sign>();
        text.remarks << (model.flashing ? Text::tr("The signs hang from the ceiling, and flash.")
                         : model.lit
                             ? Text::tr("The signs hang from the ceiling, and are lit.")
                             : Text::tr("The signs hang from the ceiling, and are not lit."));
    }
    if (count > 0 && count < asked) {
        text.remarks << Text::tr("With these signs, no unfamiliar occupant takes a wrong turn "
                                 "anywhere else, so no more were placed.");
    }
    if (const auto kept = static_cast<int>(placement.scenario.indicesOf<Sign>().size()) - count;
        kept > 0) {
        text.remarks << Text::tr("The %n sign(s) that were there already stay as they are.",
                                 nullptr, kept);
    }
    return text;
}

std::vector<const Avoidability::Margin*> marginsOf(const Avoidability& avoidability) {
    std::vector<const Avoidability::Margin*> margins;
    for (const Avoidability::Case& each : avoidability.cases) {
        if (each.speed) {
            margins.push_back(&*each.speed);
        }
        if (each.reaction) {
            margins.push_back(&*each.reaction);
        }
    }
    return margins;
}

FindingsText FindingsText::of(const Avoidability& avoidability) {
    const ShownUnit unit = ShownUnit::of("km/h");
    FindingsText text{
        {},
        {{Text::tr("Vehicle"), Text::tr("Varied"), Text::tr("Actual"), Text::tr("No crash up to")}},
        {Text::tr("This analysis is for the crash of %1 at %2. One quantity is varied at a time, "
                  "and any crash involving either party counts.")
             .arg(avoidability.between, inSeconds(avoidability.time, 2))}};
    if (avoidability.isReconstructed) {
        text.remarks << Text::tr(
            "The speeds are those of the reconstruction's best fit. Each vehicle approaches in a "
            "straight line along its heading, and the hazard appears one reaction time before its "
            "brake marks begin. Any pedestrian stands at the point of impact.");
    }
    QStringList sentences;
    for (const Avoidability::Case& each : avoidability.cases) {
        sentences << sentenceOn(each);
        if (const auto& speed = each.speed) {
            text.table.push_back(
                {each.name, Text::tr("Speed"), speedText(speed->actual),
                 speed->limit ? speedText(flooredTo(1, *speed->limit * unit.factor) / unit.factor)
                              : Text::tr("unavoidable")});
            text.remarks
                << (each.seesDanger
                        ? Text::tr("Each lower speed is tested with \"%1\" at the same position at "
                                   "%2, when the hazard appeared.")
                        : Text::tr(
                              "\"%1\" saw no hazard. Each lower speed is tested from the same "
                              "position at %2, so it avoids the crash only by arriving later."))
                       .arg(each.name, inSeconds(each.moment, 2));
        }
        if (const auto& reaction = each.reaction) {
            text.table.push_back({each.name,
                                  each.hasControls ? Text::tr("Start of braking or steering")
                                                   : Text::tr("Reaction time"),
                                  each.isDistracted && !each.hasControls
                                      ? Text::tr("sees nothing")
                                      : inSeconds(reaction->actual, 2),
                                  reaction->limit ? inSeconds(flooredTo(2, *reaction->limit), 2)
                                                  : Text::tr("unavoidable")});
        }
    }
    text.headline = sentences.join(' ');
    return text;
}

QString placeOf(const Congestion& congestion, const Scenario& scenario) {
    const bool hasLevels = levelsOf(scenario).size() > 1;
    const QString name =
        congestion.element ? elementNames(scenario)[*congestion.element] : QString();
    if (!congestion.isBeside) {
        const QString spot =
            describePlace(congestion.place, onLevelIfSeveral(congestion.level, scenario));
        return congestion.element ? Text::tr("at %1, on the way to \"%2\"").arg(spot, name)
                                  : Text::tr("at %1").arg(spot);
    }
    const QString place = Text::tr("by \"%1\"").arg(name);
    return hasLevels ? Text::tr("%1, %2").arg(place, levelName(congestion.level, scenario.settings))
                     : place;
}

QString describe(const Congestion& congestion, const Scenario& scenario, double threshold) {
    return Text::tr("Congestion %1: over %2 people/m² for %3, with a peak of %4 at %5.")
        .arg(placeOf(congestion, scenario), localNumber(threshold),
             inSeconds(congestion.duration, congestion.duration < 10 ? 1 : 0),
             localNumber(congestion.peak, 1), inSeconds(congestion.peakTime, 0));
}

} // namespace muster
