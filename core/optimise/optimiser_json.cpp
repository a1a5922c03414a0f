#include "core/optimise/optimiser_json.h"

#include "core/model/names.h"
#include "core/study/study_files.h"
#include "core/systems/traffic/traffic_json.h"

namespace muster {
namespace {

QByteArray textOf(const OrderedJson& json) {
    return QByteArray::fromStdString(json.dump(2) + '\n');
}

OrderedJson evidenceJson(const Reconstruction& reconstruction) {
    const QStringList names = elementNames(reconstruction.scenario);
    OrderedJson all = OrderedJson::array();
    for (const Deviation& each : reconstruction.deviations) {
        all.push_back({{"id", names[each.evidence].toStdString()},
                       {"of", names[each.subject].toStdString()},
                       {"figure", Deviation::kinds.at(static_cast<std::size_t>(each.kind)).key},
                       {"error", jsonNumber(each.error)},
                       {"tolerance", jsonNumber(each.tolerance)}});
    }
    return all;
}

OrderedJson handJson(const Reconstruction& reconstruction) {
    OrderedJson all = OrderedJson::array();
    for (const HandCalculation& each : reconstruction.handCalculations) {
        OrderedJson inputs = OrderedJson::object();
        for (const auto& [symbol, value] : each.inputs) {
            inputs[symbol] = jsonNumber(value);
        }
        all.push_back(
            {{"method", HandCalculation::methods.at(static_cast<std::size_t>(each.method)).key},
             {"of", each.subject.toStdString()},
             {"speed", jsonNumber(each.speed)},
             {"simulated", jsonNumber(each.simulated)},
             {"formula", each.formula},
             {"inputs", inputs}});
    }
    return all;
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
        const auto& [best, least, most] = finding.atImpact;
        const std::optional<double> heading =
            reconstruction.errorOf(finding, Deviation::Kind::Heading);
        const std::optional<Reconstruction::Speed>& before = finding.beforeBraking;
        vehicles[finding.name.toStdString()] = {
            {"speed", ifFitting(best)},
            {"least", ifFitting(least)},
            {"most", ifFitting(most)},
            {"decided", fits && finding.isDecided},
            {"brake", jsonNumber(finding.brake)},
            {"before_braking", before && fits ? OrderedJson{{"speed", jsonNumber(before->best)},
                                                            {"least", jsonNumber(before->least)},
                                                            {"most", jsonNumber(before->most)}}
                                              : OrderedJson(nullptr)},
            {"shift", jsonNumber(finding.shift)},
            {"turn", jsonNumber(finding.turn)},
            {"position_error",
             jsonNumber(reconstruction.errorOf(finding, Deviation::Kind::Position))},
            {"heading_error",
             jsonNumber(heading ? std::optional(std::abs(*heading)) : std::nullopt)},
            {"crush_error", jsonNumber(reconstruction.errorOf(finding, Deviation::Kind::Crush))}};
    }
    OrderedJson given = OrderedJson::object();
    for (const auto& [name, speed] : reconstruction.givenSpeeds) {
        given[name.toStdString()] = jsonNumber(speed);
    }
    return textOf({{"muster", MUSTER_VERSION},
                   {"verdict", verdicts.at(static_cast<std::size_t>(reconstruction.verdict))},
                   {"vehicles", vehicles},
                   {"given_speeds", given},
                   {"friction", jsonNumber(reconstruction.scenario.settings.grip())},
                   {"evidence", evidenceJson(reconstruction)},
                   {"hand_calculations", handJson(reconstruction)},
                   {"samples", reconstruction.samples},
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
                   {"reconstructed", avoidability.isReconstructed},
                   {"vehicles", vehicles}});
}

} // namespace muster
