#include "editor/document/type_edits.h"

#include "core/error.h"
#include "core/model/building_checks.h"
#include "core/model/names.h"
#include "editor/document/edits.h"

namespace muster::edits {
namespace {

/// A file may have come with faults, which must not keep the user from mending them one by one.
void applyTypes(Document& document, std::vector<PersonType> types, Patch patch,
                const QString& description) {
    Settings settings = document.scenario().settings;
    const QStringList known = faultsOf(settings.types);
    for (const QString& fault : faultsOf(types)) {
        if (!known.contains(fault)) {
            throw InputError(fault);
        }
    }
    settings.types = std::move(types);
    patch.changeSettings(document.scenario(), settings);
    document.apply(std::move(patch), description);
}

} // namespace

void addType(Document& document, PersonType type) {
    std::vector<PersonType> types = document.scenario().settings.types;
    const QString stem = type.id.left(limits::textLength - 4);
    for (int number = 2; typeNamed(type.id, types) != nullptr; ++number) {
        type.id = stem + '_' + QString::number(number);
    }
    types.push_back(std::move(type));
    applyTypes(document, std::move(types), {}, Text::tr("Add Type"));
}

void setTypeField(Document& document, std::size_t index, const Field<PersonType>& field,
                  const FieldValue& value) {
    require(field, value);
    std::vector<PersonType> types = document.scenario().settings.types;
    const QString before = types[index].id;
    field.set(types[index], value);
    const auto follow = [&, after = types[index].id](QString& id) {
        id = id == before ? after : id;
    };
    for (PersonType& type : types) {
        for (auto& [id, share] : type.mix) {
            follow(id);
        }
    }
    Patch patch = Patch::editing(document.scenario(), [&](Element& element) {
        if (auto* people = element.as<Occupants>()) {
            follow(people->type);
        }
    });
    applyTypes(document, std::move(types), std::move(patch), changeOf(field));
}

void removeType(Document& document, std::size_t index) {
    const Scenario& scenario = document.scenario();
    std::vector<PersonType> types = scenario.settings.types;
    const QString id = types[index].id;
    types.erase(types.begin() + static_cast<std::ptrdiff_t>(index));
    QStringList users;
    const QStringList names = elementNames(scenario);
    for (const std::uint32_t element : scenario.indicesOf<Occupants>()) {
        if (scenario.elements[element].as<Occupants>()->type == id) {
            users.push_back(names[element]);
        }
    }
    for (const PersonType& type : types) {
        if (std::ranges::count(type.mix, id, &Shares::value_type::first) > 0) {
            users.push_back(type.id);
        }
    }
    if (!users.isEmpty() && typeNamed(id, types) == nullptr) {
        throw InputError(Text::tr("\"%1\" is in use by \"%2\".").arg(id, users.front()));
    }
    applyTypes(document, std::move(types), {}, Text::tr("Remove Type"));
}

} // namespace muster::edits
