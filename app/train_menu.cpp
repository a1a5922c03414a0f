#include "app/train_menu.h"

#include "app/drill/drill_window.h"
#include "app/drill/procedure_dialog.h"
#include "app/training/exercise_dialog.h"
#include "app/training/exercise_window.h"
#include "app/training/present_window.h"
#include "app/workflows/dialogs.h"
#include "app/workflows/file_menu.h"
#include "app/workflows/findings_dialog.h"
#include "core/io/files.h"
#include "core/sample_text.h"
#include "core/systems/deck/drill_orders.h"
#include "editor/style/icons.h"
#include "editor/text/class_marks.h"

#include <QFileDialog>

namespace muster {

template <class Window>
Window* TrainMenu::showTraineeWindow() {
    dialogs::finishTyping();
    player_.clock().pause();
    try {
        trainee_ = std::make_unique<Window>(document_);
    } catch (const InputError& error) {
        dialogs::showError(&window_,
                           tr("The exercise could not be started, so it is shown in the editor."),
                           error.message());
        return nullptr;
    }
    connect(trainee_.get(), &TraineeWindow::wantsEditor, this, [this] { leaveTraineeWindow({}); });
    connect(trainee_.get(), &TraineeWindow::wantsFile, this,
            [this](const QString& path) { leaveTraineeWindow([&] { files_.open(path); }); });
    connect(trainee_.get(), &TraineeWindow::wantsNextTrainee, this, &TrainMenu::takeNextTrainee);
    connect(trainee_.get(), &TraineeWindow::wantsToQuit, this, [this] {
        leaveTraineeWindow({});
        window_.close();
    });
    connect(trainee_.get(), &TraineeWindow::closed, this, [this] {
        if (!endsWithTrainee_) {
            leaveTraineeWindow({});
        }
    });
    trainee_->restoreGeometry(window_.saveGeometry());
    trainee_->show();
    window_.hide();
    return static_cast<Window*>(trainee_.get());
}

TrainMenu::TrainMenu(Document& document, Player& player, const Checker& checker,
                     FileWorkflow& files, ExportWorkflow& exports, QWidget& window)
    : QMenu(tr("&Train"), &window), document_(document), player_(player), files_(files),
      exports_(exports), window_(window) {
    addAction(iconNamed("exercise"), tr("Set Up an &Exercise…"), this, &TrainMenu::setUp);
    QAction* tryIt = addAction(tr("&Try It as a Trainee"), this, &TrainMenu::showExercise);
    addSeparator();
    const QList<QAction*> needShip{addAction(iconNamed("ship"), tr("&Drill on This Deck"), this,
                                             [this] { showTraineeWindow<DrillWindow>(); }),
                                   addAction(tr("Deck P&rocedure…"), this, [this] {
                                       dialogs::finishTyping();
                                       ProcedureDialog(document_, window_).exec();
                                   })};
    addSeparator();
    QAction* mark = addAction(iconNamed("gold"), tr("&Mark a Class…"), this, &TrainMenu::markClass);
    present_ = addAction(iconNamed("present"), tr("&Present"), Qt::Key_F11, this, [this, &checker] {
        dialogs::finishTyping();
        (new PresentWindow(document_, player_, checker, window_))->showFullScreen();
    });
    present_->setToolTip(tr("Show the plan alone, on the whole screen (F11)"));
    const auto addSamples = [this, &files] {
        for (const char* folder : {":/exercises", ":/drills"}) {
            addSeparator();
            addScenarios(*this, folder, {"*"}, [&files](const QString& path) { files.open(path); });
        }
    };
    connect(this, &QMenu::aboutToShow, this, addSamples, Qt::SingleShotConnection);

    const auto enable = [this, tryIt, mark, needShip] {
        for (QAction* action : needShip) {
            action->setVisible(document_.census().has<Ship>());
        }
        const Settings& settings = document_.scenario().settings;
        tryIt->setEnabled(settings.exercise.has_value());
        mark->setEnabled(settings.exercise || settings.drill);
    };
    connect(&document, &Document::changed, this, enable);
    enable();
    connect(&document, &Document::replaced, this, [this] { tried_.clear(); });
    connect(&files, &FileWorkflow::wantsExercise, this, [this](bool atStart) {
        if (document_.scenario().settings.exercise) {
            showExercise();
        } else if (DrillWindow* drill = showTraineeWindow<DrillWindow>();
                   drill != nullptr && document_.isModified() &&
                   drill->session().scenario() == document_.scenario()) {
            // Recovered orders now live in that window.
            document_.reset(withoutOrders(document_.scenario()), false);
        }
        endsWithTrainee_ = trainee_ && (endsWithTrainee_ || atStart);
    });
}

void TrainMenu::setUp() {
    dialogs::finishTyping();
    if (ExerciseDialog(document_, tried_, window_).exec() == QDialog::Accepted) {
        showExercise();
    }
}

void TrainMenu::showExercise() {
    showTraineeWindow<ExerciseWindow>();
    // The attempts now live in that window. Left here too, they could be sent on with the exercise.
    if (trainee_ && !document_.scenario().settings.attempts.empty()) {
        forgetTrainee();
    }
}

void TrainMenu::forgetTrainee() {
    const Settings& now = document_.scenario().settings;
    const bool isSigned = !now.trainee.isEmpty() || (now.drill && now.hasOrders());
    if (!now.attempts.empty() || (isSigned && !document_.isModified())) {
        Scenario bare = now.exercise ? document_.scenario() : withoutOrders(document_.scenario());
        bare.settings.attempts.clear();
        bare.settings.trainee.clear();
        document_.reset(std::move(bare), false);
    }
}

void TrainMenu::takeNextTrainee() {
    auto* drill = qobject_cast<DrillWindow*>(trainee_.get());
    leaveTraineeWindow([this, drill] {
        forgetTrainee();
        if (drill == nullptr) {
            showTraineeWindow<ExerciseWindow>();
        } else if (DrillWindow* next = showTraineeWindow<DrillWindow>();
                   next != nullptr && drill->session().mode() == Drill::Mode::Exam) {
            next->session().restart(Drill::Mode::Exam);
        }
    });
}

void TrainMenu::leaveTraineeWindow(const std::function<void()>& next) {
    TraineeWindow* old = trainee_.release();
    if (auto* exercise = qobject_cast<ExerciseWindow*>(old)) {
        std::ranges::copy(exercise->session().record().scenario().settings.attempts,
                          std::back_inserter(tried_));
    }
    window_.restoreGeometry(old->saveGeometry());
    if (next) {
        next();
    }
    if (!trainee_) {
        endsWithTrainee_ = false;
        window_.show();
    }
    old->hide();
    old->deleteLater();
}

void TrainMenu::markClass() {
    dialogs::finishTyping();
    const QStringList paths =
        QFileDialog::getOpenFileNames(&window_, tr("Choose the Trainees' Files"),
                                      dialogs::lastFolder(), tr("Muster scenarios (*.muster)"));
    ClassMarks marks;
    if (paths.isEmpty() ||
        !dialogs::runWithProgress(
            &window_, tr("Rescoring every attempt…"), tr("The class was not marked."),
            [&, scenario = document_.revision()->scenario()](const Task& task) {
                marks = ClassMarks::of(*scenario, paths, 0, task);
            })) {
        return;
    }
    const FindingsText text{
        (shownText(document_.scenario().settings.title) + '\n' + marks.standard).trimmed(),
        marks.table,
        QStringList{
            (QStringList{tr("Every score was recalculated with your copy of the exercise.")} +
             marks.remarks.mid(0, 12))
                .join('\n')}};
    if (dialogs::showFindings(&window_, tr("Class", "of trainees"), text, tr("&Save as CSV…"),
                              nullptr, [](int /*row*/) { return true; })) {
        exports_.save(&window_, tr("Save the Table"), "marks", {tr("CSV tables (*.csv)")},
                      [&marks](const QString& path, const Task& /*task*/) {
                          writeWholeFile(path, marks.csv);
                      });
    }
}

} // namespace muster
