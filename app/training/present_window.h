#pragma once

#include "editor/whatif/what_if_menu.h"

namespace muster {

/// The plan and the transport bar alone, on the whole screen. Nothing can be drawn in it.
class PresentWindow : public QWidget {
    Q_OBJECT

public:
    PresentWindow(Document& document, Player& player, const Checker& checker, QWidget& parent);
    ~PresentWindow() override;

private:
    PlanScene scene_;
    PlanView* view_;
};

} // namespace muster
