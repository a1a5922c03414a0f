#include "editor/exercise/rule_list.h"

#include "core/error.h"
#include "core/model/kinds/exit.h"
#include "core/model/kinds/stop_line.h"
#include "core/model/kinds/traffic_source.h"
#include "editor/document/edits.h"
#include "editor/panels/field_form.h"
#include "editor/text/exercise_text.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace muster {
namespace {

int kindNumberOf(const Details& details) {
    return static_cast<int>(details.index());
}

const Field<Allowance>& ruleField(std::string_view key) {
    return *std::ranges::find(fieldsOf<Allowance>(), key, &FieldInfo::key);
}

/// Those that such a rule can speak of here.
std::vector<int> kindsFor(Allowance::May may, const Scenario& scenario) {
    std::vector<bool> isThere(allKinds().size());
    for (const Element& element : scenario.elements) {
        isThere[element.details.index()] = !element.isAnnotation();
    }
    std::vector<int> kinds;
    for (int kind = 0; std::cmp_less(kind, isThere.size()); ++kind) {
        const Allowance rule{may, kind};
        if (may == Allowance::May::Add
                ? rule.isOfAddableKind()
                : isThere[static_cast<std::size_t>(kind)] &&
                      (may != Allowance::May::Change || !rule.changeableFields().empty())) {
            kinds.push_back(kind);
        }
    }
    return kinds;
}

/// With none of the old limits, which were of something else.
Allowance freshRule(Allowance::May may, int kind, int count, const Scenario& scenario) {
    const std::vector<int> kinds = kindsFor(may, scenario);
    Allowance rule{may,
                   kinds.empty() || std::ranges::count(kinds, kind) > 0 ? kind : kinds.front(),
                   {},
                   count};
    if (may == Allowance::May::Change && !rule.changeableFields().empty()) {
        rule.field = rule.model().is<Vehicle>() ? "speed" : rule.changeableFields().front()->key;
    } else if (may == Allowance::May::Add && rule.model().is<Sign>()) {
        rule.like = Sign{.lit = true, .flashing = true};
    } else if (may == Allowance::May::Add && rule.model().is<Opening>()) {
        rule.most = 1.2;
    }
    return rule;
}

} // namespace

Exercise usualExerciseFor(const Scenario& scenario) {
    using enum Allowance::May;
    if (scenario.hasTraffic() && (scenario.headcount() == 0 || scenario.hasBystanders())) {
        return scenario.has<TrafficSource>()
                   ? Exercise{.goal = Objective::Danger,
                              .allowed = {freshRule(Add, kindNumberOf(StopLine{}), 1, scenario)}}
                   : Exercise{.goal = Objective::JourneyTime,
                              .runs = scenario.headcount() > 0 ? 20 : 1,
                              .allowed = {freshRule(Change, kindNumberOf(Vehicle{}), 1, scenario)}};
    }
    return {.allowed = {scenario.hasUnfamiliarOccupants()
                            ? freshRule(Add, kindNumberOf(Sign{}), 3, scenario)
                            : freshRule(Add, kindNumberOf(Exit{}), 1, scenario)}};
}

RuleList::RuleList(Document& document)
    : document_(document), list_(new QListWidget), area_(new QScrollArea),
      remove_(new QPushButton(tr("Remove Rule"))) {
    list_->setAccessibleName(tr("What the trainee may do"));
    list_->setWordWrap(true);
    list_->setFixedHeight(5 * fontMetrics().height());
    area_->setWidgetResizable(true);
    area_->setFrameShape(QFrame::NoFrame);
    area_->setFocusPolicy(Qt::NoFocus);
    auto* add = new QPushButton(tr("Add Rule"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(list_, 0, 0, 1, 2);
    grid->addWidget(add, 1, 0);
    grid->addWidget(remove_, 1, 1);
    grid->addWidget(area_, 2, 0, 1, 2);
    connect(add, &QPushButton::clicked, this, [this] {
        if (rules().size() < limits::allowances) {
            changeRules([this](std::vector<Allowance>& all) {
                all.push_back(usualExerciseFor(document_.scenario()).allowed.front());
            });
            list_->setCurrentRow(list_->count() - 1);
        }
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        changeRules(
            [this](std::vector<Allowance>& all) { all.erase(all.begin() + list_->currentRow()); });
    });
    connect(list_, &QListWidget::currentRowChanged, this, &RuleList::refreshForm);
    connect(&document, &Document::changed, this, &RuleList::refreshList);
    refreshList();
}

std::vector<Allowance> RuleList::rules() const {
    return document_.scenario().settings.exercise.value_or(Exercise{}).allowed;
}

Allowance RuleList::chosen() const {
    const auto row = static_cast<std::size_t>(list_->currentRow());
    return row < rules().size() ? rules()[row] : Allowance{};
}

void RuleList::changeRules(const std::function<void(std::vector<Allowance>&)>& change) {
    edits::changeSettings(document_, tr("Change the Rules"), [&change](Settings& settings) {
        if (settings.exercise) {
            change(settings.exercise->allowed);
        }
    });
}

void RuleList::refreshList() {
    const QSignalBlocker quiet(list_);
    const int row = list_->currentRow();
    list_->clear();
    for (const Allowance& rule : rules()) {
        list_->addItem(describe(rule));
    }
    list_->setCurrentRow(std::min(std::max(row, 0), list_->count() - 1));
    remove_->setEnabled(list_->count() > 0);
    refreshForm();
}

void RuleList::addField(const FieldInfo& field,
                        const std::function<FieldValue(const Allowance&)>& get,
                        const std::function<void(Allowance&, const FieldValue&)>& set) {
    // The caller's choices do not last.
    FieldInfo range = field;
    range.choices = {};
    form_->addField(
        field, [this, get] { return get(chosen()); }, [] { return Unset{}; },
        [this, range, set](const FieldValue& value) {
            require(range, value);
            changeRules([&](std::vector<Allowance>& all) {
                set(all.at(static_cast<std::size_t>(list_->currentRow())), value);
            });
        });
}

void RuleList::addKindField() {
    std::vector<int> kinds = kindsFor(chosen().may, document_.scenario());
    if (std::ranges::count(kinds, chosen().kind) == 0) {
        kinds.push_back(chosen().kind);
    }
    std::vector<Choice> choices(kinds.size());
    std::ranges::transform(kinds, choices.begin(),
                           [](int kind) { return kindChoices()[static_cast<std::size_t>(kind)]; });
    FieldInfo field = static_cast<const FieldInfo&>(ruleField("kind"));
    field.choices = choices;
    addField(
        field,
        [kinds](const Allowance& rule) {
            return static_cast<double>(std::ranges::find(kinds, rule.kind) - kinds.begin());
        },
        [this, kinds](Allowance& rule, const FieldValue& value) {
            const int kind = kinds.at(static_cast<std::size_t>(std::get<double>(value)));
            rule = kind == rule.kind ? rule
                                     : freshRule(rule.may, kind, rule.count, document_.scenario());
        });
}

void RuleList::addFieldsOfChange() {
    const std::vector<const Field<Element>*> all = chosen().changeableFields();
    std::vector<Choice> choices(all.size());
    std::ranges::transform(all, choices.begin(), [](const Field<Element>* each) {
        return Choice{each->key, each->label};
    });
    addField(
        {.key = "field",
         .label = ruleField("field").label,
         .type = FieldType::Choice,
         .choices = choices},
        [all](const Allowance& rule) {
            return static_cast<double>(std::ranges::find(all, rule.changedField()) - all.begin());
        },
        [all](Allowance& rule, const FieldValue& value) {
            rule = {rule.may, rule.kind, rule.id, rule.count,
                    all.at(static_cast<std::size_t>(std::get<double>(value)))->key};
        });
    const Field<Element>* target = chosen().changedField();
    for (const char* key : {"min", "max"}) {
        if (target != nullptr &&
            (target->type == FieldType::Number || target->type == FieldType::Integer)) {
            const Field<Allowance>& own = ruleField(key);
            addField({.key = key,
                      .label = own.label,
                      .type = target->type,
                      .unit = target->unit,
                      .min = target->min,
                      .max = target->max,
                      .shownInKmPerHour = target->shownInKmPerHour,
                      .optional = true},
                     own.get, own.set);
        }
    }
}

void RuleList::addFieldsOfAdd() {
    const Element model = chosen().model();
    for (const Field<Element>& field :
         std::span(kindOf(model).fields).subspan(Kind::commonFields + 1)) {
        if (field.type != FieldType::Table &&
            !QStringList{"heading", "facing", "mount", "closed"}.contains(field.key)) {
            addField(
                field, [&field](const Allowance& rule) { return field.get(rule.model()); },
                [&field](Allowance& rule, const FieldValue& value) {
                    Element like = rule.model();
                    field.set(like, value);
                    rule.like = like.details;
                });
        }
    }
}

void RuleList::refreshForm() {
    using enum Allowance::May;
    const Allowance rule = chosen();
    const decltype(builtFor_) wanted(
        {list_->currentRow(), rule.may, rule.kind, rule.id, rule.field});
    if (std::exchange(builtFor_, wanted) != wanted) {
        FieldOptions options;
        for (const Element& element : document_.scenario().elements) {
            if (std::cmp_equal(element.details.index(), rule.kind) && !element.id.isEmpty()) {
                options.ids.push_back(element.id);
            }
        }
        form_ = new FieldForm(options);
        if (list_->currentRow() >= 0) {
            addField(ruleField("may"), ruleField("may").get,
                     [this](Allowance& own, const FieldValue& value) {
                         const auto may = static_cast<Allowance::May>(std::get<double>(value));
                         own = may == own.may
                                   ? own
                                   : freshRule(may, own.kind, own.count, document_.scenario());
                     });
            addKindField();
            if (rule.takes("id")) {
                addField(ruleField("id"), ruleField("id").get,
                         [](Allowance& own, const FieldValue& value) {
                             own.id = std::get<QString>(value);
                             own.count = 1;
                         });
            }
            if (rule.takes("count")) {
                addField(ruleField("count"), ruleField("count").get, ruleField("count").set);
            }
            if (rule.may == Move ||
                (rule.may == Add && kindOf(rule.model()).shape != Shape::Point)) {
                addField({.key = "max",
                          .label = rule.may == Move ? QT_TRANSLATE_NOOP("Text", "Max. distance")
                                                    : QT_TRANSLATE_NOOP("Text", "Max. length"),
                          .unit = "m",
                          .max = limits::extent,
                          .optional = true},
                         ruleField("max").get, ruleField("max").set);
            }
            if (rule.may == Change) {
                addFieldsOfChange();
            } else if (rule.may == Add) {
                addFieldsOfAdd();
            }
        }
        form_->replaceIn(*area_);
    }
    form_->refresh();
}

} // namespace muster
