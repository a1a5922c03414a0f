#include "app/main_window.h"

#include "app/dock_panels.h"
#include "app/status_line.h"
#include "app/workflows/dialogs.h"
#include "editor/charts/charts_panel.h"
#include "editor/panels/chapter_list.h"
#include "editor/panels/inspector.h"
#include "editor/panels/outline_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/results_panel.h"
#include "editor/playback/transport_bar.h"
#include "editor/style/icons.h"
#include "editor/view3d/view3d.h"
#include "editor/whatif/branch_panel.h"

namespace muster {

void MainWindow::createPanels() {
    const auto editing = [this] { return isEditing() && showsPlan(); };
    const PropertyPanel* fields = &inspector_->fields();
    connect(fields, &PropertyPanel::refused, this, &MainWindow::showNotice);
    connect(fields, &PropertyPanel::entered, view_, qOverload<>(&QWidget::setFocus));
    connect(view_, &PlanView::digitTyped, fields, &PropertyPanel::startTyping);
    connect(toolbox_.get(), &Toolbox::wantsText, fields, &PropertyPanel::editText);
    panels_->add(
        "properties", tr("Properties"), inspector_, [this] { return showsPlan(); },
        [this] { return inspector_->hasContent(); });

    auto* problemList = new ProblemsPanel(checker_);
    connect(problemList, &PlaceList::chosen, this, &MainWindow::showPlace);
    QDockWidget* problems = panels_->add(
        "problems", tr("Problems"), problemList, [this] { return showsPlan(); },
        [this] { return !isWatching_ && status_->problemCount() > 0; });
    connect(&checker_, &Checker::updated, problems, [this, problems] {
        problems->setWindowTitle(status_->problemCount() == 0
                                     ? tr("Problems")
                                     : tr("Problems (%1)").arg(status_->problemCount()));
    });
    connect(status_, &StatusLine::wantsProblems, problems, [this] { panels_->reveal("problems"); });
    connect(
        &player_.runs(), &RunController::failed, problems,
        [this](const QString& message) {
            panels_->reveal("problems");
            dialogs::showError(this, tr("The scenario cannot be run."), message);
        },
        Qt::QueuedConnection);

    auto* outline = new OutlinePanel(document_);
    connect(outline, &OutlinePanel::placeChosen, this, &MainWindow::showPlace);
    panels_->add("outline", tr("Outline"), outline, editing,
                 [this] { return !document_.scenario().elements.empty(); });
    panels_->add(
        "branches", tr("Branches"), new BranchPanel(document_, player_),
        [this] { return showsPlan(); },
        [this] {
            const Settings& settings = document_.scenario().settings;
            return !settings.branches.empty() || (!isWatching_ && !settings.bookmarks.empty());
        });
    createResultPanels();
    createView3dPanel();

    DockPanels* panels = panels_.get();
    follow([this] {
        status_->setVisible(!isAtStart());
        view_->setVisible(!only3d_->isChecked());
    });
    connect(&player_.runs(), &RunController::changed, panels, &DockPanels::refreshSoon);
    connect(&checker_, &Checker::updated, panels, &DockPanels::refreshSoon);
    connect(toolbox_.get(), &Toolbox::hintChanged, panels,
            [this] { refresh(toolbox_->isDrawing()); });
    for (const auto signal :
         {&ViewState::followedChanged, &ViewState::chosenVehicleChanged, &ViewState::zoomChanged}) {
        connect(&player_.view(), signal, panels, &DockPanels::refreshSoon);
    }
}

void MainWindow::createResultPanels() {
    const RunController& runs = player_.runs();
    const auto besidePlan = [this] { return showsPlan(); };
    auto* resultList = new ResultsPanel(player_);
    connect(resultList, &ResultsPanel::placeChosen, this, &MainWindow::showPlace);
    connect(&resultList->stranded(), &PlaceList::chosen, this,
            [this](Vec2 place, std::optional<int> level) {
                player_.clock().seek(player_.clock().end());
                showPlace(place, level, 0);
            });
    connect(&resultList->incidents(), &IncidentList::nearMissChosen, this,
            &MainWindow::showNearMiss);
    connect(
        &player_.view().maps(), &RunMaps::congestionChosen, this,
        [this](const Congestion& congestion) { showPlace(congestion.place, congestion.level, 0); });
    QDockWidget* results = panels_->add("results", tr("Results"), resultList, besidePlan,
                                        [&runs] { return runs.recording() != nullptr; });
    connect(
        &runs, &RunController::adopted, results,
        [this, &runs] {
            if (runs.recording()) {
                panels_->refresh();
                panels_
                    ->dock(document_.scenario().settings.branches.empty() ? "results" : "branches")
                    ->raise();
            }
        },
        Qt::QueuedConnection);
    connect(&runs, &RunController::finished, results, [this, &runs] {
        if (runs.recording()->outcome()->ending != Ending::EveryoneOut &&
            panels_->dock("results")->isHidden()) {
            panels_->reveal("results");
        }
    });

    auto* chapters = new ChapterList(player_);
    connect(chapters, &PlaceList::chosen, this, &MainWindow::showPlace);
    panels_->add(
        "chapters", tr("Chapters"), chapters, [this] { return !isAtStart(); },
        [this] { return isWatching_ && showsPlan(); });

    // While the user draws, the plan has the room of these two.
    auto* transport = new TransportBar(player_, *playMenu_);
    transport->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    follow([this, transport] { transport->takePageKeys(document_.levels().size() == 1); });
    panels_
        ->add(
            "transport", {}, transport, [this] { return !isAtStart(); },
            [this, &runs] {
                return runs.recording() &&
                       (!toolbox_->isDrawing() || player_.clock().isPlaying() || !showsPlan());
            })
        ->setTitleBarWidget(new QWidget);
    panels_
        ->add("charts", tr("Charts"), new ChartsPanel(document_, player_), besidePlan,
              [this, &runs] { return runs.showsRun() && !toolbox_->isDrawing(); })
        ->setTitleBarWidget(new QWidget);
    connect(&player_.clock(), &PlaybackClock::stateChanged, panels_.get(),
            &DockPanels::refreshSoon);
}

void MainWindow::createView3dPanel() {
    QDockWidget* dock = panels_->add(
        "view3d", tr("3D View"), view3d_, [this] { return !isAtStart(); }, [] { return false; });
    // By itself, it can be put on a projector.
    dock->setFeatures(dock->features() | QDockWidget::DockWidgetFloatable);
    QAction* toggle = dock->toggleViewAction();
    toggle->setIcon(iconNamed("view3d"));
    toggle->setIconText(tr("3D"));
    toggle->setShortcut(Qt::Key_F3);
    connect(toggle, &QAction::triggered, this, [this](bool isShown) {
        (isShown ? static_cast<QWidget*>(view3d_) : view_)->setFocus();
    });
    connect(
        dock, &QDockWidget::visibilityChanged, this,
        [this, dock] {
            if (dock->isHidden() || dock->isFloating()) {
                only3d_->setChecked(false);
            }
        },
        Qt::QueuedConnection);

    only3d_->setCheckable(true);
    only3d_->setShortcut(Qt::SHIFT | Qt::Key_F3);
    only3d_->setToolTip(tr("Give the 3D view the whole window (Shift+F3)"));
    connect(only3d_, &QAction::toggled, this, [this, dock](bool isOn) {
        if (isOn) {
            dock->setFloating(false);
            toolbox_->chooseSelectTool();
            panels_->reveal("view3d");
        }
        refresh();
        if (!isOn) {
            resizeDocks({dock}, {width() / 3}, Qt::Horizontal);
        }
        (isOn ? static_cast<QWidget*>(view3d_) : view_)->setFocus();
    });
}

} // namespace muster
