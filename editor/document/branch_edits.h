#pragma once

#include "editor/document/document.h"

/// Edits of branches and bookmarks. The empty name stands for the original.
namespace muster::edits {

/// Makes a branch that is as `parent` until then, and returns its name. The elements that
/// it speaks of keep their names from then on.
QString intervene(Document& document, const QString& parent, Intervention intervention);
void renameBranch(Document& document, const QString& name, const QString& newName);
void removeBranch(Document& document, const QString& name);
/// `change` is given the interventions and the bookmarks that are that branch's own. Returns its
/// name, which follows the interventions unless the user has chosen it.
QString changeBranch(Document& document, const QString& name, const QString& description,
                     const std::function<void(Branch&)>& change);
/// The original's interventions and bookmarks, or the branch with that name.
Branch branchOf(const Settings& settings, const QString& name);

} // namespace muster::edits
