#pragma once

#include "editor/tools/toolbox.h"

#include <QLabel>

namespace muster {

/// Floats over the plan, and says what to do next until the scenario has had its first run.
class NextStep : public QLabel {
    Q_OBJECT

public:
    NextStep(const Document& document, const Player& player, const Toolbox& toolbox, QWidget& plan);
};

} // namespace muster
