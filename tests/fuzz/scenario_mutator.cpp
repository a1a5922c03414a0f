#include "tests/fuzz/scenario_mutator.h"

#include "core/model/schema.h"
#include "core/model/settings.h"
#include "tests/fuzz/text_mutator.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace muster::fuzz {
namespace {

double numberBetween(double min, double max, Chance& chance) {
    const double anywhere = min + (max - min) * static_cast<double>(chance.below(1000)) / 1000;
    return chance.among(std::array{min, max, anywhere, std::clamp(1.0, min, std::max(min, max))});
}

QJsonArray somePoint(Chance& chance) {
    return {static_cast<double>(chance.below(41) - 10) / 2,
            static_cast<double>(chance.below(41) - 10) / 2};
}

QJsonArray someRows(const FieldInfo& field, Chance& chance) {
    QJsonArray rows;
    for (qsizetype count = chance.below(4); count > 0; --count) {
        QJsonObject row;
        for (const TableColumn& column : field.columns) {
            if (column.isFlag) {
                row[column.key] = chance.oneIn(2);
            } else {
                row[column.key] = numberBetween(column.min, column.max, chance);
            }
        }
        rows.push_back(row);
    }
    return rows;
}

QJsonValue valueFor(const FieldInfo& field, Chance& chance) {
    const double number = numberBetween(field.min, field.max, chance);
    switch (field.type) {
    case FieldType::Number:
        return number;
    case FieldType::Integer:
        return std::round(number);
    case FieldType::Flag:
        return chance.oneIn(2);
    case FieldType::Choice:
        return chance.among(field.choices).key;
    case FieldType::Position:
        return somePoint(chance);
    case FieldType::Vector:
        return QJsonArray{number * 0.6, number * -0.6};
    case FieldType::Spread:
        return QJsonObject{{chance.among(std::array{"uniform", "normal", "lognormal"}),
                            QJsonArray{number, numberBetween(field.min, field.max, chance)}}};
    case FieldType::Table:
        return someRows(field, chance);
    case FieldType::PointList: {
        QJsonArray points;
        const double count = std::min(field.max, field.min + static_cast<double>(chance.below(3)));
        while (static_cast<double>(points.size()) < count) {
            points.push_back(somePoint(chance));
        }
        return points;
    }
    default:
        return chance.among(std::array{"a", "b", "adult", "wheelchair"});
    }
}

template <class Fields>
QJsonObject withAFieldSet(QJsonObject object, const Fields& fields, Chance& chance) {
    const FieldInfo& field = fields[static_cast<std::size_t>(chance.below(std::ssize(fields)))];
    object[field.key] = valueFor(field, chance);
    return object;
}

QJsonObject newElement(Chance& chance) {
    const Kind kind = chance.among(allKinds());
    QJsonObject element{{"kind", kind.key}};
    for (const FieldInfo& field : kind.fields) {
        if (field.required || chance.oneIn(8)) {
            element[field.key] = valueFor(field, chance);
        }
    }
    return element;
}

/// One number, flag or item somewhere inside it.
QJsonValue withALeafChanged(const QJsonValue& value, Chance& chance) {
    if (QJsonObject object = value.toObject(); !object.isEmpty()) {
        const QString key = chance.among(object.keys());
        object[key] = withALeafChanged(object[key], chance);
        return object;
    }
    if (QJsonArray list = value.toArray(); !list.isEmpty()) {
        const qsizetype index = chance.below(list.size());
        if (chance.oneIn(10)) {
            list.removeAt(index);
        } else if (chance.oneIn(10)) {
            list.insert(index, list.at(chance.below(list.size())));
        } else {
            list[index] = withALeafChanged(list[index], chance);
        }
        return list;
    }
    if (value.isBool()) {
        return !value.toBool();
    }
    if (value.isDouble()) {
        return mutatedNumber(value.toDouble(), chance);
    }
    return value;
}

QJsonArray withAnElementChanged(QJsonArray elements, Chance& chance) {
    if (elements.isEmpty() || chance.oneIn(5)) {
        elements.push_back(newElement(chance));
        return elements;
    }
    const qsizetype index = chance.below(elements.size());
    QJsonObject element = elements[index].toObject();
    const auto kind = std::ranges::find_if(
        allKinds(), [&](const Kind& each) { return element["kind"].toString() == each.key; });
    if (chance.oneIn(8)) {
        element.remove("id");
        elements.push_back(element);
    } else if (kind != allKinds().end() && chance.oneIn(2)) {
        elements[index] = withAFieldSet(element, kind->fields, chance);
    } else {
        elements = withALeafChanged(elements, chance).toArray();
    }
    return elements;
}

} // namespace

QByteArray mutatedScenario(const QByteArray& text, Chance chance) {
    QJsonObject file = QJsonDocument::fromJson(text).object();
    if (file.isEmpty() || chance.oneIn(5)) {
        return mutatedText(text, chance);
    }
    if (chance.oneIn(12)) {
        file["settings"] = withAFieldSet(file["settings"].toObject(), fieldsOf<Settings>(), chance);
    } else if (chance.oneIn(6)) {
        file = withALeafChanged(file, chance).toObject();
    } else {
        file["elements"] = withAnElementChanged(file["elements"].toArray(), chance);
    }
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

QByteArray crossedScenarios(const QByteArray& first, const QByteArray& second, Chance chance) {
    QJsonObject file = QJsonDocument::fromJson(first).object();
    const QJsonObject other = QJsonDocument::fromJson(second).object();
    QJsonArray elements = file["elements"].toArray();
    if (!other.isEmpty()) {
        const QString key = chance.among(other.keys());
        file[key] = other[key];
    }
    const bool takesAll = chance.oneIn(3);
    for (const QJsonValue element : other["elements"].toArray()) {
        if (takesAll || chance.oneIn(3)) {
            elements.push_back(element);
        }
    }
    file["elements"] = elements;
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

} // namespace muster::fuzz
