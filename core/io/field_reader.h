#pragma once

#include "core/io/json_document.h"
#include "core/model/schema.h"
#include "core/text.h"

namespace muster {

template <class Rows>
QStringList keysOf(const Rows& rows) {
    QStringList keys;
    for (const auto& row : rows) {
        keys.push_back(row.key);
    }
    return keys;
}

/// Reads JSON into whatever has a field table. Each fault throws InputError with its line.
class FieldReader {
public:
    /// A value in the file, with the words that tell a user which it is.
    struct Node {
        const JsonDocument::Json& value;
        JsonDocument::Json::json_pointer where;
        QString context;

        [[nodiscard]] Node child(const std::string& key) const {
            return {value[key], where / key, context};
        }
        /// Keys match in any letter case.
        [[nodiscard]] std::optional<Node> find(const char* key) const;
        /// Its text, cut short.
        [[nodiscard]] QString shown() const;
    };

    FieldReader(const QString& text, const QString& source) : document_(text, source) {}

    [[nodiscard]] Node root() const {
        return {document_.root(), JsonDocument::Json::json_pointer(), {}};
    }
    [[noreturn]] void fail(const Node& node, const QString& cause) const;
    void expect(bool holds, const Node& node, const QString& expected) const;
    /// Its index among the known. `complaint` takes the typed name, the nearest, and all.
    [[nodiscard]] qsizetype choose(const Node& node, const std::string& typed,
                                   const QStringList& known, const QString& complaint) const;
    void refuseUnknownKeys(const Node& object, const QStringList& known) const;
    /// Of the list under a key; none if there is no such key.
    [[nodiscard]] std::vector<Node> itemsOf(const Node& parent, const char* key,
                                            std::size_t most) const;
    [[nodiscard]] FieldValue readValue(const Node& node, const FieldInfo& field) const;

    template <class Owner>
    void readFields(const Node& object, std::span<const Field<Owner>> fields, Owner& owner) const {
        for (const Field<Owner>& field : fields) {
            std::optional<Node> node = object.find(field.key);
            if (node) {
                node->context +=
                    QStringLiteral("%1\"%2\"").arg(node->context.isEmpty() ? "" : ", ", field.key);
                if (!takesField(owner, field.key)) {
                    fail(*node, Text::tr("it has no meaning here"));
                }
                const FieldValue value = readValue(*node, field);
                if (const std::optional<QString> objection = objectionTo(field, value)) {
                    fail(*node, *objection);
                }
                field.set(owner, value);
            } else if (field.required && takesField(owner, field.key)) {
                fail(object, Text::tr("\"%1\" is missing").arg(field.key));
            }
        }
    }

    /// `otherKeys` are left for the caller to read.
    template <class Owner>
    [[nodiscard]] Owner readObject(const Node& object, const QStringList& otherKeys = {}) const {
        expect(object.value.is_object(), object, Text::tr("an object in { }"));
        refuseUnknownKeys(object, keysOf(fieldsOf<Owner>()) + otherKeys);
        Owner owner;
        readFields(object, std::span(fieldsOf<Owner>()), owner);
        return owner;
    }

    template <class Owner>
    [[nodiscard]] std::vector<Owner> readList(const Node& parent, const char* key,
                                              std::size_t most) const {
        std::vector<Owner> owners;
        std::ranges::transform(itemsOf(parent, key, most), std::back_inserter(owners),
                               [this](const Node& item) { return readObject<Owner>(item); });
        return owners;
    }

private:
    [[nodiscard]] QByteArray readBytes(const Node& node) const;
    [[nodiscard]] Lines readLines(const Node& node) const;
    [[nodiscard]] Shares readMix(const Node& node) const;
    [[nodiscard]] double readCell(const Node& node, const TableColumn& column) const;
    [[nodiscard]] Points readPoints(const Node& node) const;
    [[nodiscard]] Rows readRows(const Node& node, const FieldInfo& field) const;
    [[nodiscard]] Rows readNamedRows(const Node& node, const FieldInfo& field) const;
    [[nodiscard]] Distribution readDistribution(const Node& node) const;

    JsonDocument document_;
};

} // namespace muster
