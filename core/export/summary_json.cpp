#include "core/export/summary_json.h"

#include "core/analysis/summary.h"
#include "core/crowd/casting.h"
#include "core/export/deck_json.h"
#include "core/export/judgement_json.h"
#include "core/export/traffic_json.h"
#include "core/model/names.h"

#include <nlohmann/json.hpp>

namespace muster {
namespace {

constexpr std::array endingKeys{"everyone_out", "trapped",       "stuck",  "time_up",  "stopped",
                                "failed",       "traffic_ended", "struck", "in_refuge"};

OrderedJson bodiesJson(const std::vector<BodySummary>& bodies) {
    const auto number = [](std::optional<double> value) { return jsonNumber(value, 6); };
    const auto pairOf = [&](Vec2 value) { return OrderedJson{number(value.x), number(value.y)}; };
    OrderedJson::object_t all;
    for (const BodySummary& body : bodies) {
        all.emplace_back(
            body.name.toStdString(),
            OrderedJson{
                {"position", pairOf(body.end.position)},
                {"velocity", pairOf(body.end.velocity)},
                {"heading", number(std::remainder(body.end.angle / radiansPerDegree, 360))},
                {"speed", number(length(body.end.velocity))},
                {"rebounds", body.rebounds},
                {"first_rebound", body.landing
                                      ? OrderedJson{{"time", number(body.landing->time)},
                                                    {"position", pairOf(body.landing->position)}}
                                      : OrderedJson(nullptr)},
                {"period", number(body.period)},
                {"closed_form_period",
                 number(body.closedForm ? body.closedForm->period : Box::far)},
                {"energy",
                 {{"start", number(body.start.energy())}, {"end", number(body.end.energy())}}}});
    }
    return all;
}

} // namespace

const char* keyOf(Ending ending) {
    return endingKeys.at(static_cast<std::size_t>(ending));
}

QByteArray formatSummaryJson(const Recording& recording) {
    const Scenario& scenario = recording.scenario();
    const Summary summary = Summary::of(recording);

    OrderedJson::object_t lines;
    for (const LineSummary& line : summary.lines) {
        lines.emplace_back(line.name.toStdString(), OrderedJson{{"count", line.count},
                                                                {"first", jsonNumber(line.first)},
                                                                {"last", jsonNumber(line.last)},
                                                                {"flow", jsonNumber(line.flow)}});
    }
    const QStringList names = elementNames(scenario);
    OrderedJson inside = OrderedJson::array();
    for (const auto& [person, position, fate, level] : recording.outcome()->leftBehind) {
        const Walker& walker = recording.cast()->walkers[person];
        inside.push_back({{"id", personName(scenario, names, walker).toStdString()},
                          {"position", {jsonNumber(position.x), jsonNumber(position.y)}},
                          {"level", level},
                          {"type", walker.type.toStdString()},
                          {"trapped", walker.trapped || fate == Fate::Trapped},
                          {"struck", fate == Fate::Struck},
                          {"in_refuge", fate == Fate::InRefuge},
                          {"arrived", fate != Fate::NotArrived}});
    }
    OrderedJson::object_t signs;
    for (const SignSummary& sign : summary.signs) {
        signs.emplace_back(sign.name.toStdString(), OrderedJson{{"encounters", sign.encounters},
                                                                {"noticed", sign.noticed},
                                                                {"followed", sign.followed}});
    }
    OrderedJson result{
        {"muster", MUSTER_VERSION},
        {"seed", scenario.settings.seed},
        {"crowd_profile",
         Settings::profiles.at(static_cast<std::size_t>(scenario.settings.crowdProfile)).key},
        {"friction", jsonNumber(scenario.settings.grip())},
        {"time", jsonNumber(summary.time)},
        {"ending", summary.hasDeck && summary.ending == Ending::AtRest ? "drill_ended"
                                                                       : keyOf(summary.ending)},
        {"interventions_in_vain", summary.inVain.size()},
        {"people",
         {{"total", summary.total},
          {"evacuated", summary.evacuated},
          {"remaining", summary.total - summary.evacuated},
          {"evacuation_time", jsonNumber(summary.evacuationTime)},
          {"in_refuge", summary.inRefuges},
          {"safe_time", jsonNumber(summary.safeTime)}}},
        {"lines", lines},
        {"signs", signs},
        {"inside", inside},
    };
    result.update(judgementJson(Judgement::ofRun(summary, scenario.settings.availableTime)));
    result.update(trafficJson(recording));
    result["bodies"] = bodiesJson(summary.bodies);
    result.update(deckJson(recording, summary));
    return QByteArray::fromStdString(result.dump(2) + '\n');
}

} // namespace muster
