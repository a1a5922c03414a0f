#include "editor/tools/tool_palette.h"

#include "editor/style/labels.h"

#include <QMenu>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace muster {

namespace {

QToolButton* buttonFor(QAction* action, const QFontMetrics& metrics) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({18, 18});
    // The rows close up on a small screen.
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    button->setMinimumHeight(std::max(19, metrics.height() + 2));
    button->setMaximumHeight(2 * metrics.height());
    return button;
}

/// It shows the one that was used last, and has the others in its menu.
void offerVariants(QToolButton& button, const QList<QAction*>& variants) {
    auto* menu = new QMenu(&button);
    menu->addActions(variants);
    button.setPopupMode(QToolButton::MenuButtonPopup);
    int widest = 0;
    for (QAction* action : variants) {
        const auto show = [&button, action, menu] {
            button.removeAction(button.defaultAction());
            button.setDefaultAction(action);
            button.setMenu(menu);
        };
        QObject::connect(action, &QAction::triggered, &button, show);
        widest = std::max(widest, button.fontMetrics().horizontalAdvance(action->text()));
    }
    button.setMenu(menu);
    button.setMinimumWidth(button.sizeHint().width() -
                           button.fontMetrics().horizontalAdvance(button.text()) + widest);
}

} // namespace

ToolPalette::ToolPalette(const Toolbox& toolbox, QWidget* parent)
    : QScrollArea(parent), toolbox_(toolbox) {
    setAccessibleName(tr("Tools"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&toolbox, &Toolbox::workspaceChanged, this, &ToolPalette::layOut);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*min*/, int max) {
        setFixedWidth(widget()->sizeHint().width() +
                      (max > 0 ? verticalScrollBar()->sizeHint().width() : 0));
    });
}

void ToolPalette::showEvent(QShowEvent* event) {
    if (widget() == nullptr) {
        layOut();
    }
    QScrollArea::showEvent(event);
}

void ToolPalette::layOut() {
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const Toolbox::Group& group : toolbox_.groupsOf(toolbox_.workspace())) {
        if (!group.title.isEmpty()) {
            QLabel* heading = faintLabel(group.title);
            heading->setWordWrap(false);
            heading->setContentsMargins(4, 3, 0, 0);
            column->addWidget(heading);
        }
        for (QAction* action : group.actions) {
            if (group.variants.indexOf(action) <= 0) {
                QToolButton* button = buttonFor(action, fontMetrics());
                column->addWidget(button, 1);
                if (group.variants.contains(action)) {
                    offerVariants(*button, group.variants);
                }
            }
        }
    }
    column->addStretch();
    setWidget(column->parentWidget());
    setFixedWidth(widget()->sizeHint().width());
}

} // namespace muster
