#pragma once

#include "editor/text/findings_text.h"

class QWidget;

namespace muster::dialogs {

/// Shows what an optimiser has found, over a picture if there is one. Returns the chosen row of its
/// table if the user takes `action`, which may be empty. `isOffered` says for which rows they can.
std::optional<int> showFindings(QWidget* parent, const QString& title, const FindingsText& findings,
                                const QString& action, const Scenario* picture = nullptr,
                                const std::function<bool(int row)>& isOffered = {});

} // namespace muster::dialogs
