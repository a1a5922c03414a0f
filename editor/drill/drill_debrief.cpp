#include "editor/drill/drill_debrief.h"

#include "core/sample_text.h"
#include "editor/drill/drill_text.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"

#include <QVBoxLayout>

namespace muster {

DrillDebrief::DrillDebrief(Player& player)
    : player_(player), verdict_(plainLabel({}, true)), points_(plainLabel()),
      list_(new QListWidget) {
    verdict_->setObjectName("score");
    QFont large = verdict_->font();
    large.setPointSizeF(1.3 * large.pointSizeF());
    verdict_->setFont(large);
    list_->setObjectName("debrief");
    list_->setAccessibleName(tr("Debrief"));
    list_->setWordWrap(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(verdict_);
    column->addWidget(points_);
    column->addWidget(list_, 1);
    connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        constexpr double lead = 3;
        if (const QVariant time = item->data(Qt::UserRole); time.isValid()) {
            player_.clock().setSpeed(PlaybackClock::realTime);
            player_.clock().seek(time.toDouble() - lead);
            player_.clock().play(PlaybackClock::Direction::Forward);
        }
    });
}

void DrillDebrief::add(const QString& picture, const QString& text, std::optional<double> time) {
    (new QListWidgetItem(iconNamed(picture),
                         time ? tr("%1: %2").arg(inSeconds(*time, 0), text) : text, list_))
        ->setData(Qt::UserRole, time ? QVariant(*time) : QVariant());
}

void DrillDebrief::display() {
    const Recording& run = *player_.runs().recording();
    const Drill& drill = *run.scenario().settings.drill;
    const DrillScore score = DrillScore::of(run.scenario(), player_.cursor().log());
    verdict_->setText(
        (score.passes() ? tr("Passed: %1 of 100") : tr("Failed: %1 of 100")).arg(score.total()));
    points_->setText(describe(score) + ' ' +
                     (score.hasGraveFault()
                          ? tr("A runaway chain, a parted line, an injury or unsecured gear fails "
                               "the drill, whatever the score.")
                      : !score.end ? tr("The last step was not done.")
                                   : tr("The drill took %1; the par time is %2.")
                                         .arg(inSeconds(*score.end, 0), inSeconds(drill.par, 0))));
    list_->clear();
    const LogText text(run);
    for (const LogEntry& fault : score.faults) {
        add("error", tr("%1 (−%2)").arg(text.of(fault), localNumber(DrillScore::costOf(fault))),
            fault.time);
    }
    for (std::size_t index = 0; index < score.steps.size(); ++index) {
        const auto& [verdict, time] = score.steps[index];
        const bool isDone = verdict == DrillScore::Step::Verdict::Done;
        const QString step = describe(drill.steps[index]);
        add(isDone ? "fine" : "warning",
            isDone
                ? step
                : tr("%1: %2. %3").arg(step, describe(verdict), shownText(drill.steps[index].why)),
            time);
    }
}

} // namespace muster
