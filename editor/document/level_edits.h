#pragma once

#include "editor/document/document.h"

/// What users do to the document's current level, each as one step of undo. Each throws
/// InputError, and changes nothing, if it cannot be done.
namespace muster::edits {

/// An empty one above the highest, or below the lowest, which becomes the current one.
void addLevel(Document& document, bool isAbove);

/// Puts a copy next to it, on the side away from level 0, and moves the levels beyond that out of
/// the way. The stairs go on to the copy. Exits and the street are not copied.
void duplicateLevel(Document& document);

/// With all that is on it, and the stairs that arrive there.
void removeLevel(Document& document);

/// What is said of it.
Level currentLevel(const Document& document);
void setLevelField(Document& document, const Field<Level>& field, const FieldValue& value);

} // namespace muster::edits
