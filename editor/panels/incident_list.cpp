#include "editor/panels/incident_list.h"

#include "core/model/kinds/traffic_source.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"
#include "editor/style/numbers.h"
#include "editor/style/units.h"
#include "editor/text/traffic_text.h"

namespace muster {

IncidentList::IncidentList(Player& player, QWidget* parent) : PlaceList(parent), player_(player) {
    setAccessibleName(tr("Impacts and near misses"));
    onUnitsChanged(*this, [this] {
        listed_ = nullptr;
        refresh();
    });
    const auto choose = [this](const QListWidgetItem* item) {
        const auto index = static_cast<std::size_t>(row(item));
        if (index < summary_.impacts.size()) {
            player_.view().showImpact(summary_.impacts[index]);
        } else if (index < summary_.impacts.size() + summary_.nearMisses.size()) {
            Q_EMIT nearMissChosen(summary_.nearMisses[index - summary_.impacts.size()]);
        }
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&player.view(), &ViewState::zoomChanged, this, [this] {
        const auto shown = std::ranges::find(summary_.impacts, player_.view().shownImpact());
        if (shown != summary_.impacts.end() || currentRow() < std::ssize(summary_.impacts)) {
            setCurrentRow(shown != summary_.impacts.end()
                              ? static_cast<int>(shown - summary_.impacts.begin())
                              : -1);
        }
    });
}

void IncidentList::refresh() {
    constexpr std::size_t mostRows = 200;
    const Recording* recording = player_.runs().recording().get();
    TrafficSummary summary = recording != nullptr
                                 ? TrafficSummary::of(*recording, player_.cursor().events())
                                 : TrafficSummary{};
    // A flow has too many of them to be of use.
    if (recording != nullptr && !recording->scenario().has<TrafficSource>()) {
        std::ranges::copy(summary.encounters, std::back_inserter(summary.nearMisses));
    }
    const bool isCut = std::max(summary.impacts.size(), summary.nearMisses.size()) > mostRows;
    summary.impacts.resize(std::min(summary.impacts.size(), mostRows));
    summary.nearMisses.resize(std::min(summary.nearMisses.size(), mostRows));
    if (std::exchange(listed_, recording) == recording && summary.impacts == summary_.impacts &&
        summary.nearMisses == summary_.nearMisses) {
        return;
    }
    summary_ = std::move(summary);
    clear();
    if (recording == nullptr) {
        return;
    }
    const Parties parties(*recording);
    const auto list = [this](const QString& picture, double time, const QString& headline) {
        (new QListWidgetItem(iconNamed(picture),
                             withUnitsHeld(tr("%1: %2").arg(inSeconds(time, 2), headline)), this))
            ->setToolTip(tr("Click to see it"));
    };
    for (const Impact& impact : summary_.impacts) {
        list("impact", impact.time, headlineOf(impact, parties));
    }
    for (const NearMiss& miss : summary_.nearMisses) {
        list("warning", miss.time,
             miss.isConflict() ? headlineOf(miss, parties)
                               : tr("%1 (no conflict)").arg(headlineOf(miss, parties)));
    }
    if (isCut) {
        addItem(tr("There are more. The command line lists them all."));
    }
}

} // namespace muster
