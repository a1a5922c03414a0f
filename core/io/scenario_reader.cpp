#include "core/geometry/polygon.h"
#include "core/io/files.h"
#include "core/io/json_document.h"
#include "core/io/scenario_file.h"
#include "core/model/checks.h"
#include "core/model/names.h"
#include "core/model/schema.h"
#include "core/model/ties.h"
#include "core/text.h"

namespace muster {
namespace {

using Json = JsonDocument::Json;
using Pointer = Json::json_pointer;

bool isNamed(const std::string& typed, const char* key) {
    return qstricmp(typed.c_str(), key) == 0;
}

QString shown(const Json& value) {
    constexpr qsizetype longest = 40;
    const QString text = QString::fromStdString(value.dump());
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

template <class Rows>
QStringList keysOf(const Rows& rows) {
    QStringList keys;
    for (const auto& row : rows) {
        keys.push_back(row.key);
    }
    return keys;
}

bool isPair(const Json& value) {
    return value.is_array() && value.size() == 2 && value[0].is_number() && value[1].is_number();
}

/// A value in the file, with the words that tell a user which it is.
struct Node {
    const Json& value;
    Pointer where;
    QString context;

    [[nodiscard]] Node child(const std::string& key) const {
        return {value[key], where / key, context};
    }

    /// Keys match in any letter case.
    [[nodiscard]] std::optional<Node> find(const char* key) const {
        for (const auto& item : value.items()) {
            if (isNamed(item.key(), key)) {
                return child(item.key());
            }
        }
        return std::nullopt;
    }
};

class Reader {
public:
    Reader(const QString& text, const QString& source) : document_(text, source) {}

    [[nodiscard]] Scenario read() const {
        const Node root{document_.root(), Pointer(), {}};
        checkFormat(root);
        refuseUnknownKeys(
            root, {"format", "version", "title", "settings", "levels", "types", "elements"});
        Scenario scenario;
        readFields(root, std::span(&titleField(), 1), scenario.settings);
        if (std::optional<Node> settings = root.find("settings")) {
            settings->context = Text::tr("settings");
            expect(settings->value.is_object(), *settings, Text::tr("an object in { }"));
            refuseUnknownKeys(*settings, keysOf(fieldsOf<Settings>()));
            readFields(*settings, std::span(fieldsOf<Settings>()), scenario.settings);
        }
        scenario.settings.levels =
            readList<Level>(root, "levels", limits::highestLevel - limits::lowestLevel + 1);
        scenario.settings.types = readList<PersonType>(root, "types", limits::personTypes);
        if (std::optional<Node> elements = root.find("elements")) {
            elements->context = Text::tr("elements");
            expect(elements->value.is_array(), *elements, Text::tr("a list in [ ]"));
            for (std::size_t i = 0; i < elements->value.size() && i <= limits::elements; ++i) {
                scenario.elements.push_back(readElement(
                    {elements->value[i], elements->where / i, Text::tr("element %1").arg(i + 1)}));
            }
            resolveTies(*elements, scenario);
            if (const std::optional<QString> excess = tooLargeToStore(scenario)) {
                fail(*elements, *excess);
            }
        }
        return scenario;
    }

private:
    [[noreturn]] void fail(const Node& node, const QString& cause) const {
        document_.fail(node.where, node.context.isEmpty()
                                       ? cause
                                       : Text::tr("%1: %2").arg(node.context, cause));
    }

    void expect(bool holds, const Node& node, const QString& expected) const {
        if (!holds) {
            fail(node, Text::tr("expected %1, but found %2").arg(expected, shown(node.value)));
        }
    }

    void checkFormat(const Node& root) const {
        const std::optional<Node> format =
            root.value.is_object() ? root.find("format") : std::nullopt;
        if (!format || !format->value.is_string() || !isNamed(format->value, scenarioFormat)) {
            fail(format.value_or(root),
                 Text::tr("this is not a Muster scenario: it lacks \"format\": \"%1\"")
                     .arg(scenarioFormat));
        }
        std::optional<Node> version = root.find("version");
        if (!version) {
            fail(root,
                 Text::tr("\"version\" is missing; write \"version\": %1").arg(scenarioVersion));
        }
        version->context = QStringLiteral("\"version\"");
        if (version->value.is_number() && version->value > scenarioVersion) {
            fail(*version, Text::tr("the file has version %1, and this Muster reads up to version "
                                    "%2. Open it with a newer Muster.")
                               .arg(shown(version->value))
                               .arg(scenarioVersion));
        }
        expect(version->value == scenarioVersion, *version, QString::number(scenarioVersion));
    }

    [[nodiscard]] qsizetype choose(const Node& node, const std::string& typed,
                                   const QStringList& known, const QString& complaint) const {
        const QString name = QString::fromStdString(typed);
        const qsizetype index = known.indexOf(name.toLower());
        if (index < 0) {
            fail(node, complaint.arg(name.left(limits::textLength), nearestName(name, known),
                                     known.join(", ")));
        }
        return index;
    }

    void refuseUnknownKeys(const Node& object, const QStringList& known) const {
        for (const auto& item : object.value.items()) {
            if (!known.contains(QString::fromStdString(item.key()).toLower())) {
                std::ignore =
                    choose(object.child(item.key()), item.key(), known,
                           Text::tr("unknown key \"%1\". Did you mean \"%2\"? Known keys: %3."));
            }
        }
    }

    template <class Owner>
    [[nodiscard]] std::vector<Owner> readList(const Node& root, const char* key,
                                              std::size_t most) const {
        std::vector<Owner> owners;
        if (std::optional<Node> list = root.find(key)) {
            list->context = key;
            expect(list->value.is_array() && list->value.size() <= most, *list,
                   Text::tr("a list in [ ] of at most %1 objects").arg(most));
            for (const Json& item : list->value) {
                const Node object{item, list->where / owners.size(),
                                  Text::tr("%1, number %2").arg(key).arg(owners.size() + 1)};
                expect(item.is_object(), object, Text::tr("an object in { }"));
                refuseUnknownKeys(object, keysOf(fieldsOf<Owner>()));
                readFields(object, std::span(fieldsOf<Owner>()), owners.emplace_back());
            }
        }
        return owners;
    }

    [[nodiscard]] Element readElement(Node node) const {
        expect(node.value.is_object(), node, Text::tr("an object in { }"));
        static const QStringList kinds = keysOf(allKinds());
        const std::optional<Node> kindNode = node.find("kind");
        if (!kindNode) {
            fail(node, Text::tr("\"kind\" is missing. Known kinds: %1.").arg(kinds.join(", ")));
        }
        expect(kindNode->value.is_string(), *kindNode, Text::tr("a kind in quotation marks"));
        const Kind& named = allKinds()[static_cast<std::size_t>(
            choose(*kindNode, kindNode->value, kinds,
                   Text::tr("unknown kind \"%1\". Did you mean \"%2\"? Known kinds: %3.")))];
        const Kind& kind =
            named.blank.is<LooseDisc>() && node.find("points") ? kindOf({LooseBlock{}}) : named;
        const std::optional<Node> id = node.find("id");
        node.context += QStringLiteral(" (%1)").arg(id ? named.key + (' ' + shown(id->value))
                                                       : QString(named.key));
        Element element = kind.blank;
        const bool namesItsEnds = element.is<Tie>() && !node.find("points");
        refuseUnknownKeys(node, keysOf(kind.fields)
                                    << "kind"
                                    << (namesItsEnds               ? QStringList{"from", "to"}
                                        : element.is<LooseBlock>() ? QStringList{"position"}
                                                                   : QStringList()));
        for (const Field<Element>& field : kind.fields) {
            namesItsEnds && &field == &kind.geometry()
                ? void()
                : readFields(node, std::span(&field, 1), element);
        }
        if (element.is<LooseBlock>() && node.find("position")) {
            element.points = element.moved(readPoint(node, "position") - centreOf(element)).points;
        }
        return element;
    }

    [[nodiscard]] Vec2 readPoint(const Node& object, const char* key) const {
        Field<Element> field = kindOf({Pole{}}).geometry();
        field.key = key;
        Element spot{Pole{}};
        readFields(object, std::span(&std::as_const(field), 1), spot);
        return spot.points.front();
    }

    /// Each end is a point, or the id of a body that may come later in the file.
    void resolveTies(const Node& elements, Scenario& scenario) const {
        QHash<QString, Vec2> centres;
        for (const std::uint32_t index : scenario.indicesOf<LooseBody>()) {
            centres.insert(scenario.elements[index].id, centreOf(scenario.elements[index]));
        }
        centres.remove({});
        for (const std::uint32_t index : scenario.indicesOf<Tie>()) {
            Element& tie = scenario.elements[index];
            const Node object{elements.value[index], elements.where / index,
                              Text::tr("element %1 (%2)").arg(index + 1).arg(kindOf(tie).key)};
            for (const char* key :
                 tie.points.empty() ? std::vector{"from", "to"} : std::vector<const char*>{}) {
                const std::optional<Node> end = object.find(key);
                const QString id =
                    end && end->value.is_string() ? QString::fromStdString(end->value) : QString();
                if (end && end->value.is_string() && !centres.contains(id)) {
                    fail(*end, Text::tr("\"%1\": no loose body has the id %2")
                                   .arg(key, shown(end->value)));
                }
                tie.points.push_back(id.isEmpty() ? readPoint(object, key) : centres[id]);
            }
        }
    }

    template <class Owner>
    void readFields(const Node& object, std::span<const Field<Owner>> fields, Owner& owner) const {
        for (const Field<Owner>& field : fields) {
            std::optional<Node> node = object.find(field.key);
            if (node) {
                node->context +=
                    QStringLiteral("%1\"%2\"").arg(node->context.isEmpty() ? "" : ", ", field.key);
                const FieldValue value = readValue(*node, field);
                if (const std::optional<QString> objection = objectionTo(field, value)) {
                    fail(*node, *objection);
                }
                field.set(owner, value);
            } else if (field.required) {
                fail(object, Text::tr("\"%1\" is missing").arg(field.key));
            }
        }
    }

    [[nodiscard]] FieldValue readValue(const Node& node, const FieldInfo& field) const {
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
        case FieldType::TypeId:
        case FieldType::VehicleId:
        case FieldType::ExitId:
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

    [[nodiscard]] QByteArray readBytes(const Node& node) const {
        const auto decoded = QByteArray::fromBase64Encoding(
            node.value.is_string() ? QByteArray::fromStdString(node.value) : "?",
            QByteArray::AbortOnBase64DecodingErrors);
        expect(static_cast<bool>(decoded), node, Text::tr("text in base64"));
        return *decoded;
    }

    [[nodiscard]] Lines readLines(const Node& node) const {
        expect(node.value.is_array(), node, Text::tr("a list in [ ]"));
        Lines lines;
        for (const Json& line : node.value) {
            lines.push_back(readPoints(
                {line, node.where / static_cast<std::size_t>(lines.size()), node.context}));
        }
        return lines;
    }

    [[nodiscard]] Shares readMix(const Node& node) const {
        expect(node.value.is_object(), node,
               Text::tr("an object such as {\"adult\": 80, \"child\": 20}"));
        Shares shares;
        for (const auto& item : node.value.items()) {
            shares.emplace_back(QString::fromStdString(item.key()),
                                std::get<double>(readValue(node.child(item.key()), {})));
        }
        return shares;
    }

    [[nodiscard]] double readCell(const Node& node, const TableColumn& column) const {
        return column.isFlag
                   ? static_cast<double>(std::get<bool>(readValue(node, {.type = FieldType::Flag})))
                   : std::get<double>(readValue(node, {}));
    }

    [[nodiscard]] Points readPoints(const Node& node) const {
        expect(node.value.is_array(), node,
               Text::tr("a list of points such as [[0, 0], [1.5, 2]]"));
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

    [[nodiscard]] Rows readRows(const Node& node, const FieldInfo& field) const {
        const QStringList keys = keysOf(field.columns);
        const QString shape = Text::tr("a list of objects with the keys %1").arg(keys.join(", "));
        expect(node.value.is_array(), node, shape);
        Rows rows;
        for (const Json& item : node.value) {
            const Node object{item, node.where / rows.size(), node.context};
            expect(item.is_object(), object, shape);
            refuseUnknownKeys(object, keys);
            std::vector<double>& row = rows.emplace_back();
            for (const TableColumn& column : field.columns) {
                const std::optional<Node> cell = object.find(column.key);
                row.push_back(cell ? readCell(*cell, column) : column.initial);
            }
        }
        return rows;
    }

    [[nodiscard]] Rows readNamedRows(const Node& node, const FieldInfo& field) const {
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

    [[nodiscard]] Distribution readDistribution(const Node& node) const {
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

    JsonDocument document_;
};

} // namespace

Scenario parseScenario(const QByteArray& bytes, const QString& source) {
    return Reader(decodeText(bytes, source), source).read();
}

Scenario loadScenario(const QString& path) {
    return parseScenario(readWholeFile(path), path);
}

} // namespace muster
