#pragma once

#include "editor/document/document.h"

namespace muster::edits {

/// The clipboard holds a scenario file, so it can go to and from a text editor.
void copySelection(const Document& document);
/// Onto the current level, centred on `place`, or else beside where it was. It moves by whole grid
/// steps.
void paste(Document& document, std::optional<Vec2> place, double gridStep);

/// Onto the current level, at the coordinates that it was copied from.
void pasteInPlace(Document& document);

} // namespace muster::edits
