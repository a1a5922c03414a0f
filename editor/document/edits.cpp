#include "editor/document/edits.h"

#include "core/error.h"
#include "core/io/scenario_file.h"
#include "core/model/names.h"
#include "core/model/schema.h"
#include "core/roads/side_change.h"
#include "core/roads/street.h"
#include "core/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace muster::edits {
namespace {

void followRenames(Element& element, const QHash<QString, QString>& renamedExits) {
    if (auto* people = element.as<Occupants>()) {
        people->exit = renamedExits.value(people->exit, people->exit);
        people->entrance = renamedExits.value(people->entrance, people->entrance);
    }
}

/// Adds the types that pasted people need. One that differs from its namesake gets another name.
void adoptTypes(Scenario& pasted, std::vector<PersonType>& types) {
    const std::vector<PersonType>& offered = pasted.settings.types;
    const auto adopt = [&](QString& id, const auto& adoptMembers) {
        const auto found = std::ranges::find(offered, id, &PersonType::id);
        if (found == offered.end()) {
            return;
        }
        PersonType type = *found;
        adoptMembers(type);
        for (int number = 2;
             typeNamed(type.id, types) != nullptr && *typeNamed(type.id, types) != type; ++number) {
            type.id = found->id.left(limits::textLength - 4) + '_' + QString::number(number);
        }
        id = type.id;
        if (typeNamed(id, types) == nullptr) {
            types.push_back(std::move(type));
        }
    };
    for (const std::uint32_t index : pasted.indicesOf<Occupants>()) {
        adopt(pasted.elements[index].as<Occupants>()->type, [&](PersonType& mix) {
            for (auto& [member, share] : mix.mix) {
                adopt(member, [](const PersonType& /*plain*/) {});
            }
        });
    }
}

} // namespace

void require(const FieldInfo& field, const FieldValue& value) {
    if (const std::optional<QString> objection = objectionTo(field, value)) {
        throw InputError(*objection);
    }
}

QString changeOf(const FieldInfo& field) {
    return Text::tr("Change %1").arg(Text::tr(field.label));
}

void add(Document& document, Element element, const QString& description) {
    if (element.is<Exit>() || element.is<Counter>() || element.is<Occupants>() ||
        element.is<Vehicle>() || element.is<Sign>() || element.is<Flight>() ||
        element.is<Refuge>()) {
        element.id = FreshNames(document.scenario()).next(element);
    }
    element.level = element.belongsToTheStreet() ? 0 : document.level();
    document.apply(Patch::adding(document.scenario(), {std::move(element)}), description);
}

void addInPlaceOf(Document& document, std::vector<Element> elements,
                  const std::vector<std::uint32_t>& replaced, const QString& description) {
    const Scenario& scenario = document.scenario();
    Patch patch = Patch::removing(scenario, [&](const Element& element) {
        return std::ranges::count(replaced, &element - scenario.elements.data()) > 0;
    });
    patch.inserted = Patch::adding(patch.appliedTo(scenario), std::move(elements)).inserted;
    document.apply(std::move(patch), description);
    // The last is what there is to set, such as the plan of new signals.
    document.select({document.scenario().elements.back().key});
}

void replace(Document& document, const std::vector<Element>& elements, const QString& description) {
    const auto change = [&](Element& element) {
        if (const auto found = std::ranges::find(elements, element.key, &Element::key);
            found != elements.end()) {
            element = *found;
        }
    };
    document.apply(Patch::editing(document.scenario(), change), description);
}

void removeSelection(Document& document) {
    document.apply(Patch::removing(document.scenario(),
                                   [&](const Element& element) {
                                       return document.selection().contains(element.key);
                                   }),
                   Text::tr("Delete"));
}

void moveSelection(Document& document, Vec2 offset) {
    const auto move = [&](Element& element) {
        if (offset != Vec2{} && document.selection().contains(element.key)) {
            element = element.moved(offset);
        }
    };
    document.apply(Patch::editing(document.scenario(), move), Text::tr("Move"));
}

void setField(Document& document, const Selection& keys, const Field<Element>& field,
              const FieldValue& value) {
    require(field, value);
    const Scenario& scenario = document.scenario();
    QHash<QString, QString> renamedExits;
    for (const Element& before : scenario.elements) {
        if (!keys.contains(before.key)) {
            continue;
        }
        Element after = before;
        field.set(after, value);
        if (after.id != before.id && !after.id.isEmpty() && !FreshNames(scenario).claim(after.id)) {
            throw InputError(Text::tr("another element is named \"%1\"").arg(after.id));
        }
        if (after.id != before.id && before.is<Exit>() && !before.id.isEmpty()) {
            renamedExits.insert(before.id, after.id);
        }
    }
    const auto change = [&](Element& element) {
        if (keys.contains(element.key)) {
            field.set(element, value);
        }
        const Element unfollowed = element;
        followRenames(element, renamedExits);
        if (element != unfollowed && renamedExits.values().contains(QString())) {
            throw InputError(
                Text::tr("an exit that people are assigned to, or came in by, needs a name"));
        }
    };
    document.apply(Patch::editing(scenario, change), changeOf(field));
}

void setSetting(Document& document, const Field<Settings>& field, const FieldValue& value) {
    require(field, value);
    Settings settings = document.scenario().settings;
    field.set(settings, value);
    Patch patch;
    if (settings.trafficSide != document.scenario().settings.trafficSide) {
        const Street street = Street::of(document.scenario());
        patch = Patch::editing(document.scenario(), [&](Element& element) {
            element = onTheOtherSide(element, street.network);
        });
    }
    patch.settings = Patch::changingSettings(document.scenario(), settings).settings;
    document.apply(std::move(patch), changeOf(field));
}

void copySelection(const Document& document) {
    Scenario copied{.elements = document.selectedElements()};
    if (copied.has<Occupants>()) {
        copied.settings.types = document.scenario().settings.types;
    }
    QGuiApplication::clipboard()->setText(formatScenario(copied));
}

void paste(Document& document, std::optional<Vec2> place, double gridStep) {
    Scenario pasted =
        parseScenario(QGuiApplication::clipboard()->text().toUtf8(), Text::tr("The clipboard"));
    const Vec2 steps = place ? (*place - pasted.bounds().centre()) / gridStep : Vec2{2, -2};
    FreshNames names(document.scenario());
    std::vector<Element*> clashing;
    // The stairs that arrive on a level are copied with it, and start below it.
    const auto main = std::ranges::find_if_not(pasted.elements, &Element::is<Flight>);
    const int rise =
        pasted.elements.empty()
            ? 0
            : document.level() -
                  (main != pasted.elements.end() ? *main : pasted.elements.front()).level;
    for (Element& element : pasted.elements) {
        element.level += element.belongsToTheStreet() ? 0 : rise;
        element = element.moved(rounded(steps, 0) * gridStep);
        if (!element.id.isEmpty() && !names.claim(element.id)) {
            clashing.push_back(&element);
        }
    }
    QHash<QString, QString> renamedExits;
    for (Element* element : clashing) {
        const QString old = std::exchange(element->id, names.next(*element));
        if (element->is<Exit>()) {
            renamedExits.insert(old, element->id);
        }
    }
    for (Element& element : pasted.elements) {
        followRenames(element, renamedExits);
    }
    Settings settings = document.scenario().settings;
    adoptTypes(pasted, settings.types);
    Patch patch = Patch::adding(document.scenario(), std::move(pasted.elements));
    patch.settings = Patch::changingSettings(document.scenario(), settings).settings;
    document.apply(std::move(patch), Text::tr("Paste"));
}

} // namespace muster::edits
