#include "editor/exercise/debrief_panel.h"

#include "editor/charts/graph.h"
#include "editor/panels/painting_widget.h"
#include "editor/panels/place_list.h"
#include "editor/panels/text_table.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"
#include "editor/style/units.h"
#include "editor/text/exercise_text.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace muster {

DebriefPanel::DebriefPanel(AttemptSession& session)
    : session_(session), medal_(new QLabel), headline_(plainLabel({}, true)),
      verdict_(plainLabel()), lossTitle_(plainLabel({}, true)), losses_(new PlaceList),
      watching_(new QWidget), attempts_(new TextTable(tr("Attempts"), 1)),
      chart_(new PaintingWidget(tr("Attempts compared"))) {
    headline_->setObjectName("score");
    QFont large = headline_->font();
    large.setPointSizeF(1.5 * large.pointSizeF());
    headline_->setFont(large);
    losses_->setObjectName("losses");
    losses_->setAccessibleName(tr("Places that worsened the score"));
    losses_->setMinimumHeight(60);
    chart_->setMinimumSize(200, 150);
    auto* top = new QHBoxLayout;
    top->addWidget(medal_);
    top->addWidget(headline_, 1);
    auto* row = new QHBoxLayout(watching_);
    row->setContentsMargins({});
    for (const auto& [label, seed] : {std::pair(tr("Typical Run"), &Score::typicalSeed),
                                      std::pair(tr("Worst Run"), &Score::worstSeed)}) {
        auto* button = new QPushButton(iconNamed("play"), label);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, member = seed] {
            const std::size_t number = session_.debriefed().value_or(0);
            session_.recall(number);
            Q_EMIT wantsRun(session_.scoreOf(number)->*member);
        });
    }
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(verdict_);
    column->addWidget(watching_);
    column->addWidget(lossTitle_);
    column->addWidget(losses_, 8);
    column->addWidget(attempts_);
    column->addWidget(chart_, 10);
    column->addStretch();
    connect(losses_, &PlaceList::chosen, this, &DebriefPanel::placeChosen);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(attempts_, signal, this,
                [this] { session_.recall(static_cast<std::size_t>(attempts_->chosenRow())); });
    }
    connect(&session, &AttemptSession::changed, this, &DebriefPanel::refresh);
    connect(&session.draft(), &Document::changed, this, &DebriefPanel::refresh,
            Qt::QueuedConnection);
    refresh();
}

void DebriefPanel::refresh() {
    const std::optional<std::size_t> number = session_.debriefed();
    const Score* score = number ? session_.scoreOf(*number) : nullptr;
    watching_->setVisible(score != nullptr);
    watching_->findChildren<QPushButton*>().back()->setVisible(
        score != nullptr && score->worstSeed != score->typicalSeed);
    lossTitle_->setVisible(score != nullptr);
    losses_->setVisible(score != nullptr);
    attempts_->setVisible(number.has_value());
    chart_->setVisible(number.has_value());
    if (number) {
        showScore(*number, score);
        showComparison(*number);
    } else {
        medal_->hide();
        headline_->setText(tr("No attempt yet"));
        verdict_->setText(tr("Press Space for a trial run, which is not scored. When you are "
                             "ready, press Score It. You may try as often as you like."));
    }
}

void DebriefPanel::showScore(std::size_t number, const Score* score) {
    const Exercise& exercise = session_.rules().exercise();
    medal_->setVisible(score != nullptr && score->medal != Medal::None);
    if (score == nullptr) {
        headline_->setText(tr("Attempt %1").arg(number));
        verdict_->setText(session_.isScoring() ? tr("Scoring…")
                                               : tr("This attempt has no score: it breaks the "
                                                    "rules of this exercise, or cannot be run."));
        return;
    }
    medal_->setPixmap(iconNamed(score->medal != Medal::None
                                    ? medals.at(static_cast<std::size_t>(score->medal)).key
                                    : "gold")
                          .pixmap(44));
    headline_->setText(
        score->failures > 0
            ? nameOf(score->medal)
            : tr("%1: %2").arg(nameOf(score->medal), scoreText(score->mean, exercise.goal)));
    const bool isOfThePlan = session_.attempt(number) == session_.current();
    headline_->setEnabled(isOfThePlan);
    medal_->setEnabled(isOfThePlan);
    verdict_->setText(isOfThePlan ? withUnitsHeld(verdictOn(*score, exercise))
                                  : tr("The plan has changed since this attempt was scored. Press "
                                       "Score It to keep your changes."));
    lossTitle_->setText(exercise.goal == Objective::Danger ? tr("Where the danger was")
                                                           : tr("Where time was lost"));
    losses_->clear();
    for (const Loss& loss : score->losses) {
        losses_->add(loss.isTime() ? "warning" : "error",
                     withUnitsHeld(tr("%1. %2").arg(QString::number(losses_->count() + 1),
                                                    describe(loss, session_.rules().start()))),
                     loss.place, loss.level);
    }
    if (score->losses.empty()) {
        losses_->add(
            "fine",
            exercise.goal == Objective::JourneyTime
                ? tr("Nothing held the driver up. The time now depends on the driving speed.")
                : tr("No place stands out."));
    }
}

void DebriefPanel::showComparison(std::size_t debriefed) {
    constexpr std::size_t mostCurves = 3;
    const Objective goal = session_.rules().exercise().goal;
    Table table{{tr("Attempt"), tr("Score"), tr("Medal")}};
    Graph graph{tr("Time, s"), goal == Objective::EvacuationTime ? tr("People inside")
                               : goal == Objective::JourneyTime
                                   ? tr("Distance driven, %1").arg(ShownUnit::of("m").label)
                                   : tr("Points so far")};
    const double factor = goal == Objective::JourneyTime ? ShownUnit::factorOf("m") : 1;
    for (std::size_t number = 0; number <= session_.count(); ++number) {
        const Score* score = session_.scoreOf(number);
        table.push_back(
            {number == 0 ? tr("Doing nothing")
                         : tr("No. %1: %2")
                               .arg(QString::number(number),
                                    describe(session_.attempt(number), session_.rules())),
             score == nullptr      ? noFigure()
             : score->failures > 0 ? tr("failed")
                                   : scoreText(score->mean, goal),
             score == nullptr || score->medal == Medal::None ? noFigure() : nameOf(score->medal)});
        if (score != nullptr &&
            (number == 0 || number == debriefed || number + mostCurves > session_.count())) {
            Curve curve{number == 0 ? tr("Nothing") : QString::number(number),
                        number == 0 ? PlanColours::current().faintInk : exitColour(number - 1),
                        {}};
            for (const double value : score->curve) {
                curve.points.push_back({static_cast<double>(curve.points.size()), value * factor});
            }
            graph.series.push_back(
                {curve, number == 0 ? Graph::Style::Dashed : Graph::Style::Line});
        }
    }
    attempts_->display(table);
    attempts_->setCurrentItem(attempts_->topLevelItem(static_cast<int>(debriefed)));
    attempts_->fitRows(7);
    chart_->display([graph](QPainter& painter, const QRect& frame) {
        graph.paint(painter, frame.adjusted(2, 4, -6, -2), PlanColours::current());
    });
}

} // namespace muster
