#include "editor/document/branch_edits.h"

#include "core/error.h"
#include "core/model/names.h"
#include "core/model/training_checks.h"
#include "core/text.h"
#include "editor/document/edits.h"
#include "editor/style/numbers.h"

namespace muster::edits {
namespace {

QString branchNameFor(const Intervention& intervention, const Branch& parent,
                      const Settings& settings) {
    const QString own =
        Text::tr("%1 at %2").arg(intervention.describe(), inSeconds(intervention.time, -1));
    const QString stem =
        (parent.name.isEmpty() ? own : Text::tr("%1, and %2").arg(parent.name, own))
            .right(limits::textLength - 8);
    QString name = stem;
    for (int number = 2; settings.branchNamed(name) != nullptr; ++number) {
        name = stem + QStringLiteral(" (%1)").arg(number);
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
    if (target) {
        Element& element = scenario.elements[*target];
        // A name that is only derived would pass to another element once one before it is deleted.
        if (element.id.isEmpty()) {
            patch.removed.push_back({*target, element});
            element.id = elementNames(scenario)[*target];
            patch.inserted.push_back({*target, element});
        }
        intervention.target = number ? element.id + '.' + QString::number(*number) : element.id;
    }
    for (const Field<Intervention>& field : fieldsOf<Intervention>()) {
        intervention.takes(field.key) ? require(field, field.get(intervention)) : void();
    }
    if (const std::optional<QString> objection = objectionTo(intervention, scenario)) {
        throw InputError(Text::tr("That cannot be done: %1.").arg(*objection));
    }
    Branch branch = parent.isEmpty() ? Branch{} : branchOf(scenario.settings, parent);
    std::erase_if(branch.interventions,
                  [&](const Intervention& each) { return each.time > intervention.time; });
    std::erase_if(branch.bookmarks,
                  [&](const Bookmark& each) { return each.time > intervention.time; });
    branch.name = branchNameFor(intervention, branch.interventions.empty() ? Branch{} : branch,
                                scenario.settings);
    branch.interventions.push_back(std::move(intervention));
    scenario.settings.branches.push_back(branch);
    patch.settings = Patch::changingSettings(document.scenario(), scenario.settings).settings;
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

void changeBranch(Document& document, const QString& name, const QString& description,
                  const std::function<void(Branch&)>& change) {
    changeSettings(document, description, [&](Settings& settings) {
        Branch branch = branchOf(settings, name);
        change(branch);
        if (const auto found = std::ranges::find(settings.branches, name, &Branch::name);
            found != settings.branches.end()) {
            *found = std::move(branch);
        } else {
            settings.interventions = std::move(branch.interventions);
            settings.bookmarks = std::move(branch.bookmarks);
        }
    });
}

} // namespace muster::edits
