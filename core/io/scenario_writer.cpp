#include "core/error.h"
#include "core/io/scenario_file.h"
#include "core/model/schema.h"
#include "core/model/ties.h"
#include "core/text.h"

#include <QStringList>

#include <nlohmann/json.hpp>

namespace muster {
namespace {

QString inQuotes(const QString& text) {
    return QString::fromStdString(nlohmann::json(text.toStdString()).dump());
}

QString pair(double first, double second) {
    return '[' + plainNumber(first) + ',' + plainNumber(second) + ']';
}

QString formatPoints(const Points& points) {
    QStringList pairs;
    for (const Vec2 point : points) {
        pairs.push_back(pair(point.x, point.y));
    }
    return pairs.join(',');
}

QString formatTable(const FieldInfo& field, const Rows& rows) {
    QStringList parts;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (field.choices.empty()) {
            QStringList cells;
            for (std::size_t i = 0; i < rows[row].size(); ++i) {
                const double cell = rows[row][i];
                cells.push_back(inQuotes(field.columns[i].key) + ": " +
                                (!field.columns[i].isFlag ? plainNumber(cell)
                                 : cell != 0              ? "true"
                                                          : "false"));
            }
            parts.push_back('{' + cells.join(", ") + '}');
        } else if (!rows[row].empty()) {
            parts.push_back(inQuotes(field.choices[row].key) + ": " +
                            pair(rows[row][0], rows[row][1]));
        }
    }
    return (field.choices.empty() ? QStringLiteral("[%1]") : QStringLiteral("{%1}"))
        .arg(parts.join(", "));
}

QString formatValue(const FieldInfo& field, const FieldValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return field.type == FieldType::Choice
                   ? inQuotes(field.choices[static_cast<std::size_t>(*number)].key)
                   : plainNumber(*number);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* text = std::get_if<QString>(&value)) {
        return inQuotes(*text);
    }
    if (const auto* spread = std::get_if<Distribution>(&value)) {
        return spread->form == Distribution::Form::Constant
                   ? plainNumber(spread->first)
                   : '{' + inQuotes(Distribution::keys.at(static_cast<std::size_t>(spread->form))) +
                         ": " + pair(spread->first, spread->second) + '}';
    }
    if (const auto* rows = std::get_if<Rows>(&value)) {
        return formatTable(field, *rows);
    }
    if (const auto* shares = std::get_if<Shares>(&value)) {
        QStringList members;
        for (const auto& [id, share] : *shares) {
            members.push_back(inQuotes(id) + ": " + plainNumber(share));
        }
        return '{' + members.join(", ") + '}';
    }
    if (const auto* bytes = std::get_if<QByteArray>(&value)) {
        return '"' + QString::fromLatin1(bytes->toBase64()) + '"';
    }
    if (const auto* lines = std::get_if<Lines>(&value)) {
        QStringList lists;
        for (const Points& line : *lines) {
            lists.push_back('[' + formatPoints(line) + ']');
        }
        return '[' + lists.join(',') + ']';
    }
    const QString points = formatPoints(std::get<Points>(value));
    return field.type == FieldType::Position || field.type == FieldType::Vector
               ? points
               : '[' + points + ']';
}

/// Defaults are written out too, so that a file says all that its results rest on.
template <class Owner>
QString formatFields(std::span<const Field<Owner>> fields, const Owner& owner, const Owner& blank) {
    QStringList members;
    for (const Field<Owner>& field : fields) {
        const FieldValue value = field.get(owner);
        if (!field.terse || value != field.get(blank)) {
            members.push_back(
                QStringLiteral("\"%1\": %2").arg(field.key, formatValue(field, value)));
        }
    }
    return members.join(", ");
}

/// A tie names the bodies that it holds, and a block is a body with points.
QString formatElement(const Element& element, const Scenario& scenario, const TieEnds& ends) {
    const Kind& kind = kindOf(element);
    const auto endAt = [&](Vec2 point) {
        const std::optional<std::uint32_t> number = ends.bodyAt(point);
        const Element* body = number ? &scenario.elements[ends.elementOf(*number)] : nullptr;
        const auto isNamesake = [body](const Element& other) { return other.id == body->id; };
        return body != nullptr && !body->id.isEmpty() && centreOf(*body) == point &&
                       std::ranges::count_if(scenario.elements, isNamesake) == 1
                   ? inQuotes(body->id)
                   : pair(point.x, point.y);
    };
    const std::span fields(kind.fields);
    QStringList parts{
        "\"kind\": " + inQuotes(element.is<LooseBlock>() ? LooseDisc::info.key : kind.key),
        formatFields(fields.first(Kind::commonFields), element, kind.blank),
        element.is<Tie>()
            ? QStringLiteral("\"from\": %1, \"to\": %2")
                  .arg(endAt(element.ends().a), endAt(element.ends().b))
            : formatFields(fields.subspan(Kind::commonFields, 1), element, kind.blank),
        formatFields(fields.subspan(Kind::commonFields + 1), element, kind.blank)};
    parts.removeAll(QString());
    return "\n    {" + parts.join(", ") + '}';
}

/// Nothing if the list is empty.
template <class Owner>
QString formatList(const char* key, const std::vector<Owner>& owners) {
    QStringList lines;
    for (const Owner& owner : owners) {
        lines.push_back("\n    {" + formatFields(std::span(fieldsOf<Owner>()), owner, {}) + '}');
    }
    return lines.isEmpty() ? QString()
                           : QStringLiteral("\n  \"%1\": [%2\n  ],").arg(key, lines.join(','));
}

} // namespace

QByteArray formatScenario(const Scenario& scenario) {
    QStringList elements;
    const TieEnds ends(scenario);
    for (const Element& element : scenario.elements) {
        elements.push_back(formatElement(element, scenario, ends));
    }
    QByteArray bytes =
        QStringLiteral("{\n  \"format\": \"%1\",\n  \"version\": %2,\n  %3,\n  \"settings\": "
                       "{%4},%5\n  \"elements\": [%6\n  ]\n}\n")
            .arg(scenarioFormat, QString::number(scenarioVersion),
                 formatFields(std::span(&titleField(), 1), scenario.settings, {}),
                 formatFields(std::span(fieldsOf<Settings>()), scenario.settings, {}),
                 formatList("levels", scenario.settings.levels) +
                     formatList("types", scenario.settings.types),
                 elements.join(','))
            .toUtf8();
    if (std::cmp_greater(bytes.size(), limits::fileBytes)) {
        throw InputError(Text::tr("The scenario is larger than the limit of %1 MB.")
                             .arg(limits::fileBytes >> 20));
    }
    return bytes;
}

} // namespace muster
