#include "editor/exercise/task_panel.h"

#include "core/model/kinds/opening.h"
#include "core/sample_text.h"
#include "editor/document/edits.h"
#include "editor/panels/field_form.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"
#include "editor/text/exercise_text.h"
#include "editor/tools/draw_tool.h"
#include "editor/tools/select_tool.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QPushButton>

namespace muster {

using May = Allowance::May;

namespace {

QString selectHintFor(const Exercise& exercise) {
    const auto allows = [&exercise](May may) {
        return std::ranges::count(exercise.allowed, may, &Allowance::may) > 0;
    };
    QStringList parts{TaskPanel::tr("Click an element that you are allowed to change.")};
    if (allows(May::Add) || allows(May::Move)) {
        parts.push_back(TaskPanel::tr("Drag it to move it."));
    }
    if (allows(May::Add) || allows(May::Remove)) {
        parts.push_back(TaskPanel::tr("Press Delete to remove it."));
    }
    return parts.join(' ');
}

} // namespace

TaskPanel::TaskPanel(AttemptSession& session, const PlanScene& scene, PlanView& view,
                     Player& player)
    : session_(session), draft_(session.draft()), view_(view), snapper_(scene),
      column_(new QVBoxLayout(new QWidget)), buttons_(new QButtonGroup(this)), hint_(faintLabel()),
      refusal_(plainLabel({}, true)) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const Exercise& exercise = session.rules().exercise();
    QLabel* title = plainLabel(shownText(draft_.scenario().settings.title), true);
    QFont large = title->font();
    large.setPointSizeF(1.3 * large.pointSizeF());
    title->setFont(large);
    column_->setSpacing(8);
    for (QLabel* label :
         {title, plainLabel(shownText(exercise.briefing)), faintLabel(describeGoal(exercise)),
          plainLabel(describeMarks(exercise)
                         .replace(' ', QChar::Nbsp)
                         .replace(QStringLiteral("·") + QChar(QChar::Nbsp), "· "),
                     true)}) {
        column_->addWidget(label);
        if (label->text().isEmpty()) {
            label->hide();
        }
    }
    column_->addSpacing(4);
    column_->addWidget(plainLabel(tr("You may"), true));
    addTool(std::make_unique<SelectTool>(draft_, scene, snapper_, player), "select",
            selectHintFor(exercise));
    buttons_->button(0)->setText(tr("Select"));
    std::ranges::for_each(exercise.allowed, std::bind_front(&TaskPanel::addRule, this));
    column_->addWidget(buttons_->button(0));
    buttons_->button(0)->setVisible(tools_.size() > 1);
    const bool needsPlan = !std::ranges::all_of(exercise.allowed, [](const Allowance& rule) {
        return rule.may == May::Change && !rule.id.isEmpty();
    });
    column_->addWidget(hint_);
    hint_->setVisible(needsPlan);
    refusal_->setObjectName("refusal");
    refusal_->setStyleSheet("color: " + PlanColours::current().alarm.name());
    column_->addWidget(refusal_);
    column_->addStretch();
    setWidget(column_->parentWidget());

    connect(buttons_, &QButtonGroup::idClicked, this, &TaskPanel::chooseTool);
    connect(&view, &PlanView::refused, refusal_, &QLabel::setText);
    connect(&draft_, &Document::changed, this, &TaskPanel::refresh);
    connect(&draft_, &Document::selectionChanged, this, &TaskPanel::rebuildForm);
    connect(&draft_, &Document::selectionChanged, refusal_, &QLabel::clear);
    chooseTool(tools_.size() > 1 ? 1 : 0);
    rebuildForm();
    refresh();
}

TaskPanel::~TaskPanel() {
    view_.setTool(nullptr);
}

void TaskPanel::addTool(std::unique_ptr<Tool> tool, const QString& picture, const QString& hint) {
    auto* button = new QPushButton(iconNamed(picture), {});
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({22, 22});
    button->setMinimumHeight(34);
    buttons_->addButton(button, static_cast<int>(tools_.size()));
    tools_.push_back(std::move(tool));
    hints_ << hint;
}

void TaskPanel::addRule(const Allowance& rule) {
    if (rule.may == May::Add) {
        const Element model = rule.model();
        const Kind& kind = kindOf(model);
        const QString gesture =
            model.is<Sign>() ? tr("Drag from the sign's position in the direction of its arrow.")
            : kind.shape == muster::Shape::Point   ? tr("Click where it goes.")
            : kind.shape == muster::Shape::Polygon ? tr("Drag a rectangle.")
            : model.is<Opening>()                  ? tr("Drag along a wall.")
                                                   : tr("Drag from end to end.");
        addTool(std::make_unique<DrawTool>(
                    draft_, snapper_, model,
                    model.is<Sign>() ? Gesture::Arrow : static_cast<Gesture>(kind.shape),
                    tr("Add %1").arg(Text::tr(kind.label)), [this] { chooseTool(0); }),
                kind.key, rule.most ? describe(rule) + ". " + gesture : gesture);
    }
    rows_ << (rule.may == May::Add ? static_cast<QWidget*>(buttons_->buttons().back())
                                   : plainLabel());
    column_->addWidget(rows_.back());
}

void TaskPanel::chooseTool(int number) {
    buttons_->button(number)->setChecked(true);
    view_.setTool(tools_.at(static_cast<std::size_t>(number)).get());
    view_.setFocus();
    hint_->setText(hints_[number]);
}

void TaskPanel::refresh() {
    const std::vector<Allowance>& rules = session_.rules().exercise().allowed;
    const std::vector<int> used = session_.rules().usedBy(session_.current());
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const int left = rules[i].count - used[i];
        if (auto* button = qobject_cast<QPushButton*>(rows_[static_cast<qsizetype>(i)])) {
            button->setText(tr("Add %1 (%2 of %3 left)")
                                .arg(Text::tr(kindOf(rules[i].model()).label))
                                .arg(left)
                                .arg(rules[i].count));
            button->setEnabled(left > 0);
            if (left == 0 && button->isChecked()) {
                chooseTool(0);
            }
        } else {
            static_cast<QLabel*>(rows_[static_cast<qsizetype>(i)])
                ->setText(withUnitsHeld(rules[i].takes("count")
                                            ? tr("%1 (%2 left)").arg(describe(rules[i])).arg(left)
                                            : describe(rules[i])));
        }
    }
    refusal_->clear();
    form_->refresh();
}

void TaskPanel::addField(const Element& element, const Field<Element>& field) {
    const auto now = [this, key = element.key, blank = element] {
        const std::vector<std::uint32_t> found = draft_.census().indicesOf({key});
        return found.empty() ? blank : draft_.scenario().elements[found.front()];
    };
    form_->addField(
        field, [now, &field] { return field.get(now()); }, [] { return Unset{}; },
        [this, key = element.key, &field](const FieldValue& value) {
            edits::setField(draft_, {key}, field, value);
        });
}

/// The fields of those that a rule names, and of the one that is selected.
void TaskPanel::rebuildForm() {
    if (form_ != nullptr) {
        form_->retire();
    }
    form_ = new FieldForm({});
    form_->layout()->setContentsMargins({});
    const std::vector<Allowance>& rules = session_.rules().exercise().allowed;
    const std::vector<Element>& start = session_.rules().start().elements;
    for (const Element& element : draft_.scenario().elements) {
        const bool isSelected = draft_.selection() == Selection{element.key};
        const bool isAdded =
            !element.locked && std::ranges::count(start, element.key, &Element::key) == 0;
        std::vector<const Field<Element>*> fields;
        for (const Allowance& rule : rules) {
            const Field<Element>* field =
                isAdded || (rule.may == May::Move && session_.rules().covers(rule, element))
                    ? kindOf(element).find("heading")
                : session_.rules().covers(rule, element) ? rule.changedField()
                                                         : nullptr;
            if (field != nullptr && (isSelected || (!isAdded && !rule.id.isEmpty())) &&
                std::ranges::count(fields, field) == 0) {
                fields.push_back(field);
            }
        }
        if (!fields.empty()) {
            form_->addWidget(
                plainLabel(isAdded ? Text::tr(kindOf(element).label) : element.id, true));
        }
        for (const Field<Element>* field : fields) {
            addField(element, *field);
        }
    }
    column_->insertWidget(column_->indexOf(refusal_), form_);
    form_->refresh();
}

} // namespace muster
