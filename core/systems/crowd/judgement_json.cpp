#include "core/systems/crowd/judgement_json.h"

#include "core/io/json_number.h"

namespace muster {

nlohmann::ordered_json judgementJson(const Judgement& judgement) {
    using Ordered = nlohmann::ordered_json;
    constexpr std::array verdicts{"", "passes", "fails", "undecided", "incomplete"};
    constexpr std::array codes{"people_left_in_danger", "available_time_exceeded",
                               "smoke_past_visibility_limit", "premovement_not_set",
                               "smoke_not_measured"};
    Ordered reasons = Ordered::array();
    for (const Judgement::Reason reason : judgement.reasons) {
        reasons.push_back(codes.at(static_cast<std::size_t>(reason)));
    }
    Ordered unset = Ordered::array();
    for (const QString& name : judgement.withoutPremovement) {
        unset.push_back(name.toStdString());
    }
    return {{"available_time", jsonNumber(judgement.availableTime)},
            {"verdict", judgement.verdict == Judgement::Verdict::None
                            ? Ordered(nullptr)
                            : Ordered(verdicts.at(static_cast<std::size_t>(judgement.verdict)))},
            {"reasons", reasons},
            {"without_premovement", unset},
            {"in_smoke", smokeJson(judgement.smoke)}};
}

nlohmann::ordered_json smokeJson(const SmokeExposure& smoke) {
    if (smoke.people == 0) {
        return nullptr;
    }
    return {{"people", smoke.people},
            {"time", jsonNumber(smoke.time)},
            {"position", {jsonNumber(smoke.place.x), jsonNumber(smoke.place.y)}},
            {"level", smoke.level},
            {"least_visibility", jsonNumber(smoke.leastVisibility)}};
}

} // namespace muster
