#pragma once

#include "editor/document/document.h"

/// What users do to a scenario's own types of people, each as one step of undo. Each throws
/// InputError, and changes nothing, if it cannot be done.
namespace muster::edits {

/// At the end of the list, with a number added to its name if that is taken.
void addType(Document& document, PersonType type);

/// Renaming one takes the people and the mixes that name it along.
void setTypeField(Document& document, std::size_t index, const Field<PersonType>& field,
                  const FieldValue& value);

/// Not while it is in use.
void removeType(Document& document, std::size_t index);

} // namespace muster::edits
