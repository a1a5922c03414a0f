#include "editor/tools/tool_palette.h"

#include "editor/style/labels.h"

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
    int widest = 0;
    for (qsizetype labelled = 0; labelled <= toolbox.groups().size(); ++labelled) {
        layOut(labelled);
        heights_.push_back(widget()->sizeHint().height());
        widest = std::max(widest, widget()->sizeHint().width());
    }
    setFixedWidth(widest);
}

void ToolPalette::layOut(qsizetype labelledGroups) {
    labelledGroups_ = labelledGroups;
    constexpr int columns = 6;
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(1, 0, 1, 0);
    grid->setSpacing(0);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    grid->parentWidget()->setFont(small);
    for (qsizetype group = 0; group < toolbox_.groups().size(); ++group) {
        const auto& [title, isForStreets, actions] = toolbox_.groups()[group];
        const bool withLabels = group < labelledGroups;
        const int span = withLabels ? 2 : 1;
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
            grid->addWidget(button, firstRow + i * span / columns, i * span % columns, 1, span);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(grid->parentWidget());
}

void ToolPalette::resizeEvent(QResizeEvent* event) {
    const auto fitting = std::ranges::upper_bound(heights_, height()) - heights_.begin();
    if (const qsizetype labelled = std::max<qsizetype>(fitting - 1, 0);
        labelled != labelledGroups_) {
        layOut(labelled);
    }
    QScrollArea::resizeEvent(event);
}

} // namespace muster
