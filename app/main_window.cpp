#include "app/main_window.h"

#include "app/dialogs.h"
#include "app/edit_menu.h"
#include "app/file_menu.h"
#include "app/level_bar.h"
#include "app/street_bar.h"
#include "editor/charts/charts_panel.h"
#include "editor/panels/impact_panel.h"
#include "editor/panels/person_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/property_panel.h"
#include "editor/panels/results_panel.h"
#include "editor/panels/run_banner.h"
#include "editor/playback/space_key.h"
#include "editor/playback/transport_bar.h"
#include "editor/style/icons.h"
#include "editor/style/numbers.h"
#include "editor/tools/tool_palette.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace muster {
namespace {
constexpr const char* darkKey = "darkTheme";
constexpr const char* geometryKey = "windowGeometry";
} // namespace

MainWindow::MainWindow()
    : checker_(document_), player_(document_), autosave_(document_),
      scene_(document_, player_, checker_),
      view_(new PlanView(scene_, document_, player_, checker_)),
      toolbox_(std::make_unique<Toolbox>(document_, scene_, *view_, player_)),
      files_(new FileWorkflow(document_, player_, scene_, autosave_, *this)) {
    applyTheme(QSettings().value(darkKey).toBool());
    setWindowIcon(iconNamed("muster"));

    auto* playMenu = new QMenu(tr("&Play"), this);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view_, 1);
    column->addWidget(new TransportBar(player_, *playMenu));
    setCentralWidget(column->parentWidget());
    new RunBanner(player_, *view_);
    connect(new SpaceKey(*this, *view_), &SpaceKey::tapped, &player_, &Player::toggle);

    createPanels();
    createMenus(playMenu);
    createStatusBar();
    connect(&document_, &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::changed, this, &MainWindow::showTitle);
    connect(&document_, &Document::replaced, toolbox_.get(), &Toolbox::chooseSelectTool);
    // This also takes the focus, which enters a value that is still being typed.
    connect(&player_, &Player::starting, toolbox_.get(), &Toolbox::chooseSelectTool);
    showTitle();
    toolbox_->chooseSelectTool();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    }
}

// The widgets refer to the members, so they have to go first.
MainWindow::~MainWindow() {
    view_->setFocus();
    toolbox_.reset();
    qDeleteAll(panels_);
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addPanel(const QString& name, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(panel);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    addDockWidget(area, dock);
    panels_.push_back(dock);
    return dock;
}

QWidget* MainWindow::createInspector() {
    auto* fields = new PropertyPanel(document_);
    connect(fields, &PropertyPanel::entered, view_, qOverload<>(&QWidget::setFocus));
    connect(view_, &PlanView::digitTyped, fields, &PropertyPanel::startTyping);
    auto* inspector = new QStackedWidget;
    inspector->addWidget(fields);
    inspector->addWidget(new PersonPanel(player_));
    inspector->setMinimumWidth(270);
    inspector->addWidget(new ImpactPanel(player_));
    const auto inspect = [this, inspector] {
        inspector->setCurrentIndex(player_.followed()                                         ? 1
                                   : player_.shownImpact() && document_.selection().isEmpty() ? 2
                                                                                              : 0);
    };
    connect(&player_, &Player::followedChanged, inspector, inspect);
    connect(&document_, &Document::selectionChanged, inspector, inspect);
    connect(&player_, &Player::zoomChanged, inspector, [this, inspect] {
        if (player_.shownImpact()) {
            document_.setLevel(0);
            document_.select({});
            player_.follow(std::nullopt);
        }
        inspect();
    });
    connect(&document_, &Document::selectionChanged, &player_,
            [this] { player_.follow(std::nullopt); });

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
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::RightDockWidgetArea, QTabWidget::North);
    QDockWidget* properties =
        addPanel("properties", tr("Properties"), inspector, Qt::RightDockWidgetArea);
    QDockWidget* problems =
        addPanel("problems", tr("Problems"), problemList, Qt::RightDockWidgetArea);
    QDockWidget* results = addPanel("results", tr("Results"), resultList, Qt::RightDockWidgetArea);
    QDockWidget* charts = addPanel("charts", tr("Charts"), new ChartsPanel(document_, player_),
                                   Qt::BottomDockWidgetArea);
    charts->setTitleBarWidget(new QWidget);
    resizeDocks({properties}, {310}, Qt::Horizontal);
    resizeDocks({properties, problems, results}, {460, 120, 230}, Qt::Vertical);

    connect(&checker_, &Checker::updated, problems, [this, problems] {
        const std::size_t count = checker_.result().problems.size();
        problems->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    connect(
        &player_, &Player::failed, problems,
        [this, problems](const QString& message) {
            problems->show();
            dialogs::showError(this, tr("The scenario cannot be run."), message);
        },
        Qt::QueuedConnection);
    connect(&player_, &Player::finished, results, [this, results] {
        if (player_.recording()->outcome()->ending != Ending::EveryoneOut) {
            results->show();
        }
    });
}

void MainWindow::createMenus(QMenu* playMenu) {
    auto* fileMenu = new FileMenu(*files_, player_, *this);
    auto* editMenu = new EditMenu(document_, *view_, *this);
    connect(editMenu, &EditMenu::wantsSelectTool, toolbox_.get(), &Toolbox::chooseSelectTool);
    connect(editMenu, &EditMenu::notice, this, &MainWindow::showNotice);
    auto* drawMenu = new QMenu(tr("&Draw"), this);
    auto* streetBar = new StreetBar(document_, *this);
    connect(streetBar, &StreetBar::notice, this, &MainWindow::showNotice);
    connect(streetBar, &StreetBar::refused, this, [this](const QString& message) {
        dialogs::showError(this, tr("No crash was set up."), message);
    });
    for (const Toolbox::Group& group : toolbox_->groups()) {
        drawMenu->addActions(group.actions);
        drawMenu->addSeparator();
    }
    drawMenu->addAction(streetBar->crashAction());
    auto* helpMenu = new QMenu(tr("&Help"), this);
    helpMenu->addAction(tr("&About Muster"), this, [this] {
        QMessageBox::about(this, tr("About Muster"),
                           tr("<h3>Muster %1</h3><p>A workbench for rehearsing "
                              "emergencies.</p><p>One run is one possible outcome of a model. "
                              "Read the model's limits in the manual before you rely on a "
                              "figure.</p><p>Free software under the GNU GPL, version 3.</p>")
                               .arg(MUSTER_VERSION));
    });

    QToolBar* toolBar = addToolBar(tr("File and View"));
    toolBar->addActions(fileMenu->toolBarActions());
    toolBar->addSeparator();
    toolBar->addActions(editMenu->toolBarActions());
    toolBar->addSeparator();
    auto* levelBar = new LevelBar(document_, scene_, *view_, *this);
    connect(levelBar, &LevelBar::notice, this, &MainWindow::showNotice);
    addToolBar(levelBar);
    addToolBar(streetBar);
    auto* tools = new QToolBar(tr("Tools"));
    tools->addWidget(new ToolPalette(*toolbox_));
    addToolBar(Qt::LeftToolBarArea, tools);
    for (QToolBar* bar : std::initializer_list<QToolBar*>{toolBar, levelBar, streetBar, tools}) {
        bar->setMovable(false);
        bar->setIconSize({22, 22});
    }
    for (QMenu* menu : std::initializer_list<QMenu*>{
             fileMenu, editMenu, drawMenu, levelBar->menu(), createViewMenu(*toolBar), playMenu,
             createExamplesMenu(*files_, *this), helpMenu}) {
        menuBar()->addMenu(menu);
    }
}

QMenu* MainWindow::createViewMenu(QToolBar& toolBar) {
    auto* menu = new QMenu(tr("&View"), this);
    toolBar.addAction(menu->addAction(iconNamed("fit"), tr("Show &Whole Plan"),
                                      Qt::CTRL | Qt::Key_0, view_, &PlanView::fitAll));
    menu->addAction(tr("Zoom &In"), this, [this] { view_->zoomBy(1.5); })
        ->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    menu->addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, this,
                    [this] { view_->zoomBy(1 / 1.5); });
    menu->addSeparator();
    QAction* snap = menu->addAction(iconNamed("snap"), tr("&Snap to Grid and Points"), Qt::Key_S,
                                    this, [this](bool on) { toolbox_->snapper().setEnabled(on); });
    snap->setCheckable(true);
    snap->setChecked(true);
    toolBar.addAction(snap);
    QAction* coverage = menu->addAction(tr("Sign &Coverage"), &scene_, &PlanScene::allowCoverage);
    coverage->setCheckable(true);
    coverage->setChecked(true);
    QAction* dark = menu->addAction(tr("&Dark Theme"), this, [](bool on) {
        QSettings().setValue(darkKey, on);
        applyTheme(on);
    });
    dark->setCheckable(true);
    dark->setChecked(QSettings().value(darkKey).toBool());
    menu->addSeparator();
    for (const QDockWidget* panel : std::as_const(panels_)) {
        menu->addAction(panel->toggleViewAction());
    }
    return menu;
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
    connect(view_, &PlanView::pointerMoved, position, [position](Vec2 at) {
        position->setText(tr("x %1   y %2 m").arg(localNumber(at.x, 2), localNumber(at.y, 2)));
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
    player_.zoomOut();
    player_.clock().pause();
    player_.clock().seek(miss.time);
    Selection vehicles;
    for (const Party party : miss.parties) {
        if (party.type == Party::Type::Vehicle && !player_.isOutOfDate()) {
            vehicles.insert(document_.scenario()
                                .elements[player_.recording()->vehicleElements()[party.index]]
                                .key);
        }
    }
    document_.select(vehicles);
    player_.setCompanion(miss.parties[1].type == Party::Type::Person
                             ? std::optional(miss.parties[1].index)
                             : std::nullopt);
    view_->pointOut(miss.place);
}

void MainWindow::showTitle() {
    setWindowTitle(tr("%1[*] – Muster").arg(files_->documentName()));
    setWindowModified(document_.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayLeave());
    if (event->isAccepted()) {
        autosave_.discard();
        QSettings().setValue(geometryKey, saveGeometry());
    }
}

} // namespace muster
