#include "editor/study/study_view.h"

#include "editor/charts/study_graphs.h"
#include "editor/maps/map_maker.h"
#include "editor/panels/painting_widget.h"
#include "editor/panels/text_table.h"
#include "editor/style/labels.h"
#include "editor/text/study_text.h"
#include "editor/text/traffic_text.h"

#include <QGridLayout>
#include <QPushButton>
#include <QTabWidget>

namespace muster {
namespace {

PaintingWidget::Painting paintingOf(Graph graph) {
    return [graph = std::move(graph)](QPainter& painter, const QRect& frame) {
        graph.paint(painter, frame.adjusted(8, 10, -4, -4), PlanColours::current());
    };
}

} // namespace

StudyView::StudyView()
    : variants_(new TextTable(tr("Variants"), 1)), headline_(plainLabel({}, true)),
      remarks_(plainLabel()), tabs_(new QTabWidget),
      histogram_(new PaintingWidget(tr("Histogram"))), sweep_(new PaintingWidget(tr("Sweep"))),
      places_(new TextTable(tr("By Place and Kind"), 2)),
      movements_(new TextTable(tr("Movements"), 3)), map_(new PaintingWidget(tr("Conflict Map"))),
      runs_(new TextTable(tr("Runs, the worst first"), 1)), open_(new QPushButton(tr("&Open Run"))),
      compare_(new QPushButton(tr("Side by Si&de"))) {
    headline_->setObjectName("headline");
    remarks_->setObjectName("remarks");
    for (QWidget* page :
         std::initializer_list<QWidget*>{map_, places_, movements_, histogram_, sweep_}) {
        tabs_->addTab(page, page->accessibleName());
    }
    tabs_->setAccessibleName(tr("Charts"));
    tabs_->findChild<QTabBar*>()->setAccessibleName(tr("Charts"));
    open_->setToolTip(tr("Play the chosen run in a window of its own"));
    compare_->setToolTip(
        tr("Play this variant and another side by side, in sync, with the same seed"));
    auto* side = new QVBoxLayout;
    side->addWidget(faintLabel(runs_->accessibleName()));
    side->addWidget(runs_, 1);
    for (QPushButton* button : {open_, compare_}) {
        button->setAutoDefault(false);
        side->addWidget(button);
    }
    runs_->setFixedWidth(14 * fontMetrics().height());
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(8);
    grid->addWidget(variants_, 0, 0, 1, 2);
    grid->addWidget(headline_, 1, 0, 1, 2);
    grid->addWidget(remarks_, 2, 0, 1, 2);
    grid->addWidget(tabs_, 3, 0);
    grid->addLayout(side, 3, 1);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 1);
    connect(variants_, &QTreeWidget::currentItemChanged, this, &StudyView::showVariant);
    connect(tabs_, &QTabWidget::currentChanged, this, &StudyView::showTab);
    const auto open = [this] { Q_EMIT wantsRun(chosenRun()); };
    connect(runs_, &QTreeWidget::itemActivated, this, open);
    connect(open_, &QPushButton::clicked, this, open);
    connect(compare_, &QPushButton::clicked, this, [this] {
        Q_EMIT wantsComparison({0, chosenRun().run}, {std::max(1U, variant()), chosenRun().run});
    });
    display(nullptr);
}

std::uint32_t StudyView::variant() const {
    return static_cast<std::uint32_t>(variants_->chosenRow());
}

RunId StudyView::chosenRun() const {
    return listed_[static_cast<std::size_t>(runs_->chosenRow())].id;
}

std::optional<std::uint32_t> StudyView::advisedRuns() const {
    std::optional<std::uint32_t> most;
    for (std::uint32_t each = 0; study_ != nullptr && each < study_->plan().variantCount();
         ++each) {
        most = std::max(most, VariantFigures::of(*study_, each).advisedRuns);
    }
    return most;
}

void StudyView::display(const Study* study) {
    constexpr int mostRowsInSight = 6;
    study_ = study;

    variants_->display(study != nullptr ? variantTable(*study) : Table{{QString()}});
    variants_->fitRows(mostRowsInSight);
    variants_->setVisible(variants_->topLevelItemCount() > 1);
    const bool hasRoads = study != nullptr && study->plan().base().hasTraffic();
    const std::optional<Graph> sweep =
        study != nullptr ? sweepGraphOf(*study, PlanColours::current()) : std::nullopt;
    sweep_->display(sweep ? paintingOf(*sweep) : nullptr);
    const bool mapWasThere = tabs_->isTabVisible(tabs_->indexOf(map_));
    for (const auto& [page, isShown] :
         std::initializer_list<std::pair<QWidget*, bool>>{{sweep_, sweep.has_value()},
                                                          {places_, hasRoads},
                                                          {movements_, hasRoads},
                                                          {map_, hasRoads}}) {
        tabs_->setTabVisible(tabs_->indexOf(page), isShown);
    }
    if (hasRoads != mapWasThere) {
        tabs_->setCurrentWidget(hasRoads && !study->plan().base().has<Exit>() ? map_ : histogram_);
    }
    compare_->setVisible(variants_->topLevelItemCount() > 1);
    showVariant();
}

void StudyView::showVariant() {
    constexpr std::size_t mostListed = 1000;
    listed_ = study_ != nullptr ? study_->worstFirst(variant()) : std::vector<RunResult>{};
    listed_.resize(std::min(listed_.size(), mostListed));
    open_->setEnabled(!listed_.empty());
    compare_->setEnabled(!listed_.empty());
    if (study_ == nullptr) {
        headline_->setText(tr("One run is one outcome among many."));
        remarks_->setText(
            tr("A study runs many seeds on all processor cores. It gives the time within which 95 "
               "% of evacuations finish, or how often vehicles come into conflict. Vary a field to "
               "see its effect, or compare with another design."));
        runs_->display({{tr("Seed")}});
    } else {
        const VariantFigures figures = VariantFigures::of(*study_, variant());
        headline_->setText(headlineOf(figures));
        // Until all runs are in, the advice on more of them would only flicker.
        remarks_->setText(withUnitsHeld(remarksOn(figures, study_->isComplete()).join(' ')));
        runs_->display(runTable(*study_, listed_));
    }
    showTab();
}

void StudyView::showTab() {
    const bool hasRuns = study_ != nullptr && !listed_.empty();
    if (tabs_->currentWidget() == histogram_) {
        histogram_->display(
            hasRuns ? paintingOf(histogramOf(*study_, variant(), PlanColours::current()))
                    : nullptr);
    } else if (tabs_->currentWidget() == places_) {
        places_->display(hasRuns ? placeTable(*study_, variant()) : Table{{QString()}});
    } else if (tabs_->currentWidget() == movements_) {
        movements_->display(hasRuns ? movementTable(study_->movementsOf(variant()))
                                    : Table{{QString()}});
    } else if (tabs_->currentWidget() == map_) {
        if (hasRuns) {
            map_->display(study_->plan().scenarioOf({variant(), 0}),
                          {.map = conflictMapOf(*study_, variant())});
        } else {
            map_->display(nullptr);
        }
    }
}

} // namespace muster
