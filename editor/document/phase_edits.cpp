#include "editor/document/phase_edits.h"

#include "core/model/kinds/signal_plan.h"
#include "core/model/schema.h"
#include "editor/document/edits.h"

namespace muster::edits {
namespace {

void putPhases(Document& document, Element plan, const Rows& phases) {
    const Field<Element>& field = *kindOf(plan).find("phases");
    require(field, phases);
    plan.as<SignalPlan>()->phases = phases;
    replace(document, {std::move(plan)}, changeOf(field));
}

} // namespace

void fixPhases(Document& document, Element plan, const Rows& phases) {
    plan.as<SignalPlan>()->timedByFlows = false;
    putPhases(document, std::move(plan), phases);
}

void changePhases(Document& document, Element plan, const Rows& applying, Rows entered) {
    const auto greenOf = [](const std::vector<double>& row) { return row[SignalPlan::Green]; };
    if (entered.size() == applying.size()) {
        if (!std::ranges::equal(applying, entered, {}, greenOf, greenOf)) {
            fixPhases(document, std::move(plan), entered);
            return;
        }
        for (std::size_t i = 0; i < entered.size(); ++i) {
            entered[i][SignalPlan::Green] = greenOf(plan.as<SignalPlan>()->phases[i]);
        }
    }
    putPhases(document, std::move(plan), entered);
}

} // namespace muster::edits
