#include "app/comparison_window.h"

#include "app/workflows/dialogs.h"
#include "core/io/scenario_file.h"
#include "core/parallel.h"
#include "core/simulation/run.h"
#include "core/simulation/verdict.h"
#include "core/systems/crowd/evacuation_summary.h"
#include "editor/canvas/space_key.h"
#include "editor/charts/time_chart.h"
#include "editor/playback/transport_bar.h"
#include "editor/style/labels.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace muster {

void ComparisonWindow::open(QWidget* parent, const std::array<Design, 2>& designs) {
    std::array<std::shared_ptr<const Recording>, 2> runs;
    const auto simulate = [&](std::size_t side, const Task& own) {
        const auto recording = std::make_shared<Recording>(designs.at(side).scenario);
        try {
            run(*recording, {}, own);
        } catch (const InputError& error) {
            throw InputError(designs.at(side).name + ": " + error.message());
        }
        runs.at(side) = recording;
    };
    if (dialogs::runWithProgress(
            parent, tr("Simulating both…"), tr("The scenarios cannot be compared."),
            [&](const Task& task) { inParallel(runs.size(), 2, {task.stop}, simulate); })) {
        (new ComparisonWindow(parent, designs, runs))->show();
    }
}

std::optional<Design> ComparisonWindow::askForDesign(QWidget* parent) {
    const QString path = QFileDialog::getOpenFileName(
        parent, tr("Compare With"), dialogs::lastFolder(), tr("Muster scenarios (*.muster)"));
    Design design{QFileInfo(path).completeBaseName(), nullptr};
    return !path.isEmpty() && dialogs::runWithProgress(
                                  parent, tr("Opening…"), tr("The file was not opened."),
                                  [&](const Task& /*task*/) {
                                      design.scenario =
                                          std::make_shared<const Scenario>(loadScenario(path));
                                  })
               ? std::optional(design)
               : std::nullopt;
}

ComparisonWindow::ComparisonWindow(QWidget* parent, const std::array<Design, 2>& designs,
                                   const std::array<std::shared_ptr<const Recording>, 2>& runs)
    : QWidget(parent, Qt::Window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Side by Side, seed %1").arg(designs.front().scenario->settings.seed));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->setVerticalSpacing(2);
    std::vector<Curve> curves;
    for (int column = 0; column < 2; ++column) {
        const auto index = static_cast<std::size_t>(column);
        Side& side = sides_.at(index);
        side.scene.allowCoverage(false);
        side.document.reset(*designs.at(index).scenario, false);
        side.player.runs().show(runs.at(index));
        int row = 0;
        for (QLabel* label :
             {plainLabel(designs.at(index).name, true), plainLabel(verdictOn(*runs.at(index)))}) {
            label->setIndent(10);
            grid->addWidget(label, row++, column);
        }
        grid->addWidget(side.view, row, column);
        grid->setColumnStretch(column, 1);
        side.scene.showAllLevels(true);
        side.view->fitAll();
        curves.push_back(
            {designs.at(index).name, exitColour(index),
             peopleRemaining(side.player.cursor().tally(), runs.at(index)->duration())});
    }
    grid->setRowStretch(2, 1);
    // The longer one leads, so that the timeline reaches the end of both.
    const std::size_t longer = runs.back()->duration() > runs.front()->duration() ? 1 : 0;
    Side& leader = sides_.at(longer);
    tie(leader, sides_.at(1 - longer));
    auto* menu = new QMenu(this);
    grid->addWidget(new TransportBar(leader.player, *menu), 3, 0, 1, 2);
    addActions(menu->actions());
    connect(new SpaceKey(*this, *leader.view), &SpaceKey::tapped, &leader.player.runs(),
            &RunController::toggle);
    if (leader.document.scenario().has<Exit>()) {
        auto* chart = new TimeChart(tr("People remaining"), leader.player.clock());
        chart->setFixedHeight(170);
        grid->addWidget(chart, 4, 0, 1, 2);
        chart->plot(curves, leader.player.view().range(), 4);
    }
    resize(QSize(1400, 820).boundedTo(screen()->availableSize()));
    leader.player.runs().toggle();
}

// The widgets refer to the members, so they have to go first.
ComparisonWindow::~ComparisonWindow() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ComparisonWindow::tie(Side& leader, Side& follower) {
    Player& ahead = leader.player;
    Player& behind = follower.player;
    connect(&ahead, &Player::pictureChanged, &behind, [&ahead, &behind] {
        behind.clock().seek(ahead.clock().time());
        behind.view().setColourBy(ahead.view().colourBy());
        behind.view().maps().setThreshold(ahead.view().maps().threshold());
        behind.view().maps().setKind(ahead.view().maps().kind());
    });
    for (const auto& [from, to] :
         {std::pair(leader.view, follower.view), std::pair(follower.view, leader.view)}) {
        connect(from, &PlanView::steered, to, &PlanView::look);
    }
}

} // namespace muster
