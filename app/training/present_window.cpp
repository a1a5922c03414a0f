#include "app/training/present_window.h"

#include "core/sample_text.h"
#include "editor/canvas/space_key.h"
#include "editor/panels/run_banner.h"
#include "editor/playback/transport_bar.h"
#include "editor/style/labels.h"

#include <QGridLayout>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace muster {

PresentWindow::PresentWindow(Document& document, Player& player, const Checker& checker,
                             QWidget& parent)
    : QWidget(&parent, Qt::Window), scene_(document, player, checker),
      view_(new PlanView(scene_, document, player, checker)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Presenting – Muster"));
    scene_.showAllLevels(true);
    scene_.allowCoverage(false);
    QFont large = font();
    large.setPointSizeF(1.5 * large.pointSizeF());
    view_->setFont(large);
    new RunBanner(player, *view_);
    connect(new SpaceKey(*this, *view_), &SpaceKey::tapped, &player.runs(), &RunController::toggle);

    QLabel* title = plainLabel(shownText(document.scenario().settings.title));
    auto* tally = new QLabel;
    for (QLabel* label : {title, tally}) {
        label->setFont(large);
        label->setContentsMargins(14, 6, 14, 6);
    }
    const auto count = [tally, &player] {
        const Recording* run = player.runs().recording().get();
        tally->setText(run != nullptr && walkersOf(*run).size() > 0 &&
                               !run->scenario().hasBystanders()
                           ? tr("%1 of %2 inside")
                                 .arg(player.cursor().tally().insideAt(player.clock().time()))
                                 .arg(walkersOf(*run).size())
                           : QString());
    };
    connect(&player, &Player::pictureChanged, tally, count);
    count();

    auto* playMenu = new QMenu(this);
    auto* transport = new TransportBar(player, *playMenu);
    transport->takePageKeys(false);
    auto* whatIf = new WhatIfMenu(
        document, player, scene_, *view_,
        [this] {
            view_->setTool(nullptr);
            view_->viewport()->update();
        },
        *this);
    addActions(playMenu->actions() + whatIf->actions());
    auto* menuButton = new QToolButton;
    menuButton->setDefaultAction(whatIf->menuAction());
    menuButton->setPopupMode(QToolButton::InstantPopup);
    menuButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* leave = new QToolButton;
    leave->setText(tr("Leave (Esc)"));
    connect(leave, &QToolButton::clicked, this, &QWidget::close);
    new QShortcut(Qt::Key_F11, this, this, &QWidget::close);
    new QShortcut(Qt::Key_Escape, this, this, [this] {
        if (view_->tool() != nullptr) {
            view_->setTool(nullptr);
        } else {
            close();
        }
        view_->viewport()->update();
    });
    // These are the keys that a presenter's remote sends.
    new QShortcut(Qt::Key_PageDown, this, this, [whatIf] { whatIf->stepBookmarks(1); });
    new QShortcut(Qt::Key_PageUp, this, this, [whatIf] { whatIf->stepBookmarks(-1); });
    new QShortcut(Qt::CTRL | Qt::Key_0, this, view_, &PlanView::fitAll);
    connect(&document, &Document::replaced, this, &QWidget::close);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(0);
    grid->addWidget(title, 0, 0);
    grid->addWidget(tally, 0, 1, 1, 3, Qt::AlignRight);
    grid->addWidget(view_, 1, 0, 1, 4);
    grid->addWidget(transport, 2, 0);
    grid->addWidget(menuButton, 2, 1);
    grid->addWidget(leave, 2, 2);
    grid->setColumnMinimumWidth(3, 4);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    setGeometry(parent.screen()->geometry());
    view_->setFocus();
}

// The widgets refer to the scene, so they have to go first.
PresentWindow::~PresentWindow() {
    view_->setTool(nullptr);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

} // namespace muster
