#pragma once

#include "editor/document/document.h"

namespace muster::edits {

/// The selection, and on each other level what is of the same kind and in the same place.
Selection withCounterparts(const Document& document);

/// All that is of a kind that is selected, on every level. It leaves out what is hidden or locked.
Selection ofSelectedKinds(const Document& document);

struct CopyCount {
    int added = 0, updated = 0, leftOut = 0;
};

/// Repeats what is selected on the current level on others, as one step of undo. A counterpart that
/// is there already takes on the shape and the fields, and keeps its name. Left out are streets,
/// stairs that would lead to no level, and counterparts that are locked.
CopyCount copyToLevels(Document& document, const std::vector<int>& levels);

} // namespace muster::edits
