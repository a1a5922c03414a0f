#pragma once

#include "core/model/names.h"

#include <QHash>

namespace muster::edits {

/// `renames` leads from old names to new ones.
void followRenames(Element& element, const QHash<QString, QString>& renames);
/// Throws InputError if the settings speak of an element that is to lose its name.
void followRename(Settings& settings, const Element& before, const QString& name);
/// Gives some of a set fresh names, which the others follow.
void rename(const std::vector<Element*>& some, std::span<Element> set, FreshNames& names);
/// Does that to all of them that have a name.
void renameCopies(std::span<Element> set, FreshNames& names);

} // namespace muster::edits
