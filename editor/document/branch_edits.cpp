#include "editor/document/branch_edits.h"

#include "core/error.h"
#include "core/model/names.h"
#include "core/model/references.h"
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

QString intervene(Document& document, const QString& parent, Intervention intervention) {
    Scenario scenario = document.scenario();
    Patch patch;
    const QStringList names = elementNames(scenario);
    references::forEachId(intervention, references::To::Element, [&](const QString& id) {
        // A vehicle from a source has that one's name, a full stop and its number.
        const qsizetype index = names.indexOf(names.contains(id) ? id : id.section('.', 0, -2));
        // A name that is only derived would pass to another element once one before it is deleted.
        if (index >= 0 && scenario.elements[static_cast<std::size_t>(index)].id.isEmpty()) {
            Element& element = scenario.elements[static_cast<std::size_t>(index)];
            patch.removed.push_back({static_cast<std::size_t>(index), element});
            element.id = names[index];
            patch.inserted.push_back({static_cast<std::size_t>(index), element});
        }
    });
    for (auto* placed : {&patch.removed, &patch.inserted}) {
        std::ranges::sort(*placed, {}, &Patch::Placed::index);
    }
    for (const Field<Intervention>& field : actOf(intervention).fields) {
        if (intervention.takes(field.key)) {
            require(field, field.get(intervention));
        }
    }
    if (const std::optional<QString> objection = intervention.objection(scenario)) {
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
