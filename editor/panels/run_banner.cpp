#include "editor/panels/run_banner.h"

#include "editor/style/labels.h"
#include "editor/style/numbers.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace muster {

RunBanner::RunBanner(Player& player, QWidget& over)
    : QFrame(&over), player_(player), text_(new QLabel), button_(new QPushButton) {
    setObjectName("banner");
    setStyleSheet(bannerStyle);
    button_->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 4, 3);
    row->setSizeConstraint(QLayout::SetFixedSize);
    row->addWidget(text_);
    row->addWidget(button_);
    move(10, 8);
    connect(button_, &QPushButton::clicked, this, [this] {
        if (player_.runs().isSimulating() &&
            (player_.runs().isPreparing() || !player_.runs().isOutOfDate())) {
            player_.runs().stopSimulating();
        } else {
            player_.runs().run();
        }
    });
    connect(&player.runs(), &RunController::changed, this, &RunBanner::refresh);
    refresh();
}

void RunBanner::refresh() {
    const bool offersRun = player_.runs().isOutOfDate() && !player_.runs().isPreparing();
    if (offersRun) {
        text_->setText(tr("This run is out of date. You can still view it with the timeline."));
    } else if (player_.runs().isPreparing()) {
        text_->setText(tr("Working out routes…"));
    } else {
        const double end = player_.clock().end();
        text_->setText(player_.runs().recording() &&
                               walkersOf(*player_.runs().recording()).size() == 0
                           ? tr("Simulated to %1").arg(inSeconds(end, 0))
                           : tr("Simulated to %1, with %n person(s) inside", nullptr,
                                static_cast<int>(player_.cursor().tally().insideAt(end)))
                                 .arg(inSeconds(end, 0)));
    }
    button_->setText(offersRun ? tr("Simulate Again (Space)") : tr("Stop"));
    setVisible(offersRun || player_.runs().isSimulating());
}

} // namespace muster
