#include "core/model/intervention.h"

#include "core/model/field_table.h"
#include "core/model/kinds/opening.h"
#include "core/model/kinds/sign.h"
#include "core/model/kinds/smoke.h"
#include "core/model/scenario.h"

namespace muster {
namespace {

template <class Actual>
ActKind describeAct() {
    ActKind kind{Actual::info, {0, Actual{}}, {}};
    field_table::append(
        kind.fields,
        std::tuple{MemberField{
            &Intervention::time,
            {.key = "time",
             .label = QT_TRANSLATE_NOOP("Text", "At"),
             .unit = QT_TRANSLATE_NOOP("Text", "s"),
             .max = limits::duration,
             .help = QT_TRANSLATE_NOOP(
                 "Text",
                 "The intervention takes effect from the first frame at or after this time."),
             .required = true}}},
        std::identity{});
    field_table::append(kind.fields, Actual::fields(), [](auto& intervention) -> auto& {
        return std::get<Actual>(intervention.act);
    });
    return kind;
}

template <class... Actual>
std::vector<ActKind> describeActs(const std::variant<Actual...>& /*acts*/) {
    return {describeAct<Actual>()...};
}

} // namespace

const std::vector<ActKind>& allActs() {
    static const std::vector<ActKind> all = describeActs(Act{});
    return all;
}

const ActKind& actOf(const Intervention& intervention) {
    return allActs()[intervention.act.index()];
}

QString Intervention::target() const {
    return std::visit(
        [](const auto& actual) {
            if constexpr (requires { actual.target; }) {
                return actual.target;
            } else {
                return QString();
            }
        },
        act);
}

bool Intervention::takes(std::string_view key) const {
    return std::visit([key](const auto& actual) { return takesField(actual, key); }, act);
}

Element Intervention::smoke() const {
    const auto& [points, level, extinction, buildUp] = std::get<acts::AddSmoke>(act);
    return {Smoke{{{time, 0}, {time + buildUp, extinction}}}, points, {}, level};
}

void Intervention::applyTo(Element& element) const {
    if (auto* opening = element.as<Opening>(); opening != nullptr && isForOpening()) {
        // What was planned for it later no longer happens.
        std::erase_if(opening->events, [this](const std::vector<double>& event) {
            return event[Opening::Time] > time;
        });
        opening->events.push_back({time, is<acts::Block>() ? 1.0 : 0.0});
    } else if (auto* sign = element.as<Sign>(); sign != nullptr && is<acts::TurnSign>()) {
        sign->heading = as<acts::TurnSign>()->heading;
    }
}

QString Intervention::describe() const {
    return std::visit([](const auto& actual) { return actual.describe(); }, act);
}

std::optional<QString> Intervention::objection(const Scenario& scenario) const {
    return std::visit([&scenario](const auto& actual) { return actual.objection(scenario); }, act);
}

Element elementAt(double time, Element element, std::span<const Intervention> interventions) {
    std::vector<Intervention> own;
    std::ranges::copy_if(interventions, std::back_inserter(own), [&](const Intervention& each) {
        return each.time <= time + 1e-6 && each.target() == element.id;
    });
    for (const Intervention& each : inOrderOfTime(std::move(own))) {
        each.applyTo(element);
    }
    return element;
}

std::vector<Intervention> inOrderOfTime(std::vector<Intervention> interventions) {
    std::ranges::stable_sort(interventions, {}, &Intervention::time);
    return interventions;
}

} // namespace muster
