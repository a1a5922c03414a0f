#include "editor/document/clipboard.h"

#include "core/io/scenario_file.h"
#include "core/model/kinds/flight.h"
#include "core/model/references.h"
#include "core/text.h"
#include "editor/document/renaming.h"

#include <QClipboard>
#include <QGuiApplication>

namespace muster::edits {
namespace {

using references::To;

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
    const auto adoptMembers = [&](PersonType& mix) {
        references::forEachId(mix, To::Type, [&](QString& member) {
            adopt(member, [](const PersonType& /*plain*/) {});
        });
    };
    for (Element& element : pasted.elements) {
        references::forEachId(element, To::Type, [&](QString& id) { adopt(id, adoptMembers); });
    }
}

} // namespace

void copySelection(const Document& document) {
    Scenario copied{.elements = document.selectedElements()};
    if (std::ranges::any_of(copied.elements, [](const Element& element) {
            return references::canHaveIds(element, To::Type);
        })) {
        copied.settings.types = document.scenario().settings.types;
    }
    QGuiApplication::clipboard()->setText(formatScenario(copied));
}

void paste(Document& document, std::optional<Vec2> place, double gridStep) {
    Scenario pasted =
        parseScenario(QGuiApplication::clipboard()->text().toUtf8(), Text::tr("The clipboard"));
    const Vec2 steps = place ? (*place - pasted.drawnBounds().centre()) / gridStep : Vec2{2, -2};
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
        references::forEachLevel(element,
                                 [&](int& level) { level += element.keepsToLevel0() ? 0 : rise; });
        element = element.moved(rounded(steps, 0) * gridStep);
        if (!element.id.isEmpty() && !names.claim(element.id)) {
            clashing.push_back(&element);
        }
    }
    rename(clashing, pasted.elements, names);
    Settings settings = document.scenario().settings;
    adoptTypes(pasted, settings.types);
    Patch patch = Patch::adding(document.scenario(), std::move(pasted.elements));
    patch.changeSettings(document.scenario(), settings);
    document.apply(std::move(patch), Text::tr("Paste"));
}

} // namespace muster::edits
