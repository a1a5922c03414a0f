#include "editor/playback/transport_bar.h"

#include "editor/playback/map_menu.h"
#include "editor/playback/timeline.h"
#include "editor/style/icons.h"
#include "editor/style/numbers.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace muster {

TransportBar::TransportBar(Player& player, QMenu& menu, QWidget* parent)
    : QWidget(parent), player_(player), time_(new QLabel), speed_(new QComboBox) {
    createActions(menu);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 8, 2);
    row->setSpacing(2);
    for (QAction* action : std::as_const(buttons_)) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize(action == toggle_ ? QSize(28, 28) : QSize(18, 18));
        row->addWidget(button);
    }
    time_->setMinimumWidth(fontMetrics().horizontalAdvance(inSeconds(8888)));
    time_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(time_);
    row->addWidget(new Timeline(player), 1);
    for (QAction* action : {whole_, impact_}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        row->addWidget(button);
    }

    for (const double speed : PlaybackClock::speeds) {
        speed_->addItem(tr("%1×").arg(localNumber(speed)));
    }
    speed_->setToolTip(tr("Playback speed"));
    connect(speed_, &QComboBox::activated, this,
            [this](int index) { player_.clock().setSpeed(static_cast<std::size_t>(index)); });
    colouring_ = new QComboBox;
    colouring_->addItems({tr("Colour by speed"), tr("Colour by density"), tr("Colour by exit"),
                          tr("Colour by wayfinding"), tr("Colour by type")});
    colouring_->setToolTip(tr("What people's colours show"));
    connect(colouring_, &QComboBox::activated, this,
            [this](int index) { player_.view().setColourBy(static_cast<ColourBy>(index)); });
    for (QComboBox* box : {speed_, colouring_}) {
        box->setAccessibleName(box->toolTip());
        box->setFocusPolicy(Qt::TabFocus);
        box->setMinimumWidth(60);
        row->addSpacing(4);
        row->addWidget(box);
    }

    map_ = new QToolButton;
    map_->setMenu(new MapMenu(player, this));
    map_->setPopupMode(QToolButton::InstantPopup);
    map_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    map_->setIcon(map_->menu()->icon());
    map_->setToolTip(tr("Show a map over the plan"));
    map_->setFocusPolicy(Qt::TabFocus);
    row->addSpacing(4);
    row->addWidget(map_);

    connect(&player.view().maps(), &RunMaps::changed, this, &TransportBar::showColouring);
    connect(&player.view().maps(), &RunMaps::congestionChosen, this,
            [this](const Congestion& congestion) {
                player_.clock().pause();
                player_.clock().seek(congestion.peakTime);
                player_.view().maps().setKind(
                    player_.view().maps().kind().value_or(MapKind::Density));
            });
    connect(&player.runs(), &RunController::changed, this, &TransportBar::showState);
    connect(&player.view(), &ViewState::zoomChanged, this, &TransportBar::showState);
    connect(&player.clock(), &PlaybackClock::stateChanged, this, &TransportBar::showState);
    connect(&player.clock(), &PlaybackClock::timeChanged, this, &TransportBar::showTime);
    showState();
}

void TransportBar::createActions(QMenu& menu) {
    using enum PlaybackClock::Direction;
    PlaybackClock* clock = &player_.clock();
    const auto add = [&](const QString& picture, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act) {
        QAction* action =
            menu.addAction(picture.isEmpty() ? QIcon() : iconNamed(picture), text, key, this, act);
        action->setToolTip(
            key.isEmpty() ? text : tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
        needRecording_.push_back(action);
        return action;
    };
    const auto run = [this] { player_.runs().run(); };
    // Space is no shortcut, because it pans the plan while it is held.
    toggle_ = add("play", tr("Play or Pause") + '\t' + tr("Space"), {},
                  [this] { player_.runs().toggle(); });
    run_ = add("play", tr("Simulate Again"), Qt::Key_F5, run);
    run_->setIconText(tr("Run", "a verb: simulate"));
    run_->setToolTip(tr("Simulate and play (Space)"));
    stop_ = add("stop", tr("Stop Simulating"), Qt::SHIFT | Qt::Key_F5,
                [this] { player_.runs().stopSimulating(); });
    needRecording_.clear();
    menu.addSeparator();
    QAction* reverse = add("reverse", tr("Reverse, Faster on Repeat"), Qt::Key_J,
                           [clock] { clock->shuttle(Backward); });
    add("pause", tr("Pause"), Qt::Key_K, [clock] { clock->pause(); });
    add("play", tr("Forward, Faster on Repeat"), Qt::Key_L, [this, clock] {
        if (player_.runs().recording()) {
            clock->shuttle(Forward);
        } else {
            player_.runs().run();
        }
    });
    needRecording_.pop_back();
    menu.addSeparator();
    QAction* back =
        add("step-back", tr("Previous Frame"), Qt::Key_Comma, [clock] { clock->stepFrames(-1); });
    QAction* forward =
        add("step-forward", tr("Next Frame"), Qt::Key_Period, [clock] { clock->stepFrames(1); });
    QAction* start = add("start", tr("Go to Start"), Qt::Key_Home, [clock] { clock->seek(0); });
    QAction* end = add("end", tr("Go to End"), Qt::Key_End, [clock] { clock->seek(clock->end()); });
    menu.addSeparator();
    loop_ = add("loop", tr("Loop"), Qt::CTRL | Qt::Key_L,
                [clock] { clock->setLooping(!clock->loops()); });
    loop_->setCheckable(true);
    add({}, tr("Start Loop Here"), Qt::Key_I, [clock] { clock->markLoopStart(); });
    add({}, tr("End Loop Here"), Qt::Key_O, [clock] { clock->markLoopEnd(); });
    menu.addSeparator();
    impact_ = add("impact", tr("Next Impact in Slow Motion"), Qt::Key_PageDown,
                  [this] { player_.view().showNextImpact(); });
    impact_->setIconText(tr("Impact"));
    whole_ =
        add("whole", tr("Show Whole Run"), Qt::Key_PageUp, [this] { player_.view().zoomOut(); });
    whole_->setIconText(tr("Whole Run"));
    needRecording_.resize(needRecording_.size() - 2);
    buttons_ = {start, back, reverse, toggle_, forward, end, loop_};
}

void TransportBar::takePageKeys(bool take) {
    for (const auto& [action, key] :
         {std::pair(impact_, Qt::Key_PageDown), std::pair(whole_, Qt::Key_PageUp)}) {
        action->setShortcuts(take ? QList<QKeySequence>{key, Qt::SHIFT | key}
                                  : QList<QKeySequence>{Qt::SHIFT | key});
    }
}

void TransportBar::showState() {
    const PlaybackClock& clock = player_.clock();
    const bool mustRun = !player_.runs().recording() || player_.runs().isOutOfDate();
    const QString tip = clock.isPlaying() ? tr("Pause (Space)")
                        : mustRun         ? tr("Simulate and play (Space)")
                                          : tr("Play (Space)");
    if (toggle_->toolTip() != tip) {
        toggle_->setToolTip(tip);
        toggle_->setIcon(iconNamed(clock.isPlaying() ? "pause" : "play"));
    }
    stop_->setEnabled(player_.runs().isSimulating());
    impact_->setEnabled(!player_.cursor().impacts().empty());
    whole_->setEnabled(player_.view().isZoomed() || player_.view().shownImpact());
    showColouring();
    showTime();
    loop_->setChecked(clock.loops());
    speed_->setCurrentIndex(static_cast<int>(clock.speed()));
    for (QAction* action : std::as_const(needRecording_)) {
        action->setEnabled(player_.runs().recording() != nullptr);
    }
}

void TransportBar::showColouring() {
    const Recording* recording = player_.runs().recording().get();
    const std::optional<MapKind> kind = player_.view().maps().kind();
    const bool hasMap = recording != nullptr && kind && appliesTo(*kind, *recording);
    colouring_->setVisible(recording != nullptr && walkersOf(*recording).size() > 0 &&
                           (!hasMap || kind == MapKind::Conflicts));
    map_->setVisible(recording != nullptr &&
                     walkersOf(*recording).size() + vehicleElementsOf(*recording).size() > 0);
    map_->setText(hasMap ? Text::tr(mapKinds.at(static_cast<std::size_t>(*kind)).label)
                         : tr("Map"));
}

void TransportBar::showTime() {
    time_->setText(inSeconds(player_.clock().time(),
                             player_.view().isZoomed() || (!player_.clock().isPlaying() &&
                                                           player_.clock().isInFineRange())
                                 ? 3
                                 : 1));
}

} // namespace muster
