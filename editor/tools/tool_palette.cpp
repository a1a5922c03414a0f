#include "editor/tools/tool_palette.h"

#include "editor/panels/labels.h"

#include <QGridLayout>
#include <QToolButton>

namespace muster {

ToolPalette::ToolPalette(const Toolbox& toolbox, QWidget* parent)
    : QScrollArea(parent), toolbox_(toolbox) {
    setAccessibleName(tr("Tools"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    layOut(true);
    fullHeight_ = widget()->sizeHint().height();
    setFixedWidth(widget()->sizeHint().width());
}

void ToolPalette::layOut(bool withLabels) {
    hasLabels_ = withLabels;
    constexpr int columns = 3;
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(1, 0, 1, 0);
    grid->setSpacing(0);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    grid->parentWidget()->setFont(small);
    for (const auto& [title, isForStreets, actions] : toolbox_.groups()) {
        QLabel* heading = faintLabel(title);
        heading->setWordWrap(false);
        heading->setContentsMargins(4, 3, 0, 1);
        grid->addWidget(heading, grid->rowCount(), 0, 1, columns);
        const int firstRow = grid->rowCount();
        for (int i = 0; i < actions.size(); ++i) {
            auto* button = new QToolButton;
            button->setDefaultAction(actions[i]);
            button->setAutoRaise(true);
            button->setFocusPolicy(Qt::NoFocus);
            button->setIconSize({22, 22});
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            button->setToolButtonStyle(withLabels ? Qt::ToolButtonTextUnderIcon
                                                  : Qt::ToolButtonIconOnly);
            grid->addWidget(button, firstRow + i / columns, i % columns);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(grid->parentWidget());
}

void ToolPalette::resizeEvent(QResizeEvent* event) {
    if (hasLabels_ != (height() >= fullHeight_)) {
        layOut(!hasLabels_);
    }
    QScrollArea::resizeEvent(event);
}

} // namespace muster
