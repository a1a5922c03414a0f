#include "core/systems/bodies/body_summary.h"

#include "core/model/kinds/loose_body.h"
#include "core/model/kinds/tie.h"
#include "core/model/names.h"
#include "core/model/ties.h"

namespace muster {
namespace {

using ClosedForm = BodySummary::ClosedForm;

/// The complete elliptic integral K, by the arithmetic-geometric mean.
double ellipticK(double modulus) {
    constexpr int enough = 10;
    std::pair<double, double> means{1, std::sqrt(1 - modulus * modulus)};
    for (int round = 0; round < enough; ++round) {
        means = {(means.first + means.second) / 2, std::sqrt(means.first * means.second)};
    }
    return std::numbers::pi / (2 * means.first);
}

/// Exact at any amplitude, and for one that goes over the top.
std::optional<ClosedForm> onARod(Vec2 arm, Vec2 velocity, Vec2 pull) {
    const double radius = length(arm);
    const double atBottom = std::sqrt(std::pow(cross(unit(arm), velocity), 2) +
                                      2 * std::max(0.0, length(pull) * radius - dot(pull, arm)));
    const double overTheTop = 2 * std::sqrt(length(pull) * radius);
    if (atBottom == 0 || atBottom == overTheTop) {
        return std::nullopt;
    }
    return ClosedForm{pull == Vec2{} ? ClosedForm::Law::Circle : ClosedForm::Law::Pendulum,
                      atBottom < overTheTop
                          ? 4 * std::sqrt(radius / length(pull)) * ellipticK(atBottom / overTheTop)
                          : 4 * radius / atBottom * ellipticK(overTheTop / atBottom)};
}

std::optional<ClosedForm> onASpring(const CoilSpring& spring, Vec2 arm, const LooseBody& body,
                                    Vec2 pull) {
    constexpr double aside = 1e-6;
    const double squared =
        spring.stiffness / body.mass - std::pow(spring.damping / (2 * body.mass), 2);
    const bool isAlong = std::abs(cross(unit(arm), body.velocity)) < aside &&
                         std::abs(cross(unit(arm), pull)) < aside;
    return isAlong && squared > 0
               ? std::optional(
                     ClosedForm{ClosedForm::Law::Spring, 2 * std::numbers::pi / std::sqrt(squared)})
               : std::nullopt;
}

std::optional<ClosedForm> closedFormFor(std::uint32_t body, const Scenario& scenario,
                                        const TieEnds& ends,
                                        const std::vector<std::uint32_t>& ties) {
    const LooseBody& details = *scenario.elements[ends.elementOf(body)].as<LooseBody>();
    std::optional<ClosedForm> found;
    int held = 0;
    for (const std::uint32_t index : ties) {
        const Element& tie = scenario.elements[index];
        for (const auto& [own, other] : {tie.ends(), Segment{tie.ends().b, tie.ends().a}}) {
            if (ends.bodyAt(own) == body && ++held == 1 && !ends.bodyAt(other)) {
                found = tie.is<Rod>()
                            ? onARod(own - other, details.velocity, scenario.settings.gravity)
                            : onASpring(*tie.as<CoilSpring>(), own - other, details,
                                        scenario.settings.gravity);
            }
        }
    }
    return held == 1 && details.floorFriction == 0 ? found : std::nullopt;
}

} // namespace

std::vector<BodySummary> BodySummary::of(const Recording& recording) {
    std::vector<BodySummary> all;
    if (bodyResultsOf(recording).empty()) {
        return all;
    }
    const Scenario& scenario = recording.scenario();
    const QStringList names = elementNames(scenario);
    const TieEnds ends(scenario);
    const std::vector<std::uint32_t> ties = scenario.indicesOf<Tie>();
    for (const BodyResult& result : bodyResultsOf(recording)) {
        const auto body = static_cast<std::uint32_t>(all.size());
        BodySummary& summary = all.emplace_back(BodySummary{
            result, names[ends.elementOf(body)],
            result.rebounds == 0 ? closedFormFor(body, scenario, ends, ties) : std::nullopt});
        for (BodySample* sample :
             {&summary.start, &summary.end, summary.landing ? &*summary.landing : nullptr}) {
            if (sample != nullptr) {
                sample->position = sample->position + recording.origin();
            }
        }
    }
    return all;
}

} // namespace muster
