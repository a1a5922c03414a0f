#include "app/training/exercise_window.h"

#include "app/workflows/dialogs.h"
#include "core/model/kinds/occupants.h"
#include "core/model/kinds/sign.h"
#include "editor/document/edits.h"
#include "editor/exercise/attempt_painter.h"
#include "editor/exercise/debrief_panel.h"
#include "editor/exercise/task_panel.h"
#include "editor/panels/undo_keys.h"
#include "editor/playback/transport_bar.h"
#include "editor/style/icons.h"
#include "editor/view3d/director.h"
#include "editor/view3d/view3d.h"

#include <QGridLayout>
#include <QMenuBar>
#include <QPushButton>
#include <QSplitter>
#include <QStatusBar>

namespace muster {
namespace {

/// An exercise as the trainer sent it gets no file, so that saving never puts attempts into that.
std::unique_ptr<Document> recordFor(const Document& source) {
    auto record = std::make_unique<Document>();
    if (source.scenario().settings.attempts.empty()) {
        record->reset(source.scenario(), false);
    } else {
        record->takeOver(source);
    }
    return record;
}

} // namespace

ExerciseWindow::ExerciseWindow(const Document& source)
    : record_(recordFor(source)), session_(*record_), checker_(session_.draft()),
      player_(session_.draft()), scene_(session_.draft(), player_, checker_),
      view_(new PlanView(scene_, session_.draft(), player_, checker_)), autosave_(*record_),
      files_(new FileWorkflow(*record_, player_, autosave_, *this)) {
    setUp(*record_, *files_, player_, *view_);
    scene_.showAllLevels(true);
    scene_.allowCoverage(false);
    view_->setOverlay([this](const Canvas& canvas, int level) {
        paintAttempt(canvas, session_, level, player_.clock().isPlaying());
    });
    connect(&session_, &AttemptSession::changed, view_->viewport(), qOverload<>(&QWidget::update));
    // A run of a plan that has since been changed would only be in a trainee's way.
    connect(&session_.draft(), &Document::changed, this, [this] { player_.runs().show(nullptr); });
    connect(&player_.runs(), &RunController::failed, view_, &PlanView::refused);

    auto* playMenu = new QMenu(tr("&Play"), this);
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(createTaskColumn(), 0, 0, 2, 1);
    auto* views = new QSplitter(Qt::Vertical);
    views->addWidget(view_);
    views->setChildrenCollapsible(false);
    grid->addWidget(views, 0, 1);
    grid->addWidget(new TransportBar(player_, *playMenu), 1, 1);
    grid->addWidget(createDebrief(), 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    setCentralWidget(grid->parentWidget());
    createMenus(playMenu);

    const auto tell = [this](const QString& text) {
        statusBar()->showMessage(
            session_.hasUnscoredWork()
                ? tr("%1. Your latest changes are not included, because they have not been scored.")
                      .arg(text)
                : text,
            12'000);
    };
    connect(files_, &FileWorkflow::notice, this, tell);
    connect(&autosave_, &Autosave::failed, this,
            [this](const QString& text) { statusBar()->showMessage(text); });

    view_->setFocus();
}

// The widgets refer to the members, so they have to go first.
ExerciseWindow::~ExerciseWindow() {
    view_->setFocus();
    delete findChild<TaskPanel*>();
    delete takeCentralWidget();
}

QWidget* ExerciseWindow::createTaskColumn() {
    auto* submit = new QPushButton(iconNamed("gold"), tr("Score It"));
    submit->setObjectName("submit");
    submit->setToolTip(tr("Run all the seeds, and keep the attempt (Ctrl+Enter)"));
    submit->setIconSize({26, 26});
    submit->setMinimumHeight(44);
    submit->setFocusPolicy(Qt::TabFocus);
    connect(submit, &QPushButton::clicked, this, &ExerciseWindow::score);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(9, 4, 9, 6);
    foot->setSpacing(6);
    foot->addWidget(createNameForm(*record_));
    foot->addWidget(submit);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addWidget(new TaskPanel(session_, scene_, *view_, player_), 1);
    column->addLayout(foot);
    column->parentWidget()->setFixedWidth(19 * fontMetrics().height());
    return column->parentWidget();
}

QWidget* ExerciseWindow::createDebrief() {
    auto* debrief = new DebriefPanel(session_);
    debrief->setFixedWidth(20 * fontMetrics().height());
    connect(debrief, &DebriefPanel::wantsRun, &player_.runs(), &RunController::runWithSeed);
    connect(debrief, &DebriefPanel::placeChosen, this,
            [this](Vec2 place, std::optional<int> level) {
                session_.draft().setLevel(level.value_or(0));
                view_->pointOut(place);
            });
    return debrief;
}

void ExerciseWindow::createMenus(QMenu* playMenu) {
    Document& draft = session_.draft();
    QAction* saving = addAction(iconNamed("save"), tr("&Save Attempts"), QKeySequence::Save, this,
                                [this] { save(false); });
    QAction* editor =
        createFileMenu({saving, addAction(tr("Save Attempts &As…"), this, [this] { save(true); })});

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    addUndoKeys(*edit, draft.undoStack());
    QAction* remove =
        edit->addAction(iconNamed("remove"), tr("&Remove"), Qt::Key_Delete, this, [this, &draft] {
            try {
                edits::removeSelection(draft);
            } catch (const InputError& error) {
                Q_EMIT view_->refused(error.message());
            }
        });
    remove->setEnabled(false);
    connect(&draft, &Document::selectionChanged, remove,
            [remove, &draft] { remove->setEnabled(!draft.selection().isEmpty()); });
    edit->addAction(iconNamed("new"), tr("Start &Over"), &session_, &AttemptSession::startOver);
    QAction* eyes = edit->addAction(iconNamed("walk"), tr("&Eye Height"), Qt::Key_F3, this,
                                    &ExerciseWindow::showEyeHeight);
    eyes->setCheckable(true);
    eyes->setToolTip(tr("See the selected sign in 3D, as someone walking towards it does (F3)"));
    createToolBar(saving, *edit, editor, *view_);
    edit->addAction(tr("&Score It"), Qt::CTRL | Qt::Key_Return, this, &ExerciseWindow::score);
    menuBar()->addMenu(playMenu);
    createLastMenus("guides/exercises.md");
}

void ExerciseWindow::showEyeHeight(bool isShown) {
    if (view3d_ == nullptr) {
        view3d_ = new View3D(session_.draft(), player_, checker_);
        auto* views = findChild<QSplitter*>();
        views->addWidget(view3d_);
        views->setSizes({height(), height()});
        connect(&session_.draft(), &Document::selectionChanged, view3d_,
                [this] { standBeforeSign(false); });
        connect(&session_.draft(), &Document::changed, view3d_, [this] { standBeforeSign(false); });
    }
    view3d_->setVisible(isShown);
    standBeforeSign(true);
}

void ExerciseWindow::standBeforeSign(bool orAny) {
    const Document& draft = session_.draft();
    const std::vector<std::uint32_t> signs = draft.census().indicesOf<Sign>();
    const auto selected = std::ranges::find_first_of(signs, draft.selectedIndices());
    if (selected != signs.end() || (orAny && !signs.empty())) {
        view3d_->director().standBefore(
            draft.scenario().elements[selected != signs.end() ? *selected : signs.back()]);
    } else if (const auto people = draft.census().indicesOf<Occupants>();
               orAny && !people.empty()) {
        const Element& first = draft.scenario().elements[people.front()];
        view3d_->director().standAt(first.bounds().centre(), first.level);
    }
}

void ExerciseWindow::score() {
    dialogs::finishTyping();
    const Attempt attempt = session_.current();
    Score result;
    if (dialogs::runWithProgress(
            this, tr("Running all the seeds…"), tr("The attempt has no score."),
            [&](const Task& task) { result = Score::of(session_.rules(), attempt, 0, task); })) {
        try {
            session_.add(attempt, result);
            session_.draft().select({});
            player_.runs().runWithSeed(result.failures > 0 ? result.worstSeed : result.typicalSeed);
            view_->setFocus();
        } catch (const InputError& error) {
            dialogs::showError(this, tr("The attempt was not kept."), error.message());
        }
    }
}

bool ExerciseWindow::save(bool elsewhere) {
    dialogs::finishTyping();
    if (session_.count() == 0) {
        dialogs::showError(this, tr("Nothing was saved yet."),
                           tr("Press Score It first. Only scored attempts are saved."));
        return false;
    }
    return hasName(*record_) && (elsewhere ? files_->saveAs() : files_->save());
}

bool ExerciseWindow::mayLeave() {
    dialogs::finishTyping();
    if (session_.hasUnscoredWork() &&
        dialogs::ask(this, tr("Your latest changes have not been scored."),
                     tr("Only scored attempts can be kept."), {tr("&Leave Anyway"), tr("Cancel")},
                     1) != 0) {
        return false;
    }
    const int answer =
        session_.count() == 0 || !record_->isModified()
            ? 1
            : dialogs::ask(this, tr("Save your attempts?"), tr("They are lost if you do not."),
                           {tr("&Save"), tr("&Discard"), tr("Cancel")});
    const bool may = answer == 1 || (answer == 0 && save(false));
    if (may) {
        autosave_.discard();
    }
    return may;
}

} // namespace muster
