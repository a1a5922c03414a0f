#pragma once

#include "editor/document/document.h"

class QWidget;

namespace muster::dialogs {

/// Asks which levels the selection is to be copied to. Empty if the user cancels.
std::vector<int> askLevels(QWidget* parent, const Document& document);

} // namespace muster::dialogs
