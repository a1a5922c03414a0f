#include "app/training/train_menu.h"

#include "app/dialogs.h"
#include "app/file_menu.h"
#include "app/findings_dialog.h"
#include "app/training/exercise_dialog.h"
#include "app/training/present_window.h"
#include "core/io/files.h"
#include "core/io/mark_files.h"
#include "core/io/scenario_file.h"
#include "editor/report/exercise_text.h"
#include "editor/style/icons.h"

#include "app/training/drill_window.h"
#include "app/training/exercise_window.h"
#include "app/training/procedure_dialog.h"
#include <QFileDialog>

namespace muster {

TrainMenu::TrainMenu(Document& document, Player& player, const Checker& checker,
                     FileWorkflow& files, ExportWorkflow& exports, QWidget& window)
    : QMenu(tr("&Train"), &window), document_(document), player_(player), files_(files),
      exports_(exports), window_(window) {
    addAction(iconNamed("exercise"), tr("Set Up an &Exercise…"), this, &TrainMenu::setUp);
    const QList<QAction*> needExercise{
        addAction(tr("&Try It as a Trainee"), this, &TrainMenu::showExercise),
        addAction(iconNamed("gold"), tr("&Mark a Class…"), this, &TrainMenu::markClass)};
    addSeparator();
    const QList<QAction*> needShip{
        addAction(iconNamed("ship"), tr("&Drill on This Deck"), this, &TrainMenu::showDrill),
        addAction(tr("Deck P&rocedure…"), this, [this] {
            dialogs::finishTyping();
            ProcedureDialog(document_, window_).exec();
        })};
    addSeparator();
    present_ = addAction(iconNamed("present"), tr("&Present"), Qt::Key_F11, this, [this, &checker] {
        dialogs::finishTyping();
        (new PresentWindow(document_, player_, checker, window_))->showFullScreen();
    });
    present_->setToolTip(tr("Show the plan alone, on the whole screen (F11)"));
    for (const char* folder : {":/exercises", ":/drills"}) {
        addSeparator();
        addScenarios(*this, folder, {"*"}, [&files](const QString& path) { files.open(path); });
    }

    const auto enable = [this, needExercise, needShip] {
        for (QAction* action : needShip) {
            action->setEnabled(document_.census().has<Ship>());
        }
        for (QAction* action : needExercise) {
            action->setEnabled(document_.scenario().settings.exercise.has_value());
        }
    };
    connect(&document, &Document::changed, this, enable);
    enable();
    connect(&document, &Document::replaced, this, [this] { tried_.clear(); });
    connect(&files, &FileWorkflow::wantsExercise, this, [this](bool atStart) {
        const bool isDrill = !document_.scenario().settings.exercise;
        if (isDrill) {
            showDrill();
        } else {
            showExercise();
        }
        // Recovered orders now live in that window.
        if (isDrill && trainee_ && document_.isModified() &&
            static_cast<DrillWindow&>(*trainee_).session().scenario() == document_.scenario()) {
            document_.reset(static_cast<DrillWindow&>(*trainee_).session().afresh(), false);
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
    showTraineeWindow([this] { return std::make_unique<ExerciseWindow>(document_); });
    // The attempts now live in that window. Left here too, they could be sent on with the exercise.
    if (trainee_ && !document_.scenario().settings.attempts.empty()) {
        Scenario bare = document_.scenario();
        bare.settings.attempts.clear();
        bare.settings.trainee.clear();
        document_.reset(std::move(bare), false);
    }
}

void TrainMenu::showDrill() {
    showTraineeWindow([this] { return std::make_unique<DrillWindow>(document_); });
}

void TrainMenu::showTraineeWindow(const std::function<std::unique_ptr<TraineeWindow>()>& create) {
    dialogs::finishTyping();
    player_.clock().pause();
    try {
        trainee_ = create();
    } catch (const InputError& error) {
        dialogs::showError(&window_, tr("The exercise is shown in the editor."), error.message());
        return;
    }
    connect(trainee_.get(), &TraineeWindow::wantsEditor, this, [this] { leaveTraineeWindow({}); });
    connect(trainee_.get(), &TraineeWindow::wantsFile, this, &TrainMenu::leaveTraineeWindow);
    connect(trainee_.get(), &TraineeWindow::closed, this, [this] {
        if (!endsWithTrainee_) {
            leaveTraineeWindow({});
        }
    });
    trainee_->restoreGeometry(window_.saveGeometry());
    trainee_->show();
    window_.hide();
}

void TrainMenu::leaveTraineeWindow(const QString& nextFile) {
    TraineeWindow* old = trainee_.release();
    if (auto* exercise = qobject_cast<ExerciseWindow*>(old)) {
        std::ranges::copy(exercise->session().record().scenario().settings.attempts,
                          std::back_inserter(tried_));
    }
    window_.restoreGeometry(old->saveGeometry());
    if (!nextFile.isEmpty()) {
        files_.open(nextFile);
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
    MarkSheet sheet;
    if (paths.isEmpty() ||
        !dialogs::runWithProgress(
            &window_, tr("Scoring every attempt afresh…"), tr("The class was not marked."),
            [&, scenario = document_.revision()->scenario()](const Task& task) {
                sheet = MarkSheet::of(Rules(*scenario), paths, loadScenario, 0, task);
            })) {
        return;
    }
    const FindingsText text{
        (document_.scenario().settings.title + '\n' + describeMarks(sheet.exercise)).trimmed(),
        tableOf(sheet),
        QStringList{
            (QStringList{tr("Every score was worked out afresh, by your copy of the exercise.")} +
             remarksOn(sheet).mid(0, 12))
                .join('\n')}};
    if (dialogs::showFindings(&window_, tr("Class", "of trainees"), text, tr("&Save as CSV…"),
                              nullptr, [](int /*row*/) { return true; })) {
        exports_.save(&window_, tr("Save the Table"), {tr("Tables (*.csv)")},
                      [&sheet](const QString& path, const Task& /*task*/) {
                          writeWholeFile(path, formatCsv(sheet));
                      });
    }
}

} // namespace muster
