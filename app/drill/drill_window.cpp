#include "app/drill/drill_window.h"

#include "app/workflows/dialogs.h"
#include "core/sample_text.h"
#include "core/systems/deck/demonstration.h"
#include "core/systems/deck/drill_orders.h"
#include "core/text.h"
#include "editor/drill/crew_bar.h"
#include "editor/drill/drill_debrief.h"
#include "editor/drill/hint_panel.h"
#include "editor/drill/instruments.h"
#include "editor/drill/job_box.h"
#include "editor/panels/alarm_banner.h"
#include "editor/panels/log_list.h"
#include "editor/playback/transport_bar.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"
#include "editor/view3d/view3d.h"

#include <QGridLayout>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStatusBar>
#include <QToolButton>

namespace muster {

namespace {

/// A drill as the trainer sent it gets no file, so that saving never puts orders into that.
std::unique_ptr<Document> draftOf(const Document& source) {
    auto draft = std::make_unique<Document>();
    Scenario scenario = preparedForDrill(source.scenario());
    if (scenario.settings.hasOrders() && scenario == source.scenario()) {
        draft->takeOver(source);
    } else {
        draft->reset(std::move(scenario), false);
    }
    return draft;
}

/// The decks, and as much of each quay as a line is thrown at.
Box workplaceOf(const deck::Layout& layout) {
    constexpr double margin = 4;
    Box box = layout.deckBounds();
    const Vec2 middle = box.centre();
    for (const Prism& quay : layout.quays) {
        const Box bounds = Box::around(quay.outline);
        box.include(Vec2{std::clamp(middle.x, bounds.min.x, bounds.max.x),
                         std::clamp(middle.y, bounds.min.y, bounds.max.y)});
    }
    return box.grown(margin);
}

} // namespace

DrillWindow::DrillWindow(const Document& source)
    : draft_(draftOf(source)), checker_(*draft_), player_(*draft_),
      scene_(*draft_, player_, checker_), view_(new PlanView(scene_, *draft_, player_, checker_)),
      session_(*draft_, player_), commander_(player_, *this,
                                             [this](const deck::Order& order) {
                                                 try {
                                                     session_.give(order);
                                                 } catch (const InputError& error) {
                                                     statusBar()->showMessage(error.message());
                                                 }
                                             }),
      tool_(commander_, [] {}), autosave_(*draft_),
      files_(new FileWorkflow(*draft_, player_, autosave_, *this)) {
    setUp(*draft_, *files_, player_, *view_);
    auto* playMenu = new QMenu(tr("&Play"), this);
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(createColumn(), 0, 0, 3, 1);
    grid->addWidget(createViews(), 0, 1, 1, 2);
    grid->addWidget(new TransportBar(player_, *playMenu), 1, 1, 1, 2);
    grid->addWidget(new Instruments(player_), 2, 1);
    auto* log = new LogList(player_, LogList::Shows::UpToPlayhead);
    log->setFixedWidth(21 * fontMetrics().height());
    log->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    grid->addWidget(log, 2, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    setCentralWidget(grid->parentWidget());
    createMenus(playMenu);

    const auto tell = [this](const QString& text) { statusBar()->showMessage(text, 12'000); };
    connect(files_, &FileWorkflow::notice, this, tell);
    connect(&autosave_, &Autosave::failed, this, tell);
    connect(&player_.runs(), &RunController::failed, this, tell);
    connect(&session_, &DrillSession::moved, this, &DrillWindow::showState);
    QLabel* advice =
        faintLabel(tr("Choose a crew member. Then click a spot to walk to, a control or machine to "
                      "operate, or the quay to throw a line. L speeds up the clock."));
    advice->setWordWrap(false);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(advice, 1);

    showState();
    view_->setFocus();
}

// The widgets refer to the members, so they have to go first.
DrillWindow::~DrillWindow() {
    view_->setFocus();
    view_->setTool(nullptr);
    session_.disconnect();
    delete takeCentralWidget();
}

QWidget* DrillWindow::createViews() {
    auto* space = new View3D(*draft_, player_, checker_);
    connect(space, &View3D::clicked, this, [this](const Ray& ray) { commander_.click(ray); });
    connect(space, &View3D::hovered, this, [this](const Ray& ray) {
        statusBar()->showMessage(commander_.hintFor(ray), 3000);
        tool_.cancel();
        view_->viewport()->update();
    });
    view_->setTool(&tool_);
    view_->setHome(workplaceOf(deck::Layout::of(draft_->scenario())));
    view_->setOverlay([this](const Canvas& canvas, int /*level*/) {
        const auto advice =
            session_.mode() == Drill::Mode::Guided ? session_.advice() : std::nullopt;
        if (advice) {
            paintAdvice(canvas, *advice, DeckSnapshot::in(player_.view().overlays()));
        }
    });
    auto* views = new QSplitter;
    views->addWidget(space);
    views->addWidget(view_);
    views->setSizes({5800, 4200});
    auto* frame = new QVBoxLayout(new QWidget);
    frame->setContentsMargins({});
    frame->addWidget(views);
    new AlarmBanner(player_, *frame->parentWidget());
    return frame->parentWidget();
}

QWidget* DrillWindow::createModes() {
    const std::array tips{
        tr("Watch the crew carry out the procedure"),
        tr("Carry out the drill with hints and a toolbox. You can take back orders."),
        tr("Carry out the drill without hints or a toolbox. You cannot take back orders")};
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (std::size_t mode = 0; mode < Drill::modes.size(); ++mode) {
        auto* button = new QToolButton;
        button->setObjectName(Drill::modes.at(mode).key);
        button->setText(Text::tr(Drill::modes.at(mode).label));
        button->setToolTip(tips.at(mode));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        modes_.addButton(button, static_cast<int>(mode));
        row->addWidget(button);
    }
    connect(&modes_, &QButtonGroup::idClicked, this,
            [this](int mode) { start(static_cast<Drill::Mode>(mode)); });
    row->parentWidget()->setHidden(!session_.mode());
    return row->parentWidget();
}

QWidget* DrillWindow::createCalls() {
    auto* calls = new QPushButton(tr("&Calls"));
    calls->setObjectName("calls");
    calls->setToolTip(tr("What the officer calls to the quay, or reports to the bridge"));
    calls->setMenu(new QMenu(calls));
    for (auto job = static_cast<std::size_t>(Job::Warn); job < jobChoices.size(); ++job) {
        calls->menu()->addAction(labelOf(static_cast<Job>(job)), this,
                                 [this, job] { commander_.order(static_cast<Job>(job)); });
    }
    auto* end = new QPushButton(tr("E&nd the Drill"));
    end->setObjectName("end");
    end->setToolTip(tr("Stop here, and see the debrief"));
    connect(end, &QPushButton::clicked, &session_, &DrillSession::giveUp);
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    for (QPushButton* button : {calls, end}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    end->setHidden(!session_.mode());
    return row->parentWidget();
}

QWidget* DrillWindow::createColumn() {
    const Settings& settings = draft_->scenario().settings;
    auto* column = new QVBoxLayout(new QWidget);
    column->addWidget(plainLabel(shownText(settings.title), true));
    column->addWidget(createModes());
    column->addWidget(
        briefing_ = plainLabel(
            session_.mode()
                ? shownText(settings.drill->briefing)
                : tr("Free practice: this deck has no procedure, so nothing is scored.")));
    column->addWidget(new CrewBar(draft_->scenario(), player_));
    column->addWidget(hint_ = new HintPanel(session_, player_));
    column->addWidget(toolbox_ = new JobBox(session_, player_, commander_));
    column->addWidget(orders_ = createCalls());
    column->addWidget(debrief_ = new DrillDebrief(player_), 1);
    column->addWidget(gap_ = new QWidget, 1);
    column->addWidget(createNameForm(*draft_));
    auto* area = new QScrollArea;
    area->setWidget(column->parentWidget());
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFixedWidth(std::max(22 * fontMetrics().height(),
                                 toolbox_->minimumWidth() + 2 * fontMetrics().height()));
    return area;
}

void DrillWindow::createMenus(QMenu* playMenu) {
    QAction* saving = addAction(iconNamed("save"), tr("&Save the Drill"), QKeySequence::Save, this,
                                [this] { save(false); });
    QAction* editor = createFileMenu(
        {saving, addAction(tr("Save the Drill &As…"), this, [this] { save(true); })});
    QMenu* drill = menuBar()->addMenu(tr("&Drill"));
    undo_ = drill->addAction(iconNamed("undo"), tr("&Take Back the Last Order"), QKeySequence::Undo,
                             &session_, &DrillSession::takeBack);
    drill->addAction(iconNamed("new"), tr("Start &Over"), this,
                     [this] { start(session_.mode().value_or(Drill::Mode::Guided)); });
    createToolBar(saving, *drill, editor, *view_);
    menuBar()->addMenu(playMenu);
    createLastMenus("guides/deck.md");
}

void DrillWindow::start(Drill::Mode mode) {
    std::vector<Intervention> orders;
    const auto workOut = [&, scenario = withoutOrders(session_.scenario())](const Task& task) {
        orders = demonstrationOf(scenario, task);
    };
    if (mayLeave() && (mode != Drill::Mode::Demonstration ||
                       dialogs::runWithProgress(this, tr("Briefing the crew…"),
                                                tr("There is no demonstration."), workOut))) {
        session_.restart(mode, std::move(orders));
    }
    showState();
}

void DrillWindow::showState() {
    const std::optional<Drill::Mode> mode = session_.mode();
    if (mode) {
        modes_.button(static_cast<int>(*mode))->setChecked(true);
    }
    if (mode && session_.isFinished() && debriefed_.lock() != player_.runs().recording()) {
        debriefed_ = player_.runs().recording();
        debrief_->display();
    }
    // Once it shows, it stays while the trainee looks back at what it tells of.
    const bool isOver =
        player_.runs().recording() && debriefed_.lock() == player_.runs().recording();
    debrief_->setVisible(isOver);
    gap_->setVisible(!isOver);
    briefing_->setVisible(!isOver);
    hint_->setVisible(!isOver && mode && mode != Drill::Mode::Exam);
    toolbox_->setVisible(!isOver && session_.takesOrders() && mode != Drill::Mode::Exam);
    orders_->setVisible(!isOver && session_.takesOrders());
    undo_->setEnabled(session_.canTakeBack());
}

bool DrillWindow::save(bool elsewhere) {
    const bool isToBeMarked =
        session_.mode().value_or(Drill::Mode::Demonstration) != Drill::Mode::Demonstration &&
        session_.scenario().settings.hasOrders();
    return (!isToBeMarked || hasName(*draft_)) && (elsewhere ? files_->saveAs() : files_->save());
}

bool DrillWindow::mayLeave() {
    player_.clock().pause();
    const bool may = files_->mayLeave();
    if (may) {
        autosave_.discard();
    }
    return may;
}

} // namespace muster
