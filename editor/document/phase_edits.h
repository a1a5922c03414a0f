#pragma once

#include "editor/document/document.h"

/// Edits of a signal plan's times. Each throws InputError if a time is out of range.
namespace muster::edits {

/// These times then hold, whatever the flows.
void fixPhases(Document& document, Element plan, const Rows& phases);

/// From the times that apply to those that were entered. Only a new green fixes them.
void changePhases(Document& document, Element plan, const Rows& applying, Rows entered);

} // namespace muster::edits
