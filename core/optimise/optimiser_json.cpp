#include "core/optimise/optimiser_json.h"

#include "core/study/study_files.h"
#include "core/systems/traffic/traffic_json.h"

namespace muster {
namespace {

QByteArray textOf(const OrderedJson& json) {
    return QByteArray::fromStdString(json.dump(2) + '\n');
}

} // namespace

QByteArray formatJson(const SignPlacement& placement) {
    OrderedJson signs = OrderedJson::array();
    for (const Element& sign : placement.signs) {
        signs.push_back({{"id", sign.id.toStdString()},
                         {"position", {sign.points.front().x, sign.points.front().y}},
                         {"level", sign.level},
                         {"heading", sign.as<Sign>()->heading}});
    }
    const OrderedJson variants =
        OrderedJson::parse(formatStudyJson(placement.proof).toStdString()).at("variants");
    return textOf({{"muster", MUSTER_VERSION},
                   {"signs", signs},
                   {"search_runs", placement.searchRuns},
                   {"before", variants.front()},
                   {"after", variants.back()}});
}

QByteArray formatJson(const Reconstruction& reconstruction) {
    constexpr std::array verdicts{"decided", "undecided", "poor_fit", "no_fit"};
    const bool fits = reconstruction.verdict != Reconstruction::Verdict::NoFit;
    const auto ifFitting = [fits](double value) {
        return jsonNumber(fits ? std::optional(value) : std::nullopt);
    };
    OrderedJson vehicles = OrderedJson::object();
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
    OrderedJson given = OrderedJson::object();
    for (const auto& [name, speed] : reconstruction.givenSpeeds) {
        given[name.toStdString()] = jsonNumber(speed);
    }
    return textOf({{"muster", MUSTER_VERSION},
                   {"verdict", verdicts.at(static_cast<std::size_t>(reconstruction.verdict))},
                   {"vehicles", vehicles},
                   {"given_speeds", given},
                   {"trials", reconstruction.trials}});
}

QByteArray formatJson(const Avoidability& avoidability) {
    const auto marginOf = [](const std::optional<Avoidability::Margin>& margin) {
        return margin ? OrderedJson{{"actual", jsonNumber(margin->actual)},
                                    {"limit", jsonNumber(margin->limit)}}
                      : OrderedJson(nullptr);
    };
    OrderedJson vehicles = OrderedJson::object();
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
