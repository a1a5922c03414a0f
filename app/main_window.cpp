#include "app/main_window.h"

#include "app/dock_panels.h"
#include "app/next_step.h"
#include "app/start_page.h"
#include "app/status_line.h"
#include "app/training/present_window.h"
#include "app/view_menu.h"
#include "app/workflows/import_workflow.h"
#include "editor/canvas/space_key.h"
#include "editor/panels/alarm_banner.h"
#include "editor/panels/inspector.h"
#include "editor/panels/run_banner.h"
#include "editor/style/icons.h"
#include "editor/view3d/director.h"
#include "editor/view3d/view3d.h"

#include <QCloseEvent>
#include <QDialog>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace muster {

namespace {

constexpr const char* geometryKey = "windowGeometry";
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
      files_(new FileWorkflow(document_, player_, autosave_, *this)),
      start_(new StartPage(*files_, document_, *toolbox_, *view_)),
      status_(new StatusLine(document_, checker_, player_, *view_, *toolbox_)),
      inspector_(new Inspector(document_, scene_.street(), player_)),
      playMenu_(new QMenu(tr("&Play"), this)), panels_(std::make_unique<DockPanels>(*this)),
      only3d_(new QAction(iconNamed("present"), tr("3D &Only"), this)),
      editScenario_(new QAction(iconNamed("edit"), tr("&Edit Scenario"), this)) {
    ViewMenu::restorePreferences();
    setAcceptDrops(true);
    setWindowIcon(iconNamed("muster"));
    // Qt's own would hide toolbars, which the workspace looks after.
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(view_);
    setStatusBar(status_);
    new RunBanner(player_, *view_);
    new AlarmBanner(player_, *view_);
    new NextStep(document_, player_, *toolbox_, *view_);
    connect(new SpaceKey(*this, *view_), &SpaceKey::tapped, &player_.runs(),
            &RunController::toggle);

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForTheFrame));
    }
    createPanels();
    panels_->arrange();
    createMenus();
    createWorkflows();

    connect(&document_, &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&document_, &Document::changed, this, &MainWindow::showTitle);
    connect(&document_, &Document::changed, this, [this] { refresh(false); });
    connect(toolbox_.get(), &Toolbox::workspaceChanged, this, [this] { refresh(); });
    connect(&document_, &Document::replaced, this, [this] {
        only3d_->setChecked(false);
        setWatching(false);
        toolbox_->chooseSelectTool();
    });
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
    panels_->restore();
    refresh();
}

// The widgets refer to the members, so they have to go first.
MainWindow::~MainWindow() {
    view_->setFocus();
    followers_.clear();
    qDeleteAll(findChildren<PresentWindow*>());
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    toolbox_.reset();
    panels_.reset();
    delete takeCentralWidget();
}

void MainWindow::createWorkflows() {
    auto* imports = new ImportWorkflow(
        document_, *view_, *toolbox_, [this] { return files_->mayLeave(); }, *this);
    connect(files_, &FileWorkflow::wantsImport, this, [this] { setWatching(false); });
    connect(files_, &FileWorkflow::wantsImport, imports, &ImportWorkflow::import);
    connect(files_, &FileWorkflow::recordingOpened, this, [this] {
        setWatching(true);
        player_.clock().play(PlaybackClock::Direction::Forward);
    });
    editScenario_->setShortcut(Qt::CTRL | Qt::Key_E);
    editScenario_->setToolTip(
        tr("Edit the scenario of this recording. The recording's file is not changed."));
    connect(editScenario_, &QAction::triggered, this, [this] {
        only3d_->setChecked(false);
        setWatching(false);
    });
    connect(start_, &StartPage::toggled, this, [this] {
        only3d_->setChecked(false);
        if (isAtStart()) {
            player_.clock().pause();
        }
        refresh();
    });
    connect(start_, &StartPage::wantsRun, &player_.runs(), &RunController::run);
    connect(imports, &ImportWorkflow::notice, this, &MainWindow::showNotice);
    connect(view_, &PlanView::refused, this, &MainWindow::showNotice);
    connect(files_, &FileWorkflow::notice, this, &MainWindow::showNotice);
    connect(&autosave_, &Autosave::failed, this, &MainWindow::showNotice);
}

bool MainWindow::isAtStart() const {
    return !start_->isHidden();
}

void MainWindow::follow(std::function<void()> update) {
    followers_.push_back(std::move(update));
}

void MainWindow::refresh(bool isUrgent) {
    for (const std::function<void()>& update : followers_) {
        update();
    }
    if (isUrgent) {
        panels_->refresh();
    } else {
        panels_->refreshSoon();
    }
}

void MainWindow::setWatching(bool isWatching) {
    if (std::exchange(isWatching_, isWatching) == isWatching) {
        return;
    }
    const auto refuse = [](const Patch& /*patch*/) {
        throw InputError(
            tr("This is a recording. To change its scenario, press Edit Scenario first."));
    };
    document_.setRule(isWatching ? refuse : std::function<void(const Patch&)>());
    toolbox_->setWatching(isWatching);
    inspector_->setEditable(!isWatching);
    refresh();
}

void MainWindow::showNotice(const QString& text) {
    status_->showNotice(text);
}

void MainWindow::showPlace(Vec2 place, std::optional<int> level, ElementKey key) {
    toolbox_->chooseSelectTool();
    document_.setLevel(level.value_or(document_.level()));
    const std::vector<Element>& elements = document_.scenario().elements;
    document_.select(std::ranges::count(elements, key, &Element::key) > 0 ? Selection{key}
                                                                          : Selection{});
    view_->pointOut(place);
    view3d_->director().pointOut(place);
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
    view3d_->director().pointOut(miss.place);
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
        panels_->save();
    }
}

} // namespace muster
