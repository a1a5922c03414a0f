#include "editor/drill/hint_panel.h"

#include "core/sample_text.h"
#include "editor/drill/drill_text.h"
#include "editor/style/labels.h"

#include <QVBoxLayout>

namespace muster {

HintPanel::HintPanel(DrillSession& session, Player& player)
    : session_(session), player_(player), count_(faintLabel()), step_(plainLabel({}, true)),
      why_(plainLabel()), urge_(plainLabel({}, true)),
      skip_(new QPushButton(tr("Skip the &Wait"))) {
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    step_->setObjectName("hint");
    urge_->setObjectName("urge");
    urge_->setForegroundRole(QPalette::Link);
    skip_->setObjectName("skip");
    skip_->setToolTip(tr("Advance the clock to when the next order is due"));
    skip_->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    for (QLabel* label : {count_, step_, why_, urge_}) {
        column->addWidget(label);
    }
    column->addStretch();
    column->addWidget(skip_);
    // Of one height, so that the toolbox below does not move under the pointer.
    setFixedHeight(qRound(11.5 * fontMetrics().height()));
    column->setSpacing(3);
    connect(skip_, &QPushButton::clicked, &session, &DrillSession::skipTheWait);
    connect(&session, &DrillSession::moved, this, &HintPanel::refresh);
    connect(&player, &Player::pictureChanged, this, &HintPanel::refresh);
    refresh();
}

void HintPanel::refresh() {
    using enum deck::Advice::Urge;
    const std::optional<deck::Advice> advice =
        isHidden() && parentWidget() != nullptr ? std::nullopt : session_.advice();
    if (!advice) {
        skip_->setEnabled(false);
        return;
    }
    const std::vector<DrillStep>& steps = session_.scenario().settings.drill->steps;
    const DrillStep& step = steps[session_.stepsDone()];
    const DeckSnapshot& now = DeckSnapshot::in(player_.view().overlays());
    const QString name = shownText(now.layout->crew[advice->order.member].name);
    const bool isUnderWay = std::ranges::any_of(now.state.crew, &deck::CrewState::isBusy);
    count_->setText(tr("Step %1 of %2").arg(session_.stepsDone() + 1).arg(steps.size()));
    step_->setText(describe(step));
    why_->setText(shownText(step.why));
    const bool isLost = std::ranges::any_of(player_.cursor().log(), [this](const LogEntry& entry) {
        return entry.what >= Happening::Runaway && entry.time <= player_.clock().time();
    });
    urge_->setText(isLost ? tr("The drill is failed. Brake the chain or line that is running out, "
                               "or take back your orders (Ctrl+Z).")
                   : advice->urge == StandClear
                       ? tr("First walk %1 out of the danger zone.").arg(name)
                   : advice->urge == Wait ? tr("Wait for: %1.").arg(awaitedBy(step))
                   : isUnderWay || session_.mode() == Drill::Mode::Demonstration ? QString()
                   : step.job == Job::Throw ? tr("Now: choose %1, and click the quay.").arg(name)
                   : isCall(step.job)       ? tr("Now: choose the call from the Calls menu.")
                   : player_.view().chosenFigure() != advice->order.member
                       ? tr("Now: choose %1, and give the order.").arg(name)
                       : tr("Now: give %1 the order.").arg(name));
    skip_->setEnabled(advice->urge == Wait || isUnderWay);
}

void paintAdvice(const Canvas& canvas, const deck::Advice& advice, const DeckSnapshot& snapshot) {
    const deck::Order& order = advice.order;
    if (isCall(order.job) || advice.urge == deck::Advice::Urge::Wait) {
        return;
    }
    const std::optional<deck::Move> move = deck::moveOf(order.job);
    const Vec2 place =
        order.job == Job::Walk ? order.spot
        : order.job == Job::Throw
            ? snapshot.state.aboard(*snapshot.layout, raised(order.spot, 0)).flat()
        : move ? snapshot.layout->machines[order.machine].fittings[move->handle].pivot.flat()
               : snapshot.layout->machines[order.machine].drum().flat();
    canvas.painter.setPen(canvas.pen(canvas.colours.exit, 3));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawEllipse(toQt(place), 0.2 + canvas.metres(7), 0.2 + canvas.metres(7));
}

} // namespace muster
