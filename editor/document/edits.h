#pragma once

#include "editor/document/document.h"

/// What users do to a document, each as one step of undo. Each throws InputError, and changes
/// nothing, if it cannot be done.
namespace muster::edits {

/// Throws InputError if the field cannot hold the value.
void require(const FieldInfo& field, const FieldValue& value);
/// The name of the step of undo.
QString changeOf(const FieldInfo& field);

/// On the current level. Names what results will refer to, such as exits, people and signs.
void add(Document& document, Element element, const QString& description);
/// `replaced` are indices into the scenario's elements.
void addInPlaceOf(Document& document, std::vector<Element> elements,
                  const std::vector<std::uint32_t>& replaced, const QString& description);
/// Each takes the place of the element with its key.
void replace(Document& document, const std::vector<Element>& elements, const QString& description);
void removeSelection(Document& document);
void moveSelection(Document& document, Vec2 offset);

/// Renaming an exit takes the people assigned to it along.
void setField(Document& document, const Selection& keys, const Field<Element>& field,
              const FieldValue& value);
/// Changing the side that traffic keeps to takes vehicles, stop lines and roundabouts along.
void setSetting(Document& document, const Field<Settings>& field, const FieldValue& value);

/// The clipboard holds a scenario file, so it can go to and from a text editor.
void copySelection(const Document& document);
/// Onto the current level, centred on `place`, or else beside where it was. It moves by whole grid
/// steps.
void paste(Document& document, std::optional<Vec2> place, double gridStep);

} // namespace muster::edits
