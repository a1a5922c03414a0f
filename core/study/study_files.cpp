#include "core/study/study_files.h"

#include "core/export/summary_json.h"
#include "core/io/csv.h"
#include "core/io/output_kinds.h"
#include "core/study/figures.h"
#include "core/systems/crowd/judgement_json.h"
#include "core/systems/traffic/traffic_json.h"

namespace muster {
namespace {

OrderedJson jsonOf(const std::optional<Estimate>& estimate) {
    return estimate ? OrderedJson{{"value", jsonNumber(estimate->value)},
                                  {"low", jsonNumber(estimate->low)},
                                  {"high", jsonNumber(estimate->high)}}
                    : OrderedJson(nullptr);
}

OrderedJson jsonOf(const std::optional<TimeFigures>& figures) {
    const TimeFigures times =
        figures.value_or(TimeFigures{.sorted = {}, .p95 = {Box::far, Box::far, Box::far}});
    return {{"mean", jsonNumber(times.mean)},
            {"sd", jsonNumber(times.deviation)},
            {"p95", jsonNumber(times.p95.value)},
            {"p95_low", jsonNumber(times.p95.low > 0 ? times.p95.low : Box::far)},
            {"p95_high", jsonNumber(times.p95.high)},
            {"min", jsonNumber(times.sorted.empty() ? Box::far : times.sorted.front())},
            {"max", jsonNumber(times.mean ? times.sorted.back() : Box::far)},
            {"unfinished_runs", times.unfinished}};
}

OrderedJson trafficOf(const RoadFigures& road, const Study& study, std::uint32_t variant) {
    OrderedJson places = OrderedJson::array();
    for (const auto& [where, count] : study.totalsOf(variant).byPlace) {
        places.push_back({{"place", where.first.name.toStdString()},
                          {"kind", incidentKinds.at(static_cast<std::size_t>(where.second)).key},
                          {"conflicts", count.conflicts},
                          {"serious", count.serious},
                          {"crashes", count.crashes},
                          {"conflicts_per_1000", jsonNumber(road.rateOf(count.conflicts))},
                          {"crashes_per_1000", jsonNumber(road.rateOf(count.crashes))}});
    }
    return {{"vehicles", road.vehicles},
            {"held_back", road.heldBack},
            {"gridlocked_runs", road.gridlockedRuns},
            {"conflicts", road.incidents.conflicts},
            {"serious", road.incidents.serious},
            {"crashes", road.incidents.crashes},
            {"conflicts_per_1000", jsonOf(road.conflicts)},
            {"serious_per_1000", jsonOf(road.serious)},
            {"crashes_per_1000", jsonOf(road.crashes)},
            {"more_conflicts_than_first", jsonOf(road.moreConflicts)},
            {"more_crashes_than_first", jsonOf(road.moreCrashes)},
            {"places", places},
            {"movements", movementsJson(study.movementsOf(variant))}};
}

OrderedJson variantOf(const Study& study, std::uint32_t variant) {
    constexpr std::size_t mostWorst = 10;
    const StudyPlan& plan = study.plan();
    const VariantFigures figures = VariantFigures::of(study, variant);
    OrderedJson worst = OrderedJson::array();
    OrderedJson unfinished = OrderedJson::array();
    for (const RunResult& result : study.worstFirst(variant)) {
        if (worst.size() < mostWorst) {
            worst.push_back(plan.seedOf(result.id.run));
        }
        if (result.leftPeopleInDanger()) {
            unfinished.push_back(plan.seedOf(result.id.run));
        }
    }
    const bool isChoice =
        plan.parameter && !plan.parameter->foundIn(plan.base()).range.choices.empty();
    OrderedJson json{{"label", plan.labelOf(variant).toStdString()},
                     {"design", plan.designOf(variant).name.toStdString()},
                     {"value", isChoice ? OrderedJson(plan.valueTextOf(variant).toStdString())
                                        : jsonNumber(plan.valueOf(variant), 6)},
                     {"runs", figures.runs},
                     {"evacuation_time", jsonOf(figures.evacuation)},
                     {"safe_time", jsonOf(figures.safety)},
                     {"longer_than_first", jsonOf(figures.longer)},
                     {"late_runs", figures.lateRuns},
                     {"runs_in_smoke", figures.smokyRuns},
                     {"advised_runs", figures.advisedRuns ? OrderedJson(*figures.advisedRuns)
                                                          : OrderedJson(nullptr)},
                     {"worst_seeds", worst},
                     {"unfinished_seeds", unfinished},
                     {"traffic", figures.road ? trafficOf(*figures.road, study, variant)
                                              : OrderedJson(nullptr)}};
    json.update(judgementJson(figures));
    return json;
}

} // namespace

QByteArray formatStudyJson(const Study& study) {
    const StudyPlan& plan = study.plan();
    OrderedJson variants = OrderedJson::array();
    for (std::uint32_t variant = 0; variant < plan.variantCount(); ++variant) {
        variants.push_back(variantOf(study, variant));
    }
    OrderedJson root{
        {"muster", plan.version.toStdString()},
        {"first_seed", plan.seedOf(0)},
        {"crowd_profile",
         Settings::profiles.at(static_cast<std::size_t>(plan.base().settings.crowdProfile)).key},
        {"parameter", plan.parameter ? OrderedJson(plan.parameter->name().toStdString())
                                     : OrderedJson(nullptr)}};
    root.update(variants.front());
    root["variants"] = std::move(variants);
    return QByteArray::fromStdString(root.dump(2) + '\n');
}

void saveRuns(const Study& study, OutputFile& file) {
    const StudyPlan& plan = study.plan();
    file.write(outputs::runs.start);
    for (std::uint32_t variant = 0; variant < plan.variantCount(); ++variant) {
        const std::string value = plan.valueTextOf(variant).toStdString();
        for (const RunResult& run : study.resultsOf(variant)) {
            file.write(csvRow(
                {csvCell(plan.designOf(variant).name), value,
                 std::to_string(plan.seedOf(run.id.run)), keyOf(run.ending),
                 std::to_string(run.people), std::to_string(run.remaining),
                 csvFigure(run.evacuationTime()), csvFigure(run.safeTime),
                 std::to_string(run.vehicles), std::to_string(run.heldBack),
                 std::to_string(run.incidents.conflicts), std::to_string(run.incidents.serious),
                 std::to_string(run.incidents.crashes),
                 csvFigure(run.incidents.crashes > 0 ? std::optional(run.highestDeltaV)
                                                     : std::nullopt)}));
        }
    }
    file.commit();
}

void savePlaces(const Study& study, OutputFile& file) {
    const StudyPlan& plan = study.plan();
    file.write(outputs::places.start);
    for (std::uint32_t variant = 0; variant < plan.variantCount(); ++variant) {
        const RoadFigures road = VariantFigures::of(study, variant).road.value_or(RoadFigures{});
        const std::string value = plan.valueTextOf(variant).toStdString();
        for (const auto& [where, count] : study.totalsOf(variant).byPlace) {
            file.write(csvRow(
                {csvCell(plan.designOf(variant).name), value, csvCell(where.first.name),
                 incidentKinds.at(static_cast<std::size_t>(where.second)).key,
                 std::to_string(road.vehicles), std::to_string(count.conflicts),
                 std::to_string(count.serious), std::to_string(count.crashes),
                 csvFigure(road.rateOf(count.conflicts)), csvFigure(road.rateOf(count.serious)),
                 csvFigure(road.rateOf(count.crashes))}));
        }
    }
    file.commit();
}

} // namespace muster
