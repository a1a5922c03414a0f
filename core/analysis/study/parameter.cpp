#include "core/analysis/study/parameter.h"

#include "core/error.h"
#include "core/model/derived_fields.h"
#include "core/model/names.h"
#include "core/model/schema.h"

#include <QRegularExpression>

namespace muster {
namespace {

using enum Distribution::Form;

double middleOf(const Distribution& spread) {
    return spread.form == Uniform     ? (spread.first + spread.second) / 2
           : spread.form == Lognormal ? std::exp(spread.first)
                                      : spread.first;
}

Distribution movedTo(const Distribution& spread, double middle) {
    if (middleOf(spread) <= 0 || middle <= 0) {
        return {Constant, middle};
    }
    const double factor = middle / middleOf(spread);
    return spread.form == Lognormal ? Distribution{Lognormal, std::log(middle), spread.second}
                                    : Distribution{spread.form, rounded(spread.first * factor, 6),
                                                   rounded(spread.second * factor, 6)};
}

/// What holds where an element leaves a distribution unset.
FieldValue usualSpread(const Element& element, std::string_view key, const Scenario& scenario) {
    if (element.is<TrafficSource>()) {
        return Distribution{Normal, Road{}.speedLimit, Road{}.speedLimit / 10};
    }
    const PersonType* type = element.is<Occupants>()
                                 ? typeNamed(element.as<Occupants>()->type, scenario.settings.types)
                                 : nullptr;
    const auto field = std::ranges::find(fieldsOf<PersonType>(), key, &FieldInfo::key);
    return type != nullptr && field != fieldsOf<PersonType>().end() ? field->get(*type) : Unset{};
}

void require(const FieldInfo& field, const FieldValue& value) {
    if (const std::optional<QString> objection = objectionTo(field, value)) {
        throw InputError(*objection);
    }
}

/// `find` gives the owner in any copy of the scenario.
template <class Owner, class Find>
void addKnobs(std::vector<Knob>& knobs, const Field<Owner>& field, const FieldValue& now,
              Find find) {
    const auto put = [&field, find](Scenario& scenario, const FieldValue& value) {
        require(field, value);
        field.set(find(scenario), value);
    };
    if (field.type == FieldType::Number || field.type == FieldType::Integer ||
        field.type == FieldType::Choice) {
        const auto* number = std::get_if<double>(&now);
        knobs.push_back({field.key, Text::tr(field.label), field,
                         number != nullptr ? std::optional(*number) : std::nullopt, put});
    } else if (field.type == FieldType::Spread) {
        const Distribution spread = std::holds_alternative<Distribution>(now)
                                        ? std::get<Distribution>(now)
                                        : Distribution{};
        knobs.push_back({field.key, Text::tr(field.label), field, rounded(middleOf(spread), 6),
                         [put, spread](Scenario& scenario, double value) {
                             put(scenario, movedTo(spread, value));
                         }});
        knobs.back().range.type = FieldType::Number;
    }
    constexpr std::size_t mostRows = 16;
    const auto* rows = std::get_if<Rows>(&now);
    for (std::size_t row = 0; rows != nullptr && row < std::min(rows->size(), mostRows); ++row) {
        for (std::size_t cell = 0; cell < (*rows)[row].size(); ++cell) {
            if (const TableColumn& column = field.columns[cell]; !column.isFlag) {
                knobs.push_back({QStringLiteral("%1_%2").arg(column.key).arg(row + 1).toLower(),
                                 Text::tr("%1, row %2: %3")
                                     .arg(Text::tr(field.label), QString::number(row + 1),
                                          Text::tr(column.label)),
                                 {.unit = column.unit, .min = column.min, .max = column.max},
                                 (*rows)[row][cell],
                                 [put, &field, find, row, cell](Scenario& scenario, double value) {
                                     Rows changed = std::get<Rows>(field.get(find(scenario)));
                                     changed[row][cell] = value;
                                     put(scenario, changed);
                                 }});
            }
        }
    }
}

std::vector<Knob> knobsOfSettings(const Settings& settings) {
    std::vector<Knob> knobs;
    for (const Field<Settings>& field : fieldsOf<Settings>()) {
        if (const std::string_view key = field.key;
            key != "seed" && key != "available_time" && key != "traffic_side") {
            addKnobs(knobs, field, field.get(settings), [key](Scenario& scenario) -> Settings& {
                // Or the weather would have no effect.
                key == "weather" ? scenario.settings.friction.reset() : void();
                return scenario.settings;
            });
        }
    }
    return knobs;
}

std::vector<Knob> knobsOfElement(const Scenario& scenario, std::size_t index) {
    const Element& element = scenario.elements[index];
    std::vector<const Field<Element>*> fields = derivedFieldsOf(element);
    for (const Field<Element>& field :
         std::span(kindOf(element).fields).subspan(Kind::commonFields)) {
        fields.push_back(&field);
    }
    std::vector<Knob> knobs;
    for (const Field<Element>* field : fields) {
        const FieldValue own = field->get(element);
        if (element.heeds(field->key) && !element.isAnnotation()) {
            addKnobs(knobs, *field,
                     field->type == FieldType::Spread && std::holds_alternative<Unset>(own)
                         ? usualSpread(element, field->key, scenario)
                         : own,
                     [index](Scenario& copy) -> Element& { return copy.elements[index]; });
        }
    }
    return knobs;
}

std::vector<Knob> knobsAmong(const QStringList& names, const Scenario& scenario,
                             const QString& owner) {
    if (owner.isEmpty()) {
        return knobsOfSettings(scenario.settings);
    }
    if (const qsizetype index = names.indexOf(owner); index >= 0) {
        return knobsOfElement(scenario, static_cast<std::size_t>(index));
    }
    const std::vector<PersonType>& types = scenario.settings.types;
    const auto type = std::ranges::find(types, owner, &PersonType::id);
    if (type == types.end()) {
        throw InputError(Text::tr("nothing is named \"%1\". Did you mean \"%2\"?")
                             .arg(owner, nearestName(owner, names)));
    }
    std::vector<Knob> knobs;
    for (const Field<PersonType>& field : fieldsOf<PersonType>()) {
        addKnobs(knobs, field, field.get(*type),
                 [index = type - types.begin()](Scenario& copy) -> PersonType& {
                     return *(copy.settings.types.begin() + index);
                 });
    }
    return knobs;
}

Knob knobNamed(const QString& key, std::vector<Knob> knobs, const QString& owner) {
    QStringList keys;
    for (Knob& knob : knobs) {
        if (knob.key == key) {
            return std::move(knob);
        }
        keys.push_back(knob.key);
    }
    throw InputError(
        owner.isEmpty()
            ? Text::tr(
                  "no setting \"%1\" can be varied. These can: %2. For an element, write NAME.%1")
                  .arg(key, keys.join(", "))
        : keys.isEmpty() ? Text::tr("nothing of \"%1\" can be varied").arg(owner)
                         : Text::tr("\"%1\" has no \"%2\" to vary. It has: %3")
                               .arg(owner, key, keys.join(", ")));
}

double choiceNamed(const QString& word, const FieldInfo& range) {
    QStringList keys;
    for (const Choice& choice : range.choices) {
        if (word.compare(choice.key, Qt::CaseInsensitive) == 0) {
            return static_cast<double>(keys.size());
        }
        keys.push_back(choice.key);
    }
    throw InputError(Text::tr("\"%1\" is none of %2").arg(word, keys.join(", ")));
}

} // namespace

std::vector<Knob> knobsOf(const Scenario& scenario, const QString& owner) {
    return knobsAmong(elementNames(scenario), scenario, owner);
}

Parameter Parameter::parse(const QString& text, const Scenario& scenario) {
    const qsizetype dot = text.lastIndexOf('.');
    const QString owner = text.left(std::max<qsizetype>(dot, 0));
    Parameter parameter{{}, text.mid(dot + 1).trimmed().toLower()};
    const QStringList names = elementNames(scenario);
    for (std::size_t i = 0; i < scenario.elements.size(); ++i) {
        if (owner.compare(kindOf(scenario.elements[i]).key, Qt::CaseInsensitive) == 0) {
            parameter.owners.push_back(names[static_cast<qsizetype>(i)]);
        }
    }
    if (parameter.owners.isEmpty() || names.contains(owner)) {
        parameter.owners = QStringList{owner};
    }
    std::ignore = parameter.knobIn(scenario);
    return parameter;
}

QString Parameter::name() const {
    constexpr qsizetype mostNamed = 2;
    return owners.front().isEmpty() ? key
           : owners.size() <= mostNamed
               ? owners.join('+') + '.' + key
               : Text::tr("%1 of %n element(s)", nullptr, static_cast<int>(owners.size())).arg(key);
}

Knob Parameter::knobIn(const Scenario& scenario) const {
    return knobNamed(key, knobsOf(scenario, owners.front()), owners.front());
}

void Parameter::apply(Scenario& scenario, double value) const {
    const QStringList names = elementNames(scenario);
    for (const QString& owner : owners) {
        const Knob knob = knobNamed(key, knobsAmong(names, scenario, owner), owner);
        require(knob.range.choices.empty()
                    ? knob.range
                    : FieldInfo{.type = FieldType::Integer,
                                .max = static_cast<double>(knob.range.choices.size() - 1)},
                value);
        knob.set(scenario, value);
    }
}

std::vector<double> parseValues(const QString& text, const FieldInfo& range, bool commasPart,
                                const std::function<double(const QString&)>& number) {
    static const QRegularExpression colon(R"(\s*:\s*)");
    static const QRegularExpression anyMark(R"([\s;,]+)");
    static const QRegularExpression noLoneComma(R"(,?[\s;]+)");
    const bool atCommas = !range.choices.empty() || (commasPart && !text.contains(';'));
    std::vector<double> values;
    for (const QString& word : QString(text)
                                   .replace(colon, ":")
                                   .split(atCommas ? anyMark : noLoneComma, Qt::SkipEmptyParts)) {
        const QStringList parts = word.split(':');
        if (parts.size() == 1 || !range.choices.empty()) {
            values.push_back(range.choices.empty() ? number(word) : choiceNamed(word, range));
            continue;
        }
        const double step = parts.size() == 3 ? number(parts[2]) : 0;
        if (!(step > 0 && number(parts[0]) <= number(parts[1]))) {
            throw InputError(
                Text::tr("\"%1\" is no range such as 1:2:0.25, which is from, to and step")
                    .arg(word));
        }
        for (int i = 0;
             i <= limits::sweptValues && number(parts[0]) + (i - 1e-3) * step <= number(parts[1]);
             ++i) {
            values.push_back(rounded(number(parts[0]) + i * step, 6));
        }
    }
    if (values.empty() || values.size() > limits::sweptValues) {
        throw InputError(Text::tr("a sweep needs 1 to %1 values").arg(limits::sweptValues));
    }
    return values;
}

} // namespace muster
