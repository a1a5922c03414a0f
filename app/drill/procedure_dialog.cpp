#include "app/drill/procedure_dialog.h"

#include "app/workflows/dialogs.h"
#include "core/model/deck/checks/drill_checks.h"
#include "core/systems/deck/demonstration.h"
#include "core/systems/deck/drill_orders.h"
#include "editor/document/edits.h"
#include "editor/drill/drill_session.h"
#include "editor/drill/drill_text.h"
#include "editor/panels/field_form.h"
#include "editor/style/labels.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace muster {

ProcedureDialog::ProcedureDialog(Document& document, QWidget& parent)
    : EditingDialog(document, parent), document_(document), form_(new FieldForm({})),
      steps_(new QListWidget), area_(new QScrollArea), status_(plainLabel({}, true)) {
    setWindowTitle(tr("Procedure"));
    form_->layout()->setContentsMargins({});
    for (const Field<Drill>& field : std::span(fieldsOf<Drill>()).first(2)) {
        form_->addField(
            field, [this, &field] { return field.get(drill()); }, [] { return Unset{}; },
            [this, &field](const FieldValue& value) {
                require(field, value);
                change(edits::changeOf(field), [&](Drill& own) { field.set(own, value); });
            });
    }
    steps_->setObjectName("steps");
    steps_->setWordWrap(true);
    steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    steps_->setAccessibleName(tr("Steps"));
    area_->setWidgetResizable(true);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setFocusPolicy(Qt::NoFocus);
    status_->setObjectName("status");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("&Time a Demonstration"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, &ProcedureDialog::tryIt);
    connect(buttons->addButton(tr("Remove the Procedure"), QDialogButtonBox::ResetRole),
            &QPushButton::clicked, this, [this] {
                edits::changeSettings(document_, tr("Remove the Procedure"),
                                      [](Settings& settings) { settings.drill.reset(); });
            });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(steps_, 0, 0, 3, 1);
    grid->addLayout(createStepButtons(), 3, 0);
    grid->addWidget(form_, 0, 1);
    grid->addWidget(plainLabel(tr("The chosen step"), true), 1, 1);
    grid->addWidget(area_, 2, 1, 2, 1);
    grid->addWidget(status_, 4, 0, 1, 2);
    grid->addWidget(buttons, 5, 0, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(&document, &Document::changed, this, &ProcedureDialog::refresh);
    connect(steps_, &QListWidget::currentRowChanged, this, &ProcedureDialog::showStep);
    refresh();
    resize(58 * fontMetrics().height(), 36 * fontMetrics().height());
}

QLayout* ProcedureDialog::createStepButtons() {
    auto* row = new QHBoxLayout;
    // An edit is given the steps and the chosen one's index, and returns the index to choose.
    const auto add = [&](const QString& label,
                         const std::function<int(std::vector<DrillStep>&, int)>& edit) {
        auto* button = new QPushButton(label);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, edit, description = QString(label).remove('&')] {
                    int chosen = steps_->currentRow();
                    change(description, [&](Drill& own) { chosen = edit(own.steps, chosen); });
                    steps_->setCurrentRow(std::min(chosen, steps_->count() - 1));
                });
    };
    add(tr("&Add Step"), [this](std::vector<DrillStep>& steps, int chosen) {
        const std::vector<std::uint32_t> machines = document_.census().indicesOf<DeckMachine>();
        const QString target = chosen >= 0 ? steps[chosen].target
                               : machines.empty()
                                   ? QString()
                                   : document_.scenario().elements[machines.front()].id;
        if (steps.size() < limits::drillSteps) {
            steps.insert(steps.begin() + ++chosen, {.target = target});
        }
        return chosen;
    });
    add(tr("&Remove"), [](std::vector<DrillStep>& steps, int chosen) {
        if (chosen >= 0) {
            steps.erase(steps.begin() + chosen);
        }
        return chosen;
    });
    for (const int way : {-1, 1}) {
        add(way < 0 ? tr("Move &Up") : tr("Move &Down"), [way](std::vector<DrillStep>& steps,
                                                               int chosen) {
            const bool can = chosen >= 0 && chosen + way >= 0 && chosen + way < std::ssize(steps);
            if (can) {
                std::swap(steps[chosen], steps[chosen + way]);
            }
            return can ? chosen + way : chosen;
        });
    }
    return row;
}

void ProcedureDialog::change(const QString& description, const std::function<void(Drill&)>& edit) {
    edits::changeSettings(document_, description, [&](Settings& settings) {
        Drill edited = drill();
        edit(edited);
        settings.drill = std::move(edited);
    });
}

void ProcedureDialog::refresh() {
    const int chosen = steps_->currentRow();
    {
        const QSignalBlocker quiet(steps_);
        steps_->clear();
        for (const DrillStep& step : drill().steps) {
            const QString awaited = awaitedBy(step);
            steps_->addItem(
                (awaited.isEmpty()
                     ? tr("%1. %2").arg(QString::number(steps_->count() + 1), describe(step))
                     : tr("%1. %2 (%3)")
                           .arg(QString::number(steps_->count() + 1), describe(step), awaited)));
        }
        steps_->setCurrentRow(std::min(std::max(chosen, 0), steps_->count() - 1));
    }
    form_->refresh();
    showStep();
    status_->setText(objectionToDrill(document_.scenario())
                         .value_or(steps_->count() == 0
                                       ? tr("With no steps, the deck is for free practice.")
                                       : tr("Save the scenario, and send that one file. It opens "
                                            "in the trainee's view.")));
}

void ProcedureDialog::showStep() {
    const int row = steps_->currentRow();
    const auto step = [this, row] {
        const Drill now = drill();
        return row >= 0 && row < std::ssize(now.steps) ? now.steps[row] : DrillStep{};
    };
    if (const std::pair wanted(row, step().takes("amount"));
        std::exchange(shown_, wanted) != wanted) {
        FieldOptions options;
        for (const std::uint32_t index : document_.census().indicesOf<DeckMachine>()) {
            const QString& id = document_.scenario().elements[index].id;
            if (!id.isEmpty()) {
                options.ids.push_back(id);
            }
        }
        stepForm_ = new FieldForm(options);
        stepForm_->layout()->setContentsMargins({});
        for (const Field<DrillStep>& field : fieldsOf<DrillStep>()) {
            if (row >= 0 && step().takes(field.key)) {
                stepForm_->addField(
                    field, [step, &field] { return field.get(step()); }, [] { return Unset{}; },
                    [this, row, &field](const FieldValue& value) {
                        require(field, value);
                        change(edits::changeOf(field), [&](Drill& own) {
                            field.set(own.steps.at(row), value);
                            own.steps[row].amount *= own.steps[row].takes("amount") ? 1 : 0;
                        });
                    });
            }
        }
        stepForm_->replaceIn(*area_);
    }
    stepForm_->refresh();
}

void ProcedureDialog::tryIt() {
    dialogs::finishTyping();
    std::vector<Intervention> orders;
    if (dialogs::runWithProgress(this, tr("Briefing the crew…"), tr("There is no demonstration."),
                                 [&, scenario = document_.scenario()](const Task& task) {
                                     orders = demonstrationOf(preparedForDrill(scenario), task);
                                 })) {
        status_->setText(tr("The crew complete the procedure, and start the last step at %1.")
                             .arg(inSeconds(orders.empty() ? 0 : orders.back().time, 0)));
    }
}

} // namespace muster
