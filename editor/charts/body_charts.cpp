#include "editor/charts/body_charts.h"

#include "core/model/kinds/loose_body.h"
#include "core/model/names.h"
#include "editor/charts/body_curves.h"
#include "editor/charts/time_chart.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"

#include <QHBoxLayout>

namespace muster {

BodyCharts::BodyCharts(const Document& document, Player& player)
    : document_(document), player_(player),
      position_(new TimeChart(tr("Position"), player.clock())),
      speed_(new TimeChart(tr("Speed"), player.clock())),
      energy_(new TimeChart(tr("Energy, J"), player.clock())), job_([this](Tracks tracks) {
          tracks_ = std::move(tracks);
          isReading_ = false;
          plot();
      }) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(position_, 7);
    row->addWidget(speed_, 6);
    row->addWidget(energy_, 8);
    const auto replot = [this] {
        if (tracks_.recording) {
            plot();
        }
    };
    connect(&player.view(), &ViewState::zoomChanged, this, replot);
    connect(&document, &Document::selectionChanged, this, replot);
    connect(&player.clock(), &PlaybackClock::timeChanged, this, [this] {
        if (tracks_.recording && rangeToPlot().from != plotted_.from) {
            plot();
        }
    });
    onUnitsChanged(*this, [this] { plot(); });
    plot();
}

void BodyCharts::refresh() {
    const std::shared_ptr<const Recording>& recording = player_.runs().recording();
    if (tracks_.recording && tracks_.recording != recording) {
        tracks_ = {};
        plot();
    }
    if (!recording || bodyCountOf(*recording) == 0) {
        job_.cancel();
        isReading_ = false;
    } else if (!isReading_ || !player_.runs().isSimulating()) {
        isReading_ = true;
        job_.start([recording](const Task& task) {
            return Tracks{
                recording,
                BodyReader(*recording).tracks(samplesToPlot(bodyCountOf(*recording)), task)};
        });
    }
}

/// A hundred swings would be a smear, so they are shown a few at a time, with the playhead.
TimeRange BodyCharts::rangeToPlot() const {
    constexpr double cyclesShown = 2;
    constexpr double reboundsPerCycle = 4;
    const TimeRange whole = player_.view().range();
    const Outcome* outcome = tracks_.recording ? tracks_.recording->outcome() : nullptr;
    if (outcome == nullptr || bodyResultsOf(*tracks_.recording).empty() ||
        player_.view().isZoomed()) {
        return whole;
    }
    const BodyResult& first = bodyResultsOf(*tracks_.recording).front();
    const bool keepsRebounding = outcome->ending == Ending::TimeUp && first.rebounds > 0;
    const double page = roundUpNicely(
        cyclesShown * first.period.value_or(keepsRebounding
                                                ? whole.to * reboundsPerCycle / first.rebounds
                                                : whole.to));
    const double from =
        page * std::floor(std::min(player_.clock().time(), whole.to - frameTime) / page);
    return 2 * page < whole.to ? TimeRange{from, from + page} : whole;
}

void BodyCharts::plot() {
    plotted_ = rangeToPlot();
    QStringList names;
    std::vector<std::uint32_t> selected;
    std::vector<std::uint32_t> shown;
    if (tracks_.recording) {
        const Scenario& scenario = tracks_.recording->scenario();
        const QStringList all = elementNames(scenario);
        for (const std::uint32_t index : scenario.indicesOf<LooseBody>()) {
            const auto body = static_cast<std::uint32_t>(names.size());
            names << all[index];
            if (body < fewBodies) {
                shown.push_back(body);
            }
            if (selected.size() < fewBodies &&
                document_.selection().contains(scenario.elements[index].key)) {
                selected.push_back(body);
            }
        }
        shown = selected.empty() ? shown : selected;
    }
    const BodyCurves curves = BodyCurves::of(tracks_.bodies, names, shown, plotted_);
    const QString metres = ShownUnit::of("m").label;
    // Qt Charts reads a title as HTML.
    position_->chart()->setTitle(
        names.size() > 1
            ? tr("Position of %1, %2").arg(names[shown.front()].toHtmlEscaped(), metres)
            : tr("Position, %1").arg(metres));
    speed_->chart()->setTitle(tr("Speed, %1").arg(ShownUnit::of("m/s").label));
    energy_->chart()->setTitle(names.size() > 1 ? tr("Energy of all bodies, J") : tr("Energy, J"));
    constexpr double lowestTop = 0.01;
    position_->plot(curves.position, plotted_, shown.empty() ? 1 : lowestTop);
    speed_->plot(curves.speed, plotted_, shown.empty() ? 1 : lowestTop);
    energy_->plot(curves.energy, plotted_, shown.empty() ? 1 : lowestTop);
}

} // namespace muster
