#include "app/main_window.h"

#include "app/analysis_menu.h"
#include "app/arrange_menu.h"
#include "app/edit_menu.h"
#include "app/help/help_menu.h"
#include "app/level_bar.h"
#include "app/start_page.h"
#include "app/street_bar.h"
#include "app/train_menu.h"
#include "app/training/present_window.h"
#include "app/view_menu.h"
#include "app/workflows/dialogs.h"
#include "app/workflows/file_menu.h"
#include "app/workflows/import_workflow.h"
#include "editor/canvas/space_key.h"
#include "editor/charts/charts_panel.h"
#include "editor/panels/alarm_banner.h"
#include "editor/panels/impact_panel.h"
#include "editor/panels/outline_panel.h"
#include "editor/panels/person_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/property_panel.h"
#include "editor/panels/results_panel.h"
#include "editor/panels/run_banner.h"
#include "editor/playback/transport_bar.h"
#include "editor/style/icons.h"
#include "editor/style/units.h"
#include "editor/tools/tool_palette.h"
#include "editor/view3d/view3d.h"
#include "editor/whatif/branch_panel.h"
#include "editor/whatif/what_if_menu.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace muster {
namespace {
constexpr const char* layoutKey = "windowLayout";
constexpr const char* geometryKey = "windowGeometry";
constexpr int layoutVersion = 1;
constexpr QSize roomForTheFrame(16, 48);

/// Empty unless it is a single file of this computer.
QString fileIn(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow()
    : checker_(document_), player_(document_), autosave_(document_),
      scene_(document_, player_, checker_),
      view_(new PlanView(scene_, document_, player_, checker_)),
      view3d_(new View3D(document_, player_, checker_)),
      toolbox_(std::make_unique<Toolbox>(document_, scene_, *view_, player_)),
      files_(new FileWorkflow(document_, player_, autosave_, *this)) {
    ViewMenu::restorePreferences();
    setAcceptDrops(true);
    setWindowIcon(iconNamed("muster"));

    auto* playMenu = new QMenu(tr("&Play"), this);
    auto* transport = new TransportBar(player_, *playMenu);
    // In a dock, it runs under the 3D view too.
    transport_ = new QDockWidget;
    transport_->setObjectName("transport");
    transport_->setWidget(transport);
    transport_->setTitleBarWidget(new QWidget);
    transport_->setFeatures(QDockWidget::NoDockWidgetFeatures);
    transport_->toggleViewAction()->setVisible(false);
    transport->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document_, &Document::changed, transport,
            [this, transport] { transport->takePageKeys(document_.levels().size() == 1); });
    setCentralWidget(view_);
    new RunBanner(player_, *view_);
    new AlarmBanner(player_, *view_);
    connect(new SpaceKey(*this, *view_), &SpaceKey::tapped, &player_.runs(),
            &RunController::toggle);

    createPanels();
    createMenus(playMenu);
    createStatusBar();
    createWorkflows();

    connect(&document_, &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::changed, this, &MainWindow::showTitle);
    connect(&document_, &Document::replaced, toolbox_.get(), &Toolbox::chooseSelectTool);
    // This also takes the focus, which enters a value that is still being typed.
    connect(&player_.runs(), &RunController::starting, toolbox_.get(), [this] {
        const bool isIn3d = view3d_->hasFocus();
        toolbox_->chooseSelectTool();
        if (isIn3d) {
            view3d_->setFocus();
        }
    });
    showTitle();
    toolbox_->chooseSelectTool();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForTheFrame));
    }
    restoreState(QSettings().value(layoutKey).toByteArray(), layoutVersion);
    findChild<StreetBar*>()->refresh();
}

// The widgets refer to the members, so they have to go first.
MainWindow::~MainWindow() {
    view_->setFocus();
    toolbox_.reset();
    qDeleteAll(findChildren<PresentWindow*>());
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(panels_);
    delete transport_;
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addPanel(const QString& name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    panels_.insert(name, dock);
    return dock;
}

void MainWindow::createView3dPanel() {
    QDockWidget* dock = addPanel("view3d", tr("3D View"), view3d_);
    // By itself, it can be put on a projector.
    dock->setFeatures(dock->features() | QDockWidget::DockWidgetFloatable);
    QAction* toggle = dock->toggleViewAction();
    toggle->setIcon(iconNamed("view3d"));
    toggle->setShortcut(Qt::Key_F3);
    connect(toggle, &QAction::triggered, this, [this, dock](bool isShown) {
        if (isShown) {
            view3d_->setFocus();
        } else {
            view_->setFocus();
        }
        if (isShown && !std::exchange(hasSized3d_, true)) {
            resizeDocks({dock}, {width() / 3}, Qt::Horizontal);
        }
    });
}

void MainWindow::arrangePanels() {
    const QList<QDockWidget*> column{panels_["properties"], panels_["problems"],
                                     panels_["results"]};
    for (QDockWidget* dock : column) {
        addDockWidget(Qt::RightDockWidgetArea, dock);
    }
    panels_["view3d"]->setFloating(false);
    addDockWidget(Qt::LeftDockWidgetArea, panels_["view3d"]);
    addDockWidget(Qt::BottomDockWidgetArea, transport_);
    splitDockWidget(transport_, panels_["charts"], Qt::Vertical);
    tabifyDockWidget(panels_["results"], panels_["outline"]);
    tabifyDockWidget(panels_["results"], panels_["branches"]);
    for (QDockWidget* dock : std::as_const(panels_)) {
        dock->setVisible(dock != panels_["view3d"]);
    }
    panels_["outline"]->raise();
    resizeDocks({column.front()}, {310}, Qt::Horizontal);
    resizeDocks(column, {330, 90, 400}, Qt::Vertical);
    resizeDocks({transport_, panels_["charts"]},
                {transport_->sizeHint().height(), panels_["charts"]->sizeHint().height()},
                Qt::Vertical);
}

void MainWindow::focusNextPanel() {
    QList<QWidget*> areas{view_, transport_->widget()};
    for (const char* name :
         {"properties", "problems", "outline", "results", "branches", "charts", "view3d"}) {
        areas.push_back(panels_[name]);
    }
    const auto current = std::ranges::find_if(
        areas, [this](const QWidget* area) { return area->isAncestorOf(focusWidget()); });
    std::ranges::rotate(areas, current == areas.end() ? areas.begin() : current + 1);
    for (QWidget* area : std::as_const(areas)) {
        const QList<QWidget*> parts = area == view_ ? QList{area} : area->findChildren<QWidget*>();
        const auto first = std::ranges::find_if(parts, [](const QWidget* part) {
            return part->isVisible() && part->isEnabled() && part->focusProxy() == nullptr &&
                   (part->focusPolicy() & Qt::TabFocus) != 0;
        });
        if (first != parts.end()) {
            if (qobject_cast<QDockWidget*>(area) != nullptr) {
                area->raise();
            }
            (*first)->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void MainWindow::createWorkflows() {
    auto* imports = new ImportWorkflow(
        document_, *view_, *toolbox_, [this] { return files_->mayLeave(); }, *this);
    connect(files_, &FileWorkflow::wantsImport, imports, &ImportWorkflow::import);
    connect(imports, &ImportWorkflow::notice, this, &MainWindow::showNotice);
    auto* start = new StartPage(*files_, *view_);
    connect(files_, &FileWorkflow::wantsStartPage, start, &StartPage::present);
    connect(&document_, &Document::changed, start, &StartPage::dismiss);
    connect(toolbox_.get(), &Toolbox::hintChanged, start, &StartPage::dismiss);
}

QWidget* MainWindow::createInspector() {
    auto* fields = new PropertyPanel(document_, scene_.street());
    connect(fields, &PropertyPanel::refused, this, &MainWindow::showNotice);
    connect(fields, &PropertyPanel::entered, view_, qOverload<>(&QWidget::setFocus));
    connect(view_, &PlanView::digitTyped, fields, &PropertyPanel::startTyping);
    connect(toolbox_.get(), &Toolbox::wantsText, fields, &PropertyPanel::editText);
    auto* inspector = new QStackedWidget;
    inspector->addWidget(fields);
    inspector->addWidget(new PersonPanel(player_));
    inspector->setMinimumWidth(270);
    inspector->addWidget(new ImpactPanel(player_));
    const auto inspect = [this, inspector] {
        inspector->setCurrentIndex(player_.view().followed() ? 1
                                   : player_.view().shownImpact() && document_.selection().isEmpty()
                                       ? 2
                                       : 0);
    };
    connect(&player_.view(), &ViewState::followedChanged, inspector, inspect);
    connect(&document_, &Document::selectionChanged, inspector, inspect);
    connect(&player_.view(), &ViewState::zoomChanged, inspector, [this, inspect] {
        if (player_.view().shownImpact()) {
            document_.setLevel(0);
            document_.select({});
            player_.view().follow(std::nullopt);
        }
        inspect();
    });
    connect(&document_, &Document::selectionChanged, &player_,
            [this] { player_.view().follow(std::nullopt); });

    return inspector;
}

void MainWindow::createPanels() {
    QWidget* inspector = createInspector();
    auto* problemList = new ProblemsPanel(checker_);
    auto* resultList = new ResultsPanel(player_);
    connect(problemList, &PlaceList::chosen, this, &MainWindow::showPlace);
    connect(resultList, &ResultsPanel::placeChosen, this,
            [this](Vec2 place, int level) { showPlace(place, level, 0); });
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
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    auto* outline = new OutlinePanel(document_);
    connect(outline, &OutlinePanel::placeChosen, this, &MainWindow::showPlace);
    addPanel("properties", tr("Properties"), inspector);
    QDockWidget* problems = addPanel("problems", tr("Problems"), problemList);
    QDockWidget* results = addPanel("results", tr("Results"), resultList);
    addPanel("outline", tr("Outline"), outline);
    addPanel("branches", tr("Branches"), new BranchPanel(document_, player_));
    addPanel("charts", tr("Charts"), new ChartsPanel(document_, player_))
        ->setTitleBarWidget(new QWidget);
    createView3dPanel();
    arrangePanels();

    connect(&player_.runs(), &RunController::changed, results,
            [this, results, shown = std::weak_ptr<const Recording>()]() mutable {
                if (player_.runs().recording() &&
                    std::exchange(shown, player_.runs().recording()).lock() !=
                        player_.runs().recording()) {
                    (document_.scenario().settings.branches.empty() ? results : panels_["branches"])
                        ->raise();
                }
            });
    connect(&checker_, &Checker::updated, problems, [this, problems] {
        const std::size_t count = checker_.result().problems.size();
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(
        &player_.runs(), &RunController::failed, problems,
        [this, problems](const QString& message) {
            problems->show();
            dialogs::showError(this, tr("The scenario cannot be run."), message);
        },
        Qt::QueuedConnection);
    connect(&player_.runs(), &RunController::finished, results, [this, results] {
        if (player_.runs().recording()->outcome()->ending != Ending::EveryoneOut) {
            results->show();
        }
    });
}

void MainWindow::createMenus(QMenu* playMenu) {
    auto* exports = new ExportWorkflow(document_, player_, scene_, *files_, *this);
    connect(exports, &ExportWorkflow::notice, this, &MainWindow::showNotice);
    auto* fileMenu = new FileMenu(*files_, *exports, player_, *this);
    auto* analysisMenu = new AnalysisMenu(document_, player_, *files_, *exports, *this);
    auto* whatIfMenu = new WhatIfMenu(
        document_, player_, scene_, *view_, [this] { toolbox_->chooseSelectTool(); }, *this);
    connect(view3d_, &View3D::clicked, whatIfMenu, &WhatIfMenu::click);
    auto* trainMenu = new TrainMenu(document_, player_, checker_, *files_, *exports, *this);
    auto* editMenu = new EditMenu(document_, *view_, *this);
    connect(editMenu, &EditMenu::wantsSelectTool, toolbox_.get(), &Toolbox::chooseSelectTool);
    connect(editMenu, &EditMenu::notice, this, &MainWindow::showNotice);
    auto* arrangeMenu = new ArrangeMenu(document_, *view_, *this);
    connect(arrangeMenu, &ArrangeMenu::notice, this, &MainWindow::showNotice);
    auto* viewMenu = new ViewMenu(scene_, *view_, toolbox_->snapper(), *this);
    addPanelActions(*viewMenu);
    auto* drawMenu = new QMenu(tr("&Draw"), this);
    auto* streetBar = new StreetBar(document_, scene_.traffic().painter(), *this);
    connect(streetBar, &StreetBar::notice, this, &MainWindow::showNotice);
    connect(streetBar, &StreetBar::refused, this, [this](const QString& message) {
        dialogs::showError(this, tr("No crash was set up."), message);
    });
    for (const Toolbox::Group& group : toolbox_->groups()) {
        drawMenu->addMenu(group.title)->addActions(group.actions);
    }
    drawMenu->addSeparator();
    drawMenu->addMenu(tr("Weather"))->addActions(streetBar->weatherActions());
    drawMenu->addActions({streetBar->flowsAction(), streetBar->crashAction()});

    playMenu->addSeparator();
    playMenu->addMenu(whatIfMenu);

    QToolBar* toolBar = addToolBar(tr("File and View"));
    toolBar->addActions(fileMenu->toolBarActions());
    toolBar->addSeparator();
    toolBar->addActions(editMenu->toolBarActions());
    toolBar->addSeparator();
    toolBar->addActions(viewMenu->toolBarActions());
    toolBar->addAction(panels_["view3d"]->toggleViewAction());
    auto* levelBar = new LevelBar(document_, scene_, *view_, *this);
    connect(levelBar, &LevelBar::notice, this, &MainWindow::showNotice);
    addToolBar(levelBar);
    addToolBar(streetBar);
    QToolBar* analysisBar = addToolBar(tr("Analyse"));
    analysisBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    analysisBar->addActions(analysisMenu->toolBarActions());
    analysisBar->addActions({whatIfMenu->menuAction(), trainMenu->presentAction()});
    static_cast<QToolButton*>(analysisBar->widgetForAction(whatIfMenu->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);

    auto* tools = new QToolBar(tr("Tools"));
    tools->addWidget(new ToolPalette(*toolbox_));
    addToolBar(Qt::LeftToolBarArea, tools);
    for (QToolBar* bar :
         std::initializer_list<QToolBar*>{toolBar, levelBar, streetBar, tools, analysisBar}) {
        // The saved layout knows them by their names.
        bar->setObjectName(QStringLiteral("toolBar%1").arg(findChildren<QToolBar*>().indexOf(bar)));
        bar->setMovable(false);
        bar->setIconSize({22, 22});
    }
    for (QMenu* menu : std::initializer_list<QMenu*>{
             fileMenu, editMenu, drawMenu, arrangeMenu, levelBar->menu(), viewMenu, playMenu,
             analysisMenu, trainMenu, createExamplesMenu(*files_, *this),
             createHelpMenu(*this, "window.md")}) {
        menuBar()->addMenu(menu);
    }
}

void MainWindow::addPanelActions(QMenu& menu) {
    for (const QDockWidget* panel : std::as_const(panels_)) {
        menu.addAction(panel->toggleViewAction());
    }
    menu.addAction(tr("&Find in Outline"), QKeySequence::Find, this, [this] {
        panels_["outline"]->show();
        panels_["outline"]->raise();
        findChild<OutlinePanel*>()->startSearch();
    });
    menu.addAction(tr("&Next Panel"), Qt::Key_F6, this, &MainWindow::focusNextPanel);
    menu.addAction(tr("&Reset Layout"), this, &MainWindow::arrangePanels);
}

void MainWindow::createStatusBar() {
    auto* hint = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(4);
    auto* position = new QLabel;
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(position);
    connect(toolbox_.get(), &Toolbox::hintChanged, hint, [this, hint](const QString& text) {
        statusBar()->clearMessage();
        hint->setText(text);
    });
    connect(view_, &PlanView::pointerMoved, position, [this, position](Vec2 at) {
        const PaintedMap* map = player_.view().maps().shown().get();
        position->setText(tr("%1     x %2   y %3")
                              .arg(map != nullptr ? map->textAt(at, document_.level()) : QString(),
                                   ShownUnit::of("m").figure(at.x, 2), shownLength(at.y)));
    });
    connect(view_, &PlanView::refused, this, &MainWindow::showNotice);
    connect(files_, &FileWorkflow::notice, this, &MainWindow::showNotice);
    connect(&autosave_, &Autosave::failed, this, &MainWindow::showNotice);
}

void MainWindow::showNotice(const QString& text) {
    statusBar()->showMessage(text, 8000);
}

void MainWindow::showPlace(Vec2 place, std::optional<int> level, ElementKey key) {
    toolbox_->chooseSelectTool();
    document_.setLevel(level.value_or(document_.level()));
    const std::vector<Element>& elements = document_.scenario().elements;
    document_.select(std::ranges::count(elements, key, &Element::key) > 0 ? Selection{key}
                                                                          : Selection{});
    view_->pointOut(place);
}

void MainWindow::showNearMiss(const NearMiss& miss) {
    toolbox_->chooseSelectTool();
    document_.setLevel(0);
    player_.view().zoomOut();
    player_.clock().pause();
    player_.clock().seek(miss.time);
    Selection vehicles;
    for (const Party party : miss.parties) {
        if (party.type == Party::Type::Vehicle && !player_.runs().isOutOfDate() &&
            sourcedVehicleOf(*player_.runs().recording(), party.index) == nullptr) {
            vehicles.insert(
                document_.scenario()
                    .elements[vehicleElementsOf(*player_.runs().recording())[party.index]]
                    .key);
        }
    }
    document_.select(vehicles);
    player_.view().setCompanion(miss.parties[1].type == Party::Type::Person
                                    ? std::optional(miss.parties[1].index)
                                    : std::nullopt);
    view_->pointOut(miss.place);
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Muster").arg(files_->documentName()));
    setWindowModified(document_.isModified());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!fileIn(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // The program that it came from waits until this returns.
    QTimer::singleShot(0, this, [this, path = fileIn(*event)] { files_->open(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayLeave());
    if (event->isAccepted()) {
        autosave_.discard();
        QSettings().setValue(geometryKey, saveGeometry());
        QSettings().setValue(layoutKey, saveState(layoutVersion));
    }
}

} // namespace muster
