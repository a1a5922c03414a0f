#include "app/next_step.h"

namespace muster {

NextStep::NextStep(const Document& document, const Player& player, const Toolbox& toolbox,
                   QWidget& plan)
    : QLabel(&plan) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setFrameShape(StyledPanel);
    setMargin(5);
    move(10, 8);
    const auto refresh = [this, &document, &player, &toolbox] {
        setText(nextStepIn(toolbox.workspace(), document));
        adjustSize();
        setVisible(!player.runs().recording() && !player.runs().isSimulating());
    };
    connect(&document, &Document::changed, this, refresh);
    connect(&player.runs(), &RunController::changed, this, refresh);
    connect(&toolbox, &Toolbox::workspaceChanged, this, refresh);
    refresh();
}

} // namespace muster
