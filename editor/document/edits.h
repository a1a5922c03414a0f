#pragma once

#include "editor/document/document.h"

/// What users do to a document, each as one step of undo. Each throws InputError, and changes
/// nothing, if it cannot be done.
namespace muster::edits {

/// The field with that key in the element's kind. One that is derived, and in no kind, is itself.
const Field<Element>& fieldLike(const Field<Element>& field, const Element& element);
/// The name of the step of undo.
QString changeOf(const FieldInfo& field);

/// On the current level. Names what results will refer to, such as exits, people and signs.
void add(Document& document, Element element, const QString& description);
/// `replaced` are indices into the scenario's elements.
void addInPlaceOf(Document& document, std::vector<Element> elements,
                  const std::vector<std::uint32_t>& replaced, const QString& description);
/// With the doors and exits of its walls, where those take them.
std::vector<Element> withTheirOpenings(const Document& document, std::vector<Element> edited);
/// Each takes the place of the element with its key. A wall takes its doors and exits along, and
/// interventions and rules follow a new name.
void replace(Document& document, std::vector<Element> elements, const QString& description);
/// Sets of copies of the same elements, in one order. They get names of their own, and people go to
/// the exits of their set.
void addCopies(Document& document, std::vector<Element> copies, const QString& description);
/// These two leave what is locked.
void removeSelection(Document& document);
void moveSelection(Document& document, Vec2 offset);

inline bool canBeHidden(const Element& element) {
    return !element.has(Trait::AlwaysShown);
}
/// What is hidden is no longer selected.
void setHidden(Document& document, const Selection& keys, bool hidden);
void setLocked(Document& document, const Selection& keys, bool locked);

/// Renaming an exit takes the people assigned to it along, and a vehicle its rest position.
void setField(Document& document, const Selection& keys, const Field<Element>& field,
              const FieldValue& value);
struct FieldChange {
    ElementKey key = 0;
    const Field<Element>* field = nullptr;
    FieldValue value;
};

/// Any fields of any elements, as one step.
void setFields(Document& document, std::span<const FieldChange> changes,
               const QString& description);

/// `edited` is the document's scenario with some of its elements and settings changed, and perhaps
/// more elements at its end.
void become(Document& document, const Scenario& edited, const QString& description);
void changeSettings(Document& document, const QString& description,
                    const std::function<void(Settings&)>& change);
/// Changing the side that traffic keeps to takes vehicles, stop lines and roundabouts along.
void setSetting(Document& document, const Field<Settings>& field, const FieldValue& value);

} // namespace muster::edits
