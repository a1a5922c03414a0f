#include "editor/charts/people_charts.h"

#include "editor/charts/time_chart.h"
#include "editor/style/numbers.h"
#include "editor/style/theme.h"

#include <QHBoxLayout>

namespace muster {

PeopleCharts::PeopleCharts(Player& player, QWidget* parent)
    : QWidget(parent), player_(player),
      remaining_(new TimeChart(tr("People remaining"), player.clock())),
      flow_(new TimeChart(tr("Flow per exit, people/s"), player.clock())) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(remaining_, 4);
    row->addWidget(flow_, 5);
}

void PeopleCharts::refresh() {
    const Tally& tally = player_.cursor().tally();
    const double end = player_.clock().end();
    const double window = flowWindowFor(player_.runs().span());
    std::vector<Curve> remaining;
    std::vector<Curve> flows;
    if (const Recording* recording = player_.runs().recording().get()) {
        remaining = {{{}, PlanColours::current().accent, peopleRemaining(tally, end)}};
        flows = flowCurves(*recording, tally, end, window);
    }
    OriginalRun* original = player_.runs().original();
    if (original != nullptr) {
        const double last = original->recording()->duration();
        remaining.push_back(
            {{}, PlanColours::current().ink, peopleRemaining(original->tally(), last), true});
        for (const Curve& flow :
             flowCurves(*original->recording(), original->tally(), last, window)) {
            flows.push_back({{}, flow.colour, flow.points, true});
        }
    }
    remaining_->chart()->setTitle(original != nullptr
                                      ? tr("People remaining (dashed: the original)")
                                      : tr("People remaining"));
    if (player_.runs().isOutOfDate()) {
        for (std::vector<Curve>* curves : {&remaining, &flows}) {
            for (Curve& curve : *curves) {
                curve.colour.setAlpha(90);
            }
        }
    }
    remaining_->plot(remaining, player_.view().range(), 4);
    flow_->chart()->setTitle(
        tr("Flow per exit, people/s (smoothed ±%1 s)").arg(localNumber(window)));
    flow_->plot(flows, player_.view().range(), 1);
}

} // namespace muster
