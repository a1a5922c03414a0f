#include "editor/study/study_form.h"

#include "core/error.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/smoke.h"
#include "core/model/kinds/stop_line.h"
#include "core/model/kinds/zebra.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "editor/document/edits.h"
#include "editor/panels/field_form.h"
#include "editor/panels/search_box.h"
#include "editor/panels/steady_combo_box.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"
#include "editor/style/units.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace muster {

namespace {

/// What is most often varied comes first.
int rankOf(const Kind& kind) {
    return kind.blank.is<Exit>()      ? 0
           : kind.blank.is<Opening>() ? 1
           : kind.blank.is<Flight>()  ? 2
                                      : 3;
}

} // namespace

StudyForm::StudyForm(Document& document)
    : document_(document), runs_(new QSpinBox), owner_(new SearchBox(tr("Type a name or a level"))),
      parameter_(new SteadyComboBox), values_(new QLineEdit),
      valuesLabel_(new QLabel(tr("Values"))), rivalButton_(new QPushButton) {
    auto* fields = new FieldForm({});
    form_ = static_cast<QFormLayout*>(fields->layout());
    form_->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(fields);
    const Field<Settings>& available = *std::ranges::find(
        fieldsOf<Settings>(), std::string_view("available_time"), &FieldInfo::key);
    fields->addField(
        available, [this, &available] { return available.get(document_.scenario().settings); },
        [] { return Unset{}; },
        [this, &available](const FieldValue& value) {
            edits::setSetting(document_, available, value);
        });
    runs_->setRange(1, limits::runs);
    runs_->setAlignment(Qt::AlignRight);
    runs_->setToolTip(tr("How many seeds to run for each variant"));
    values_->setToolTip(tr("A list such as 0.8; 1; 1.2, or from:to:step such as 1:2:0.25"));
    parameter_->setMaxVisibleItems(24);
    rivalButton_->setAutoDefault(false);
    rivalButton_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const std::array<std::tuple<QLabel*, QWidget*, const char*>, 5> rows{
        {{new QLabel(tr("Runs")), runs_, "runs"},
         {new QLabel(tr("Vary")), owner_, "owner"},
         {new QLabel(tr("Field")), parameter_, "knob"},
         {valuesLabel_, values_, "values"},
         {new QLabel(tr("Compare with")), rivalButton_, "rival"}}};
    for (const auto& [label, widget, name] : rows) {
        widget->setObjectName(name);
        widget->setAccessibleName(label->text());
        form_->addRow(label, widget);
    }
    connect(owner_, &QComboBox::activated, this, &StudyForm::listParameters);
    connect(parameter_, &QComboBox::activated, this, &StudyForm::suggestValues);
    connect(rivalButton_, &QPushButton::clicked, this, [this] {
        if (rival_) {
            setRival(std::nullopt);
        } else {
            Q_EMIT wantsRival();
        }
    });
    const auto follow = [this, fields] {
        fields->refresh();
        if (isVisible()) {
            listOwners();
        }
    };
    const auto startAfresh = [this] {
        runs_->setValue(static_cast<int>(StudyPlan::usualRunsFor(document_.scenario())));
        owner_->setCurrentIndex(0);
        setRival(std::nullopt);
        listParameters();
    };
    connect(&document, &Document::changed, this, follow);
    connect(&document, &Document::selectionChanged, this, follow);
    connect(&document, &Document::replaced, this, startAfresh);
    fields->refresh();
    startAfresh();
}

void StudyForm::showEvent(QShowEvent* event) {
    listOwners();
    QWidget::showEvent(event);
}

/// Each entry holds the names of its owners. What was chosen stays so, if it is still there.
void StudyForm::listOwners() {
    form_->setRowVisible(0, document_.scenario().has<Exit>() || !document_.scenario().hasTraffic());
    constexpr int mostListed = 500;
    const QVariant chosen = owner_->currentData();
    const Scenario& scenario = document_.scenario();
    const QStringList names = elementNames(scenario);
    owner_->clear();
    owner_->addItem(tr("Only the seed"));
    QStringList selected;
    for (const std::uint32_t index : document_.selectedIndices()) {
        selected << names[index];
    }
    if (!selected.isEmpty() && selected.size() <= mostListed) {
        owner_->addItem(iconNamed("select"),
                        selected.size() == 1
                            ? tr("Selected: %1").arg(selected.front())
                            : tr("The %n selected", nullptr, static_cast<int>(selected.size())),
                        selected);
    }
    QHash<QString, QString> places;
    std::map<std::pair<int, const Kind*>, QStringList> byKind;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Element& element = scenario.elements[static_cast<std::size_t>(index)];
        if (!element.isAnnotation() &&
            (!element.id.isEmpty() || element.has(Trait::CountsPeople) || element.headcount() > 0 ||
             (element.has(Trait::OfStreet) && !element.is<StopLine>() && !element.is<Zebra>()) ||
             element.is<Smoke>())) {
            if (document_.levels().size() > 1) {
                places[names[index]] = " · " + levelName(element.level, scenario.settings);
            }
            byKind[{rankOf(kindOf(element)), &kindOf(element)}] << names[index];
        }
    }
    for (const auto& [ranked, owners] : byKind) {
        const Kind* kind = ranked.second;
        const QIcon icon = iconNamed(kind->blank.is<Vehicle>() ? "car" : kind->key);
        if (owners.size() > 1) {
            owner_->addItem(icon, tr("%1: all").arg(Text::tr(kind->label)),
                            QStringList{ParameterName::allOf(kind->key)});
        }
        for (const QString& name : owners.mid(0, 10 * static_cast<qsizetype>(mostListed))) {
            owner_->addItem(icon, name + places.value(name), QStringList{name});
        }
    }
    owner_->addItem(tr("The scenario's settings"), QStringList{QString("")});
    for (const PersonType& type : scenario.settings.types) {
        owner_->addItem(iconNamed("person"), tr("Type: %1").arg(type.id), QStringList{type.id});
    }
    owner_->setCurrentIndex(chosen.isValid() ? std::max(0, owner_->findData(chosen)) : 0);
    if (owner_->currentData() != chosen) {
        listParameters();
    }
}

void StudyForm::listParameters() {
    const QStringList owners = owner_->currentData().toStringList();
    parameters_ = owners.isEmpty() ? std::vector<Parameter>{}
                                   : parametersOf(document_.scenario(), owners.front());
    parameter_->clear();
    for (const Parameter& parameter : parameters_) {
        parameter_->addItem(parameter.label, parameter.key);
    }
    parameter_->setCurrentIndex(std::max(
        0, parameter_->findData(document_.scenario().hasTraffic() ? "weather" : "crowd_profile")));
    form_->setRowVisible(parameter_, !owners.isEmpty());
    form_->setRowVisible(values_, !parameters_.empty());
    suggestValues();
}

void StudyForm::suggestValues() {
    if (parameters_.empty()) {
        return;
    }
    const Parameter& parameter = parameters_[static_cast<std::size_t>(parameter_->currentIndex())];
    const double factor = ShownUnit::of(parameter.range).factor;
    std::vector<double> values;
    values.reserve(parameter.range.choices.size());
    for (std::size_t choice = 0; choice < parameter.range.choices.size(); ++choice) {
        values.push_back(static_cast<double>(choice));
    }
    for (const double share : parameter.range.choices.empty() && parameter.value > 0
                                  ? std::vector{0.8, 1.0, 1.2}
                                  : std::vector<double>{}) {
        values.push_back(std::clamp(rounded(*parameter.value * share * factor,
                                            parameter.range.type == FieldType::Integer ? 0 : 2) /
                                        factor,
                                    parameter.range.min, parameter.range.max));
    }
    values.erase(std::ranges::unique(values).begin(), values.end());
    showValues(values);
}

void StudyForm::showValues(const std::vector<double>& values) {
    const FieldInfo& range =
        parameters_[static_cast<std::size_t>(parameter_->currentIndex())].range;
    const ShownUnit unit = ShownUnit::of(range);
    QStringList words;
    for (const double value : values) {
        words << (range.choices.empty() ? unit.figure(value)
                                        : range.choices[static_cast<std::size_t>(value)].key);
    }
    values_->setText(words.join("; "));
    values_->setPlaceholderText(tr("such as 1; 2; 3"));
    valuesLabel_->setText(unit.label.isEmpty() ? tr("Values") : tr("Values, %1").arg(unit.label));
}

void StudyForm::setRival(std::optional<Design> design) {
    rival_ = std::move(design);
    rivalButton_->setText(rival_ ? tr("✕  %1").arg(QString(rival_->name).replace('&', "&&"))
                                 : tr("Another design…"));
    rivalButton_->setToolTip(rival_ ? tr("Click to remove this design from the comparison")
                                    : tr("Choose a second scenario, to be run on the same seeds"));
}

StudyPlan StudyForm::plan(const Design& design) const {
    StudyPlan plan{{design}, static_cast<std::uint32_t>(runs_->value())};
    if (rival_) {
        plan.addDesign(rival_->name, *rival_->scenario);
    }
    if (const QStringList owners = owner_->currentData().toStringList(); !owners.isEmpty()) {
        const FieldInfo range =
            plan.parameter.emplace(ParameterName{owners, parameter_->currentData().toString()})
                .foundIn(plan.base())
                .range;
        plan.values = parseValues(
            values_->text(), range, QLocale().decimalPoint() != ",",
            [unit = ShownUnit::of(range)](const QString& word) { return unit.parse(word); });
    }
    return plan;
}

void StudyForm::display(const StudyPlan& plan) {
    runs_->setValue(static_cast<int>(plan.runs));
    setRival(plan.designs.size() > 1 ? std::optional(plan.designs.back()) : std::nullopt);
    listOwners();
    owner_->setCurrentIndex(plan.parameter ? std::max(0, owner_->findData(plan.parameter->owners))
                                           : 0);
    listParameters();
    if (const int parameter = plan.parameter ? parameter_->findData(plan.parameter->key) : -1;
        parameter >= 0) {
        parameter_->setCurrentIndex(parameter);
        showValues(plan.values);
    }
}

} // namespace muster
