#include "core/io/field_reader.h"

#include "core/model/names.h"

namespace muster {
namespace {

using Json = JsonDocument::Json;

bool isPair(const Json& value) {
    return value.is_array() && value.size() == 2 && value[0].is_number() && value[1].is_number();
}

} // namespace

std::optional<FieldReader::Node> FieldReader::Node::find(const char* key) const {
    for (const auto& item : value.items()) {
        if (qstricmp(item.key().c_str(), key) == 0) {
            return child(item.key());
        }
    }
    return std::nullopt;
}

QString FieldReader::Node::shown() const {
    constexpr qsizetype longest = 40;
    const QString text = QString::fromStdString(value.dump());
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

std::vector<FieldReader::Node> FieldReader::itemsOf(const Node& parent, const char* key,
                                                    std::size_t most) const {
    std::vector<Node> items;
    if (std::optional<Node> list = parent.find(key)) {
        list->context = parent.context.isEmpty() ? key : parent.context + ", " + key;
        expect(list->value.is_array() && list->value.size() <= most, *list,
               Text::tr("a list in [ ] of at most %1 objects").arg(most));
        for (const Json& item : list->value) {
            items.push_back(
                {item, list->where / items.size(),
                 Text::tr("%1, number %2").arg(list->context, QString::number(items.size() + 1))});
        }
    }
    return items;
}

void FieldReader::fail(const Node& node, const QString& cause) const {
    document_.fail(node.where,
                   node.context.isEmpty() ? cause : Text::tr("%1: %2").arg(node.context, cause));
}

void FieldReader::expect(bool holds, const Node& node, const QString& expected) const {
    if (!holds) {
        fail(node, Text::tr("expected %1, but found %2").arg(expected, node.shown()));
    }
}

qsizetype FieldReader::choose(const Node& node, const std::string& typed, const QStringList& known,
                              const QString& complaint) const {
    const QString name = QString::fromStdString(typed);
    const qsizetype index = known.indexOf(name.toLower());
    if (index < 0) {
        fail(node, complaint.arg(name.left(limits::textLength), nearestName(name, known),
                                 known.join(", ")));
    }
    return index;
}

void FieldReader::refuseUnknownKeys(const Node& object, const QStringList& known) const {
    for (const auto& item : object.value.items()) {
        if (!known.contains(QString::fromStdString(item.key()).toLower())) {
            std::ignore =
                choose(object.child(item.key()), item.key(), known,
                       Text::tr("unknown key \"%1\". Did you mean \"%2\"? Known keys: %3."));
        }
    }
}

FieldValue FieldReader::readValue(const Node& node, const FieldInfo& field) const {
    const Json& value = node.value;
    if (field.optional && value.is_null()) {
        return Unset{};
    }
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Integer:
        expect(value.is_number(), node, Text::tr("a number"));
        return value.get<double>();
    case FieldType::Flag:
        expect(value.is_boolean(), node, Text::tr("true or false"));
        return value.get<bool>();
    case FieldType::Text:
    case FieldType::Prose:
    case FieldType::TypeId:
    case FieldType::ElementId:
        expect(value.is_string(), node, Text::tr("text in quotation marks"));
        return QString::fromStdString(value);
    case FieldType::Choice:
        expect(value.is_string(), node, Text::tr("text in quotation marks"));
        return static_cast<double>(
            choose(node, value, keysOf(field.choices),
                   Text::tr("unknown value \"%1\". Did you mean \"%2\"? Known values: %3.")));
    case FieldType::Vector:
        expect(isPair(value), node, Text::tr("two numbers such as [0, -9.81]"));
        return Points{{value[0], value[1]}};
    case FieldType::Position:
        expect(isPair(value), node, Text::tr("a point such as [1.5, 2]"));
        return Points{{value[0], value[1]}};
    case FieldType::PointList:
        return readPoints(node);
    case FieldType::Table:
        return field.choices.empty() ? readRows(node, field) : readNamedRows(node, field);
    case FieldType::Mix:
        return readMix(node);
    case FieldType::Bytes:
        return readBytes(node);
    case FieldType::LineList:
        return readLines(node);
    case FieldType::Spread:
        break;
    }
    return readDistribution(node);
}

QByteArray FieldReader::readBytes(const Node& node) const {
    const auto decoded = QByteArray::fromBase64Encoding(
        node.value.is_string() ? QByteArray::fromStdString(node.value) : "?",
        QByteArray::AbortOnBase64DecodingErrors);
    expect(static_cast<bool>(decoded), node, Text::tr("text in base64"));
    return *decoded;
}

Lines FieldReader::readLines(const Node& node) const {
    expect(node.value.is_array(), node, Text::tr("a list in [ ]"));
    Lines lines;
    for (const Json& line : node.value) {
        lines.push_back(
            readPoints({line, node.where / static_cast<std::size_t>(lines.size()), node.context}));
    }
    return lines;
}

Shares FieldReader::readMix(const Node& node) const {
    expect(node.value.is_object(), node,
           Text::tr("an object such as {\"adult\": 80, \"child\": 20}"));
    Shares shares;
    for (const auto& item : node.value.items()) {
        shares.emplace_back(QString::fromStdString(item.key()),
                            std::get<double>(readValue(node.child(item.key()), {})));
    }
    return shares;
}

double FieldReader::readCell(const Node& node, const TableColumn& column) const {
    return column.isFlag
               ? static_cast<double>(std::get<bool>(readValue(node, {.type = FieldType::Flag})))
               : std::get<double>(readValue(node, {}));
}

Points FieldReader::readPoints(const Node& node) const {
    expect(node.value.is_array(), node, Text::tr("a list of points such as [[0, 0], [1.5, 2]]"));
    Points points;
    for (const Json& point : node.value) {
        if (!isPair(point)) {
            expect(false, {point, node.where / points.size(), node.context},
                   Text::tr("a point such as [1.5, 2]"));
        }
        points.push_back({point[0], point[1]});
    }
    return points;
}

Rows FieldReader::readRows(const Node& node, const FieldInfo& field) const {
    QStringList keys = keysOf(field.columns);
    keys.removeDuplicates();
    const QString shape = Text::tr("a list of objects with the keys %1").arg(keys.join(", "));
    expect(node.value.is_array(), node, shape);
    Rows rows;
    for (const Json& item : node.value) {
        const Node object{item, node.where / rows.size(), node.context};
        expect(item.is_object(), object, shape);
        refuseUnknownKeys(object, keys);
        std::vector<double>& row = rows.emplace_back();
        while (row.size() < field.columns.size()) {
            const TableColumn& column = field.columns[row.size()];
            const std::optional<Node> cell = object.find(column.key);
            if (column.startsPoint) {
                expect(cell.has_value(), object, shape);
                expect(isPair(cell->value), *cell, Text::tr("a point such as [1.5, 2]"));
                row.push_back(cell->value[0]);
                row.push_back(cell->value[1]);
            } else {
                row.push_back(cell ? readCell(*cell, column) : column.initial);
            }
        }
    }
    return rows;
}

Rows FieldReader::readNamedRows(const Node& node, const FieldInfo& field) const {
    const QString pair = '[' + keysOf(field.columns).join(", ") + ']';
    expect(node.value.is_object(), node,
           Text::tr("an object such as {\"%1\": %2}").arg(field.choices.front().key, pair));
    refuseUnknownKeys(node, keysOf(field.choices));
    Rows rows;
    for (const Choice& name : field.choices) {
        std::vector<double>& row = rows.emplace_back();
        if (const std::optional<Node> cells = node.find(name.key)) {
            expect(isPair(cells->value), *cells, Text::tr("two numbers, %1").arg(pair));
            row = {cells->value[0], cells->value[1]};
        }
    }
    return rows;
}

Distribution FieldReader::readDistribution(const Node& node) const {
    if (node.value.is_number()) {
        return {Distribution::Form::Constant, node.value};
    }
    expect(node.value.is_object() && node.value.size() == 1 && isPair(node.value.front()), node,
           Text::tr("a number or a distribution such as {\"uniform\": [1, 1.5]}"));
    const QStringList forms(Distribution::keys.begin() + 1, Distribution::keys.end());
    const qsizetype form = choose(
        node, node.value.begin().key(), forms,
        Text::tr("unknown distribution \"%1\". Did you mean \"%2\"? Known distributions: %3."));
    return {static_cast<Distribution::Form>(form + 1), node.value.front()[0],
            node.value.front()[1]};
}

} // namespace muster
