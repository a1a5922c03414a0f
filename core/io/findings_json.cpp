#include "core/io/findings_json.h"

#include "core/io/study_files.h"
#include "core/io/traffic_json.h"

namespace muster {
namespace {

using Json = nlohmann::ordered_json;

QByteArray textOf(const Json& json) {
    return QByteArray::fromStdString(json.dump(2) + '\n');
}

} // namespace

QByteArray formatJson(const SignPlacement& placement) {
    Json signs = Json::array();
    for (const Element& sign : placement.signs) {
        signs.push_back({{"id", sign.id.toStdString()},
                         {"position", {sign.points.front().x, sign.points.front().y}},
                         {"level", sign.level},
                         {"heading", sign.as<Sign>()->heading}});
    }
    const Json variants =
        Json::parse(formatStudyJson(placement.proof).toStdString()).at("variants");
    return textOf({{"muster", MUSTER_VERSION},
                   {"signs", signs},
                   {"search_runs", placement.searchRuns},
                   {"before", variants.front()},
                   {"after", variants.back()}});
}

QByteArray formatJson(const Reconstruction& reconstruction) {
    constexpr std::array verdicts{"decided", "undecided", "no_fit"};
    const bool fits = reconstruction.verdict != Reconstruction::Verdict::NoFit;
    const auto ifFitting = [fits](double value) {
        return jsonNumber(fits ? std::optional(value) : std::nullopt);
    };
    Json vehicles = Json::object();
    for (const Reconstruction::Finding& finding : reconstruction.findings) {
        vehicles[finding.name.toStdString()] = {
            {"speed", ifFitting(finding.speed)},
            {"least", ifFitting(finding.least)},
            {"most", ifFitting(finding.most)},
            {"decided", fits && finding.isDecided},
            {"brake", jsonNumber(finding.brake)},
            {"position_error", jsonNumber(finding.positionError)},
            {"heading_error", jsonNumber(finding.headingError)},
            {"crush_error", jsonNumber(finding.crushError)}};
    }
    return textOf({{"muster", MUSTER_VERSION},
                   {"verdict", verdicts.at(static_cast<std::size_t>(reconstruction.verdict))},
                   {"vehicles", vehicles},
                   {"trials", reconstruction.trials}});
}

QByteArray formatJson(const Avoidability& avoidability) {
    const auto marginOf = [](const std::optional<Avoidability::Margin>& margin) {
        return margin ? Json{{"actual", jsonNumber(margin->actual)},
                             {"limit", jsonNumber(margin->limit)}}
                      : Json(nullptr);
    };
    Json vehicles = Json::object();
    for (const Avoidability::Case& each : avoidability.cases) {
        vehicles[each.name.toStdString()] = {{"moment", jsonNumber(each.moment)},
                                             {"sees_danger", each.seesDanger},
                                             {"speed", marginOf(each.speed)},
                                             {"reaction", marginOf(each.reaction)}};
    }
    return textOf({{"muster", MUSTER_VERSION},
                   {"time", jsonNumber(avoidability.time)},
                   {"vehicles", vehicles}});
}

} // namespace muster
