#include "editor/panels/chapter_list.h"

#include "editor/style/numbers.h"

namespace muster {

ChapterList::ChapterList(Player& player) : player_(player) {
    setAccessibleName(tr("Chapters"));
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, signal, this, [this](const QListWidgetItem* item) {
            if (const auto index = static_cast<std::size_t>(row(item)); index < moments_.size()) {
                goTo(KeyMoment(moments_[index]));
            }
        });
    }
    connect(&player.runs(), &RunController::changed, this, &ChapterList::refresh);
    connect(&player.view().maps(), &RunMaps::congestionChanged, this, &ChapterList::refresh);
    connect(&player.clock(), &PlaybackClock::timeChanged, this, &ChapterList::markCurrent);
}

void ChapterList::showEvent(QShowEvent* event) {
    refresh();
    PlaceList::showEvent(event);
}

void ChapterList::refresh() {
    const Recording* recording = player_.runs().recording().get();
    moments_.clear();
    clear();
    if (isVisible() && recording != nullptr && recording->outcome() != nullptr) {
        moments_ =
            keyMomentsOf(*recording, player_.runs().bookmarks(),
                         player_.view().maps().congestion().value_or(std::vector<Congestion>{}));
    }
    for (const KeyMoment& moment : moments_) {
        add(moment.icon, withUnitsHeld(tr("%1  %2").arg(inSeconds(moment.time), moment.text)));
    }
    markCurrent();
}

void ChapterList::goTo(const KeyMoment& moment) {
    if (const auto* impact = std::get_if<Impact>(&moment.subject)) {
        player_.view().showImpact(*impact);
        return;
    }
    player_.view().zoomOut();
    if (const auto* queue = std::get_if<Congestion>(&moment.subject)) {
        Q_EMIT player_.view().maps().congestionChosen(*queue);
        return;
    }
    player_.clock().seek(moment.time);
    if (moment.place) {
        player_.clock().pause();
        Q_EMIT chosen(*moment.place, moment.level, 0);
    }
}

void ChapterList::markCurrent() {
    const double time =
        player_.clock().time() + (player_.view().shownImpact() ? ViewState::impactLead : 0) + 1e-3;
    setCurrentRow(static_cast<int>(std::ranges::upper_bound(moments_, time, {}, &KeyMoment::time) -
                                   moments_.begin()) -
                  1);
}

} // namespace muster
