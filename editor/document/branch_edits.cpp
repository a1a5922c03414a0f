#include "editor/document/branch_edits.h"

#include "core/error.h"
#include "core/model/names.h"
#include "core/model/training_checks.h"
#include "core/text.h"
#include "editor/document/edits.h"
#include "editor/style/numbers.h"

namespace muster::edits {
namespace {

/// The latest comes first, since that tells it from the branch that it left.
QString usualNameOf(const Branch& branch) {
    QStringList parts;
    for (const Intervention& each : inOrderOfTime(branch.interventions)) {
        parts.prepend(Text::tr("%1 at %2").arg(each.describe(), inSeconds(each.time, -1)));
    }
    return parts.join(Text::tr(", after ")).left(limits::textLength - 8);
}

QString freeNameFor(const Branch& branch, const Settings& settings) {
    QString name = usualNameOf(branch);
    for (int number = 2; settings.branchNamed(name) != nullptr; ++number) {
        name = usualNameOf(branch) + QStringLiteral(" (%1)").arg(number);
    }
    return name;
}

} // namespace

Branch branchOf(const Settings& settings, const QString& name) {
    const Branch* branch = settings.branchNamed(name);
    return branch != nullptr ? *branch : Branch{{}, settings.interventions, settings.bookmarks};
}

QString intervene(Document& document, const QString& parent, Intervention intervention,
                  std::optional<std::uint32_t> target, std::optional<std::uint32_t> number) {
    Scenario scenario = document.scenario();
    Patch patch;
    // A name that is only derived would pass to another element once one before it is deleted.
    const auto pinName = [&](std::uint32_t index) {
        Element& element = scenario.elements[index];
        if (element.id.isEmpty()) {
            patch.removed.push_back({index, element});
            element.id = elementNames(scenario)[index];
            patch.inserted.push_back({index, element});
        }
        return element.id;
    };
    if (target) {
        intervention.target =
            pinName(*target) + (number ? '.' + QString::number(*number) : QString());
    }
    if (intervention.act == Intervention::Act::Order) {
        const QStringList names = elementNames(scenario);
        for (const std::uint32_t index : scenario.indicesOf<DeckPart>()) {
            if (names[index] == intervention.crew || names[index] == intervention.target) {
                pinName(index);
            }
        }
    }
    for (const Field<Intervention>& field : fieldsOf<Intervention>()) {
        if (intervention.takes(field.key)) {
            require(field, field.get(intervention));
        }
    }
    if (const std::optional<QString> objection = objectionTo(intervention, scenario)) {
        throw InputError(Text::tr("That cannot be done: %1.").arg(*objection));
    }
    Branch branch = parent.isEmpty() ? Branch{} : branchOf(scenario.settings, parent);
    std::erase_if(branch.interventions,
                  [&](const Intervention& each) { return each.time > intervention.time; });
    std::erase_if(branch.bookmarks,
                  [&](const Bookmark& each) { return each.time > intervention.time; });
    branch.interventions.push_back(std::move(intervention));
    branch.name = freeNameFor(branch, scenario.settings);
    scenario.settings.branches.push_back(branch);
    patch.changeSettings(document.scenario(), scenario.settings);
    document.apply(std::move(patch), Text::tr("What If"));
    return branch.name;
}

void renameBranch(Document& document, const QString& name, const QString& newName) {
    if (newName != name &&
        (newName.isEmpty() || document.scenario().settings.branchNamed(newName) != nullptr)) {
        throw InputError(Text::tr("each branch needs a name of its own"));
    }
    require(fieldsOf<Branch>().front(), newName);
    changeBranch(document, name, Text::tr("Rename Branch"),
                 [&newName](Branch& branch) { branch.name = newName; });
}

void removeBranch(Document& document, const QString& name) {
    changeSettings(document, Text::tr("Delete Branch"), [&name](Settings& settings) {
        std::erase_if(settings.branches,
                      [&name](const Branch& branch) { return branch.name == name; });
    });
}

QString changeBranch(Document& document, const QString& name, const QString& description,
                     const std::function<void(Branch&)>& change) {
    Branch branch = branchOf(document.scenario().settings, name);
    const QString usual = usualNameOf(branch);
    change(branch);
    if (!name.isEmpty() && !usual.isEmpty() && name.startsWith(usual) &&
        usual != usualNameOf(branch)) {
        branch.name = freeNameFor(branch, document.scenario().settings);
    }
    changeSettings(document, description, [&](Settings& settings) {
        if (const auto found = std::ranges::find(settings.branches, name, &Branch::name);
            found != settings.branches.end()) {
            *found = branch;
        } else {
            settings.interventions = std::move(branch.interventions);
            settings.bookmarks = std::move(branch.bookmarks);
        }
    });
    return branch.name;
}

} // namespace muster::edits
