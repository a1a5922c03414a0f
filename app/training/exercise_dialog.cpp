#include "app/training/exercise_dialog.h"

#include "app/workflows/dialogs.h"
#include "core/model/training_checks.h"
#include "core/training/marks.h"
#include "editor/document/edits.h"
#include "editor/exercise/rule_list.h"
#include "editor/panels/field_form.h"
#include "editor/style/labels.h"
#include "editor/text/exercise_text.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace muster {

ExerciseDialog::ExerciseDialog(Document& document, std::vector<Attempt> tried, QWidget& parent)
    : EditingDialog(document, parent), document_(document), tried_(std::move(tried)),
      form_(new FieldForm({})), goal_(faintLabel()), status_(plainLabel({}, true)) {
    setWindowTitle(tr("Exercise"));
    if (!document.scenario().settings.exercise) {
        document.beginTentativeEdits();
        edits::changeSettings(document, tr("Make an Exercise"), [&document](Settings& settings) {
            settings.exercise = usualExerciseFor(document.scenario());
        });
        // Until it is kept there is nothing of it to undo, and the keys would undo something else.
        const QList<QAction*> undoKeys = actions();
        std::ranges::for_each(undoKeys, std::bind_front(&QWidget::removeAction, this));
        const auto keep = [this, undoKeys] {
            document_.endTentativeEdits(true);
            addActions(undoKeys);
        };
        connect(&document, &Document::changed, this, keep, Qt::SingleShotConnection);
        connect(this, &QDialog::finished, this, keep);
    }
    const auto noUsual = [] { return Unset{}; };
    form_->layout()->setContentsMargins({});
    form_->addField(
        titleField(), [this] { return document_.scenario().settings.title; }, noUsual,
        [this](const FieldValue& value) { edits::setSetting(document_, titleField(), value); });
    for (const Field<Exercise>& field : fieldsOf<Exercise>()) {
        form_->addField(
            field, [this, &field] { return field.get(exercise()); }, noUsual,
            [this, &field](const FieldValue& value) {
                require(field, value);
                edits::changeSettings(document_, edits::changeOf(field), [&](Settings& settings) {
                    if (settings.exercise) {
                        field.set(*settings.exercise, value);
                    }
                });
            });
    }
    auto* suggest = new QPushButton(tr("&Suggest Marks"));
    suggest->setToolTip(tr("Set the medal thresholds from the unchanged plan's score and that of "
                           "the optimiser's signs or your own best attempt"));
    connect(suggest, &QPushButton::clicked, this, &ExerciseDialog::suggestMarks);
    needSoundRules_ << suggest;
    form_->addWidget(goal_);
    form_->addWidget(suggest);
    status_->setObjectName("status");
    status_->setMinimumHeight(2 * fontMetrics().height());

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(20);
    grid->addWidget(form_, 0, 0, 2, 1);
    grid->addWidget(plainLabel(tr("What the trainee may do"), true), 0, 1);
    grid->addWidget(new RuleList(document), 1, 1);
    grid->addWidget(status_, 2, 0, 1, 2);
    grid->addWidget(createButtons(), 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);

    connect(&document, &Document::changed, this, &ExerciseDialog::refresh);
    refresh();
    resize(54 * fontMetrics().height(), 34 * fontMetrics().height());
}

QWidget* ExerciseDialog::createButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    needSoundRules_ << buttons->addButton(tr("&Try It as a Trainee"), QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(tr("Remove the Exercise"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] {
                edits::changeSettings(document_, tr("Remove the Exercise"),
                                      [](Settings& settings) { settings.exercise.reset(); });
            });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

// Someone who only had a look leaves no exercise behind.
void ExerciseDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dialogs::finishTyping();
        document_.endTentativeEdits(false);
    }
    EditingDialog::keyPressEvent(event);
}

void ExerciseDialog::refresh() {
    if (!document_.scenario().settings.exercise) {
        reject();
        return;
    }
    form_->refresh();
    const std::optional<QString> objection = objectionToExercise(document_.scenario());
    for (QWidget* button : std::as_const(needSoundRules_)) {
        button->setEnabled(!objection);
    }
    goal_->setText(describeGoal(exercise()));
    status_->setText(objection.value_or(
        describeMarks(exercise()).isEmpty()
            ? tr("No medal thresholds are set yet, so no medal can be won.")
            : tr("Save the scenario, and send that one file. It opens in the trainee's view.")));
}

void ExerciseDialog::suggestMarks() {
    dialogs::finishTyping();
    Marks marks;
    if (!dialogs::runWithProgress(
            this, tr("Looking for a good solution…"), tr("No medal thresholds could be suggested."),
            [&, scenario = document_.revision()->scenario()](const Task& task) {
                marks = Marks::suggestedFor(Rules(*scenario), tried_, 0, task);
            })) {
        return;
    }
    if (marks.gold) {
        edits::changeSettings(document_, tr("Suggest Marks"), [&](Settings& settings) {
            Exercise marked = exercise();
            std::tie(marked.gold, marked.silver, marked.bronze) =
                std::tie(marks.gold, marks.silver, marks.bronze);
            settings.exercise = std::move(marked);
        });
    }
    const auto textOf = [this](const Score& score) {
        return score.failures > 0 ? tr("no medal, because some runs fail")
                                  : scoreText(score.mean, exercise().goal);
    };
    status_->setText(
        tr("Doing nothing scores %1.").arg(textOf(marks.idle)) + ' ' +
        (!marks.solution
             ? tr("Try the exercise as a trainee, then press Suggest Marks again: your best "
                  "attempt will set the medal thresholds.")
             : (marks.isByOptimiser ? tr("The optimiser's signs score %1.")
                                    : tr("Your best attempt scores %1."))
                       .arg(textOf(marks.best)) +
                   ' ' +
                   (marks.gold
                        ? tr("The medal thresholds lie between these two scores.")
                        : tr("The improvement is too small to set medal thresholds from."))));
}

} // namespace muster
