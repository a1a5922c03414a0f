#include "editor/charts/vehicle_charts.h"

#include "editor/charts/notable_vehicles.h"
#include "editor/charts/time_chart.h"
#include "editor/style/units.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace muster {
namespace {

/// One rising figure where another has this value.
double lookUp(const std::vector<VehicleSample>& samples, SampleFigure known, double value,
              SampleFigure wanted) {
    const auto next = std::ranges::lower_bound(samples, value, {}, known);
    if (next == samples.begin() || next == samples.end()) {
        return wanted(next == samples.end() ? samples.back() : *next);
    }
    const VehicleSample& last = *(next - 1);
    return std::lerp(wanted(last), wanted(*next),
                     (value - known(last)) / (known(*next) - known(last)));
}

} // namespace

VehicleCharts::VehicleCharts(const Document& document, Player& player, QWidget* parent)
    : QWidget(parent), document_(document), player_(player),
      charts_{new TimeChart(tr("Speed"), player.clock()),
              new TimeChart(tr("Acceleration, g"), player.clock()),
              new TimeChart(tr("Distance"), player.clock())},
      job_([this](Tracks tracks) {
          tracks_ = std::move(tracks);
          plot();
      }) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    for (TimeChart* chart : charts_) {
        row->addWidget(chart, chart == charts_.back() ? 5 : 3);
    }
    auto* swap = new QToolButton(charts_.back());
    swap->setText(tr("By Distance"));
    swap->setToolTip(
        tr("Plot against the distance travelled. The playhead follows the first vehicle."));
    swap->setCheckable(true);
    swap->setFocusPolicy(Qt::TabFocus);
    auto* corner = new QHBoxLayout(charts_.back());
    corner->setContentsMargins(2, 2, 2, 2);
    corner->addWidget(swap, 0, Qt::AlignTop | Qt::AlignRight);
    connect(swap, &QToolButton::toggled, this, [this](bool on) {
        isAgainstDistance_ = on;
        plot();
    });
    connect(&player.view(), &ViewState::zoomChanged, this, &VehicleCharts::plot);
    onUnitsChanged(*this, [this] { plot(); });
    const auto follow = [this] {
        if (shownVehicles() != tracks_.vehicles) {
            refresh();
        }
    };
    connect(&document, &Document::selectionChanged, this, follow);
    connect(&player.view(), &ViewState::chosenVehicleChanged, this, follow);
    plot();
}

std::vector<std::uint32_t> VehicleCharts::shownVehicles() const {
    const Recording* recording = player_.runs().recording().get();
    if (recording == nullptr) {
        return {};
    }
    const std::vector<std::uint32_t>& elements = vehicleElementsOf(*recording);
    const std::optional<std::uint32_t> chosen = player_.view().chosenVehicle();
    std::vector<std::uint32_t> selected(chosen ? 1 : 0, chosen.value_or(0));
    for (std::uint32_t vehicle = 0; vehicle < elements.size() && !chosen &&
                                    !player_.runs().isOutOfDate() && selected.size() < fewVehicles;
         ++vehicle) {
        if (document_.selection().contains(document_.scenario().elements[elements[vehicle]].key)) {
            selected.push_back(vehicle);
        }
    }
    return !selected.empty() && elements.size() > 2
               ? selected
               : notableVehiclesOf(*recording, player_.cursor().events());
}

void VehicleCharts::refresh() {
    job_.cancel();
    if (tracks_.recording != player_.runs().recording()) {
        tracks_ = {};
        plot();
    }
    if (std::vector<std::uint32_t> vehicles = shownVehicles(); !vehicles.empty()) {
        job_.start([recording = player_.runs().recording(),
                    original = player_.runs().original() != nullptr
                                   ? player_.runs().original()->recording()
                                   : nullptr,
                    vehicles = std::move(vehicles)](const Task& task) {
            return Tracks{recording, vehicles, samplesOf(*recording, vehicles, task),
                          original ? samplesOf(*original, vehicles, task)
                                   : decltype(Tracks::ghosts){}};
        });
    }
}

void VehicleCharts::plot() {
    constexpr std::array lowestTops{10.0, 0.5, 1.0};
    const bool byDistance =
        isAgainstDistance_ && !tracks_.samples.empty() && !tracks_.samples.front().empty();
    const std::array<SampleFigure, 3> figures{speedOf, accelerationOf,
                                              byDistance ? timeOf : distanceOf};
    const auto parties =
        tracks_.recording ? std::optional(Parties(*tracks_.recording)) : std::nullopt;
    std::optional<DistanceAxis> axis;
    if (byDistance) {
        const auto first =
            std::make_shared<const std::vector<VehicleSample>>(tracks_.samples.front());
        axis = {[first](double time) { return lookUp(*first, timeOf, time, distanceOf); },
                [first](double distance) { return lookUp(*first, distanceOf, distance, timeOf); }};
    }
    charts_.front()->chart()->setTitle(
        (tracks_.ghosts.empty() ? tr("Speed, %1") : tr("Speed, %1 (dashed: the original)"))
            .arg(ShownUnit::of("km/h").label));
    charts_.back()->chart()->setTitle(
        byDistance ? tr("Time, s") : tr("Distance, %1").arg(ShownUnit::of("m").label));
    for (std::size_t chart = 0; chart < charts_.size(); ++chart) {
        std::vector<Curve> curves;
        Box covered;
        for (std::size_t i = 0; i < tracks_.vehicles.size(); ++i) {
            const std::uint32_t vehicle = tracks_.vehicles[i];
            curves.push_back(
                {chart + 1 == charts_.size()
                     ? fontMetrics().elidedText(parties->nameOf({Party::Type::Vehicle, vehicle}),
                                                Qt::ElideLeft, 9 * fontMetrics().height())
                     : QString(),
                 withAlpha(vehicleColour(vehicle), player_.runs().isOutOfDate() ? 90 : 255),
                 curveOf(tracks_.samples[i], byDistance ? distanceOf : timeOf, figures[chart],
                         player_.view().range())});
            if (!tracks_.ghosts.empty()) {
                curves.push_back({{},
                                  vehicleColour(vehicle),
                                  curveOf(tracks_.ghosts[i], byDistance ? distanceOf : timeOf,
                                          figures[chart], player_.view().range()),
                                  true});
            }
        }
        for (const Curve& curve : curves) {
            for (const QPointF point : curve.points) {
                covered.include(fromQt(point));
            }
        }
        charts_[chart]->setDistanceAxis(axis);
        charts_[chart]->plot(
            curves,
            byDistance && !covered.isEmpty()
                ? TimeRange{covered.min.x, std::max(covered.max.x, covered.min.x + 1)}
                : player_.view().range(),
            lowestTops[chart]);
    }
}

} // namespace muster
