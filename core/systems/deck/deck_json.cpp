#include "core/systems/deck/deck_json.h"

#include "core/io/json_number.h"
#include "core/systems/deck/deck_pages.h"

#include <nlohmann/json.hpp>

namespace muster {

namespace {

OrderedJson shipJson(const Recording& recording) {
    constexpr std::array stages{"housed", "hanging", "on_bottom", "stowed", "flaked",
                                "thrown", "hauled",  "fast",      "gone"};
    DeckReader reader(recording);
    const deck::Layout& layout = *reader.layout();
    std::vector<double> peaks(layout.machines.size());
    for (std::size_t frame = 0; frame < recording.frameCount(); ++frame) {
        std::ranges::transform(
            peaks, reader.frame(frame).machines, peaks.begin(),
            [](double peak, const deck::MachineState& own) { return std::max(peak, own.tension); });
    }
    const deck::State& end = reader.frame(recording.frameCount() - 1);
    OrderedJson::object_t machines;
    for (std::size_t index = 0; index < peaks.size(); ++index) {
        const deck::MachineState& own = end.machines[index];
        machines.emplace_back(layout.machines[index].name.toStdString(),
                              OrderedJson{{"state", stages.at(static_cast<std::size_t>(own.stage))},
                                          {"out", jsonNumber(own.out)},
                                          {"tension", jsonNumber(own.tension / deck::kilo)},
                                          {"max_tension", jsonNumber(peaks[index] / deck::kilo)}});
    }
    return {{"moved", {jsonNumber(end.shift.x), jsonNumber(end.shift.y)}},
            {"turned", jsonNumber(end.angle / radiansPerDegree)},
            {"gap", jsonNumber(layout.quays.empty() ? std::nullopt : std::optional(end.gap))},
            {"machines", machines}};
}

OrderedJson drillJson(const DrillScore& score, const Settings& settings) {
    constexpr std::array verdicts{"done", "out_of_order", "too_early", "missed"};
    OrderedJson steps = OrderedJson::array();
    for (const auto& [verdict, time] : score.steps) {
        steps.push_back(
            {{"job",
              jobChoices.at(static_cast<std::size_t>(settings.drill->steps[steps.size()].job)).key},
             {"result", verdicts.at(static_cast<std::size_t>(verdict))},
             {"time", jsonNumber(time)}});
    }
    OrderedJson json{{"trainee", textOrNull(settings.trainee)}};
    json.update(drillScoreJson(score, settings.drill->mode));
    json["steps"] = steps;
    return json;
}

} // namespace

OrderedJson deckJson(const Recording& recording) {
    const std::optional<DrillScore> score = drillScoreOf(recording);
    return {
        {"deck", hasDeck(recording) && recording.frameCount() > 0 ? shipJson(recording)
                                                                  : OrderedJson(nullptr)},
        {"drill", score ? drillJson(*score, recording.scenario().settings) : OrderedJson(nullptr)}};
}

nlohmann::ordered_json drillScoreJson(const DrillScore& score, Drill::Mode mode) {
    return {{"mode", Drill::modes.at(static_cast<std::size_t>(mode)).key},
            {"passed", score.passes()},
            {"points", score.total()},
            {"order", score.order},
            {"safety", score.safety},
            {"time", score.time},
            {"finished", jsonNumber(score.end)}};
}

} // namespace muster
