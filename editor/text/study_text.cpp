#include "editor/text/study_text.h"

#include "core/sample_text.h"
#include "core/text.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/verdict_text.h"

namespace muster {
namespace {

using Verdict = VariantFigures::Verdict;

QString rate(double value) {
    return figureCell(value, value < 10 ? 2 : value < 100 ? 1 : 0);
}

QString intervalOf(const Estimate& time) {
    return std::isfinite(time.high)
               ? Text::tr("%1 to %2").arg(figureCell(time.low), figureCell(time.high))
           : time.low > 0 && std::isfinite(time.low)
               ? Text::tr("%1 or more").arg(figureCell(time.low))
               : noFigure();
}

QString rateWithInterval(const Estimate& estimate) {
    return estimate.low == estimate.high
               ? rate(estimate.value)
               : Text::tr("%1 (%2 to %3)")
                     .arg(rate(estimate.value), rate(estimate.low), rate(estimate.high));
}

QString headlineOfTimes(const VariantFigures& figures, const TimeFigures& times) {
    if (times.unfinished > 0) {
        return Text::tr("People were left inside in %1 of %n run(s), so there is no mean time.",
                        nullptr, static_cast<int>(figures.runs))
                   .arg(times.unfinished) +
               (figures.cutShort > 0 ? ' ' + Text::tr("The scenario's time limit ended %n of them: "
                                                      "raise it to see how long they take.",
                                                      nullptr, static_cast<int>(figures.cutShort))
                                     : QString());
    }
    constexpr std::size_t fewestForAShare = 20;
    return (figures.runs < fewestForAShare
                ? Text::tr(
                      "With only %n run(s), the longest stands in for the 95th percentile: %1.",
                      nullptr, static_cast<int>(figures.runs))
            : figures.usesRefuges()
                ? Text::tr("In 95 % of runs, everyone is out or in a refuge within %1.")
                : Text::tr("In 95 % of runs, everyone is out within %1."))
        .arg(inSeconds(times.p95.value));
}

QString comparison(const Estimate& difference, const QString& more, const QString& less,
                   const QString& same) {
    const double width = difference.high - difference.value;
    const int decimals = width < 0.5 ? 2 : width < 50 ? 1 : 0;
    return !difference.excludes(0)
               ? same.arg(figureCell(difference.value, decimals), figureCell(width, decimals))
               : (difference.value > 0 ? more : less)
                     .arg(figureCell(std::abs(difference.value), decimals),
                          figureCell(width, decimals));
}

QStringList remarksOnTimes(const VariantFigures& figures, const TimeFigures& times) {
    QStringList remarks;
    if (times.deviation) {
        remarks << Text::tr("Over %n run(s), the mean is %1, the standard deviation %2 s and the "
                            "longest %3.",
                            nullptr, static_cast<int>(figures.runs))
                       .arg(inSeconds(*times.mean), figureCell(times.deviation),
                            inSeconds(times.sorted.back()));
        remarks << (std::isfinite(times.p95.high)
                        ? Text::tr(
                              "With 95 % confidence, the 95th percentile lies between %1 and %2.")
                              .arg(inSeconds(times.p95.low), inSeconds(times.p95.high))
                        : Text::tr("At least %1 runs are needed to put an upper bound on the 95th "
                                   "percentile.")
                              .arg(fewestForPercentile));
    } else if (!times.mean && !times.sorted.empty()) {
        remarks << Text::tr("The other runs took from %1 to %2.")
                       .arg(inSeconds(times.sorted.front()), inSeconds(times.sorted.back()));
    }
    if (figures.availableTime && figures.lateRuns > 0 && figures.cutShort == 0) {
        remarks << Text::tr("%n run(s) did not end within the available time.", nullptr,
                            static_cast<int>(figures.lateRuns));
    }
    if (figures.smokyRuns > 0) {
        remarks << Text::tr("People were in smoke past the visibility limit in %1 of %n run(s). "
                            "The figures on smoke are those of the run with the most.",
                            nullptr, static_cast<int>(figures.runs))
                       .arg(figures.smokyRuns);
    }
    if (figures.longer) {
        remarks << comparison(
            *figures.longer,
            Text::tr("With the same seeds, this variant takes %1 ± %2 s longer than the first."),
            Text::tr("With the same seeds, this variant takes %1 ± %2 s less than the first."),
            Text::tr("With the same seeds, this variant does not clearly differ from the first: %1 "
                     "± %2 s."));
    }
    return remarks;
}

QStringList remarksOnRoads(const RoadFigures& road) {
    if (road.isCertain) {
        return {Text::tr("With no traffic source and no people, every seed gives the same run.")};
    }
    QStringList remarks{Text::tr("The runs had %n vehicle(s) in all. The brackets hold 95 % "
                                 "confidence intervals. Serious "
                                 "conflicts, with a time to collision of 1 s or less: %1.",
                                 nullptr, static_cast<int>(road.vehicles))
                            .arg(rateWithInterval(road.serious))};
    if (road.gridlockedRuns > 0) {
        remarks.prepend(Text::tr("%n run(s) ended in gridlock.", nullptr,
                                 static_cast<int>(road.gridlockedRuns)));
    }
    if (road.heldBack > 0) {
        remarks << Text::tr(
            "Queues kept %n vehicle(s) from coming in, so the roads did not carry the flows that "
            "were asked for. Look at the runs before you compare rates.",
            nullptr, static_cast<int>(road.heldBack));
    }
    if (road.moreConflicts) {
        remarks << comparison(
            *road.moreConflicts,
            Text::tr("This variant has %1 ± %2 more conflicts per 1,000 vehicles than the first."),
            Text::tr("This variant has %1 ± %2 fewer conflicts per 1,000 vehicles than the first."),
            Text::tr(
                "This variant's conflict rate does not clearly differ from the first's: %1 ± %2."));
    }
    if (road.moreCrashes) {
        remarks << comparison(
            *road.moreCrashes,
            Text::tr("This variant has %1 ± %2 more crashes per 1,000 vehicles than the first."),
            Text::tr("This variant has %1 ± %2 fewer crashes per 1,000 vehicles than the first."),
            Text::tr(
                "This variant's crash rate does not clearly differ from the first's: %1 ± %2."));
    }
    return remarks;
}

QString verdictOf(const VariantFigures& figures) {
    const std::size_t unfinished = figures.safety ? figures.safety->unfinished : 0;
    return unfinished > 0 ? Text::tr("%n run(s) unfinished", nullptr, static_cast<int>(unfinished))
           : figures.verdict == Verdict::None ? noFigure()
                                              : wordFor(figures.verdict);
}

} // namespace

QString headlineOf(const VariantFigures& figures) {
    QStringList parts;
    if (figures.safety) {
        parts << headlineOfTimes(figures, *figures.safety) + verdictSentences(figures);
    }
    if (figures.road) {
        parts << Text::tr("Per 1,000 vehicles: %1 conflicts and %2 crashes.")
                     .arg(rateWithInterval(figures.road->conflicts),
                          rateWithInterval(figures.road->crashes));
    }
    if (figures.road && figures.road->delay) {
        parts
            << Text::tr("The mean delay at a junction is %1.").arg(inSeconds(*figures.road->delay));
    }
    return parts.isEmpty() ? Text::tr("No results yet.") : parts.join(' ');
}

QStringList remarksOn(const VariantFigures& figures, bool advises) {
    QStringList remarks = figures.safety ? remarksOnTimes(figures, *figures.safety) : QStringList();
    remarks << (figures.road ? remarksOnRoads(*figures.road) : QStringList());
    if (figures.advisedRuns && advises) {
        remarks << Text::tr("More runs are needed: about %1 in all.").arg(*figures.advisedRuns);
    } else if (advises && figures.runs > 0 &&
               (!figures.safety || figures.safety->unfinished == 0)) {
        remarks << Text::tr("No more runs are needed.");
    }
    return remarks;
}

QString variantLabel(const StudyPlan& plan, std::uint32_t variant) {
    if (!plan.parameter) {
        return shownText(plan.designOf(variant).name);
    }
    const Parameter parameter = plan.parameter->foundIn(plan.base());
    const double value = plan.valueOf(variant).value_or(0);
    const QStringList& owners = plan.parameter->owners;
    const bool isOfOne = owners.size() == 1 && !owners.front().isEmpty() &&
                         !owners.front().startsWith(ParameterName::allOf({}));
    const QString setting = Text::tr("%1: %2").arg(
        isOfOne ? Text::tr("%1, %2").arg(owners.front(), parameter.label) : parameter.label,
        parameter.range.choices.empty()
            ? ShownUnit::of(parameter.range).text(value).trimmed()
            : Text::tr(parameter.range.choices[static_cast<std::size_t>(value)].label));
    return plan.designs.size() > 1 ? plan.designOf(variant).name + ", " + setting : setting;
}

Table variantTable(const Study& study) {
    std::vector<VariantFigures> all;
    all.reserve(study.plan().variantCount());
    for (std::uint32_t variant = 0; variant < study.plan().variantCount(); ++variant) {
        all.push_back(VariantFigures::of(study, variant));
    }
    const bool hasTimes = std::ranges::any_of(
        all, [](const VariantFigures& each) { return each.safety.has_value(); });
    const bool hasRoads =
        std::ranges::any_of(all, [](const VariantFigures& each) { return each.road.has_value(); });
    const bool hasVerdicts = std::ranges::any_of(
        all, [](const VariantFigures& each) { return each.verdict != Verdict::None; });
    const auto row = [&](QStringList cells, const QStringList& times, const QString& verdict,
                         const QStringList& roads) {
        return cells << (hasTimes ? times : QStringList())
                     << (hasVerdicts ? QStringList{verdict} : QStringList())
                     << (hasRoads ? roads : QStringList());
    };
    Table table{
        row({Text::tr("Variant"), Text::tr("Runs")},
            {Text::tr("Mean, s"), Text::tr("95th percentile, s"), Text::tr("Conf. interval, s")},
            Text::tr("Verdict"),
            {Text::tr("Conflicts per 1,000"), Text::tr("Serious ones"), Text::tr("Crashes"),
             Text::tr("Delay, s")})};
    for (const VariantFigures& figures : all) {
        const auto& times = figures.safety;
        const auto& road = figures.road;
        table.push_back(row(
            {variantLabel(study.plan(), static_cast<std::uint32_t>(table.size() - 1)),
             QString::number(figures.runs)},
            times ? QStringList{figureCell(times->mean), figureCell(times->p95.value),
                                intervalOf(times->p95)}
                  : QStringList(3, noFigure()),
            verdictOf(figures),
            road ? QStringList{rateWithInterval(road->conflicts), rateWithInterval(road->serious),
                               rateWithInterval(road->crashes), figureCell(road->delay)}
                 : QStringList(4, noFigure())));
    }
    return table;
}

Table runTable(const Study& study, std::span<const RunResult> runs) {
    const bool hasTimes = std::ranges::any_of(runs, &RunResult::people);
    const bool hasRoads = std::ranges::any_of(runs, &RunResult::vehicles);
    const bool hasSmoke = std::ranges::any_of(runs, &RunResult::peopleInSmoke);
    Table table{
        QStringList{Text::tr("Seed")}
        << (hasTimes ? QStringList{Text::tr("Time, s")} : QStringList())
        << (hasSmoke ? QStringList{Text::tr("In smoke")} : QStringList())
        << (hasRoads ? QStringList{Text::tr("Crashes"), Text::tr("Conflicts")} : QStringList())};
    for (const RunResult& run : runs) {
        const QString time =
            run.safeTime ? figureCell(run.safeTime)
                         : Text::tr("%n left inside", nullptr, static_cast<int>(run.remaining));
        table.push_back(
            QStringList{QString::number(study.plan().seedOf(run.id.run))}
            << (hasTimes ? QStringList{time} : QStringList())
            << (hasSmoke ? QStringList{run.smoke ? QString::number(run.smoke->people) : noFigure()}
                         : QStringList())
            << (hasRoads ? QStringList{QString::number(run.incidents.crashes),
                                       QString::number(run.incidents.conflicts)}
                         : QStringList()));
    }
    return table;
}

Table placeTable(const Study& study, std::uint32_t variant) {
    const RoadFigures road = VariantFigures::of(study, variant).road.value_or(RoadFigures{});
    const auto& byPlace = study.totalsOf(variant).byPlace;
    std::vector<std::pair<std::pair<RoadPlace, IncidentKind>, IncidentCount>> places(
        byPlace.begin(), byPlace.end());
    std::ranges::stable_sort(places, std::greater{}, [](const auto& place) {
        return std::pair(place.second.crashes, place.second.conflicts);
    });
    Table table{{Text::tr("Place (rates per 1,000 veh.)"), Text::tr("Kind"), Text::tr("Conflicts"),
                 Text::tr("Serious"), Text::tr("Crashes")}};
    for (const auto& [where, count] : places) {
        table.push_back({where.first.shownName,
                         Text::tr(incidentKinds.at(static_cast<std::size_t>(where.second)).label),
                         rate(road.rateOf(count.conflicts)), rate(road.rateOf(count.serious)),
                         rate(road.rateOf(count.crashes))});
    }
    return table;
}

} // namespace muster
