#include "app/main_window.h"

#include "app/analysis_menu.h"
#include "app/arrange_menu.h"
#include "app/command_search.h"
#include "app/dock_panels.h"
#include "app/draw_menu.h"
#include "app/help/help_menu.h"
#include "app/level_bar.h"
#include "app/plan_context_menu.h"
#include "app/train_menu.h"
#include "app/view_menu.h"
#include "app/workflows/dialogs.h"
#include "app/workflows/file_menu.h"
#include "editor/panels/outline_panel.h"
#include "editor/playback/transport_bar.h"
#include "editor/style/icons.h"
#include "editor/tools/tool_palette.h"
#include "editor/view3d/director.h"
#include "editor/view3d/view3d.h"
#include "editor/whatif/what_if_menu.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenuBar>
#include <QToolButton>

namespace muster {

namespace {

QToolBar* addBar(QMainWindow& window, QToolBar* bar, Qt::ToolBarArea area = Qt::TopToolBarArea) {
    window.addToolBar(area, bar);
    // The saved layout knows them by their names.
    bar->setObjectName(
        QStringLiteral("toolBar%1").arg(window.findChildren<QToolBar*>().indexOf(bar)));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    return bar;
}

/// A button with a label, which unlike the action can be hidden without losing the action's key.
QAction* addLabelled(QToolBar& bar, QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar.iconSize());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    return bar.addWidget(button);
}

/// Adds a menu for the same choice.
QComboBox* createWorkspaceBox(Toolbox& toolbox, QMenu& viewMenu) {
    auto* box = new QComboBox;
    box->setObjectName("workspace");
    box->setAccessibleName(MainWindow::tr("Workspace"));
    box->setToolTip(MainWindow::tr(
        "The workspace decides which tools are shown. The scenario stays as it is."));
    box->setFocusPolicy(Qt::TabFocus);
    QMenu* menu = viewMenu.addMenu(MainWindow::tr("Wor&kspace"));
    auto* group = new QActionGroup(menu);
    for (const Workspace workspace : allWorkspaces) {
        const WorkspaceInfo info = WorkspaceInfo::of(workspace);
        box->addItem(iconNamed(info.icon), info.name);
        group
            ->addAction(menu->addAction(info.name, &toolbox,
                                        [&toolbox, workspace] {
                                            toolbox.chooseSelectTool();
                                            toolbox.setWorkspace(workspace);
                                        }))
            ->setCheckable(true);
    }
    QObject::connect(box, &QComboBox::activated, group,
                     [group](int index) { group->actions().at(index)->trigger(); });
    const auto show = [box, group, &toolbox] {
        box->setCurrentIndex(static_cast<int>(toolbox.workspace()));
        group->actions().at(box->currentIndex())->setChecked(true);
    };
    QObject::connect(&toolbox, &Toolbox::workspaceChanged, box, show);
    show();
    return box;
}

} // namespace

struct MainWindow::Menus {
    FileMenu* file;
    EditMenu* edit;
    ViewMenu* view;
    AnalysisMenu* analysis;
    WhatIfMenu* whatIf;
    TrainMenu* train;
    LevelBar* levels;
    StreetBar* street;
    QAction* search;
};

void MainWindow::createMenus() {
    auto* exports = new ExportWorkflow(document_, player_, scene_, *files_, *this);
    const Menus menus{
        new FileMenu(*files_, *exports, player_, *this),
        new EditMenu(document_, *view_, *this),
        new ViewMenu(scene_, *view_, toolbox_->snapper(), *this),
        new AnalysisMenu(document_, player_, *files_, *exports, *this),
        new WhatIfMenu(
            document_, player_, scene_, *view_, [this] { toolbox_->chooseSelectTool(); }, *this),
        new TrainMenu(document_, player_, checker_, *files_, *exports, *this),
        new LevelBar(document_, scene_, *view_, *this),
        new StreetBar(document_, scene_.traffic().painter(), *this),
        new QAction(iconNamed("search"), tr("&Search Commands"), this)};
    auto* arrange = new ArrangeMenu(document_, *view_, *this);
    auto* draw = new DrawMenu(*toolbox_, *menus.street, *this);
    connect(exports, &ExportWorkflow::notice, this, &MainWindow::showNotice);
    connect(arrange, &ArrangeMenu::notice, this, &MainWindow::showNotice);
    connect(menus.levels, &LevelBar::notice, this, &MainWindow::showNotice);
    connect(menus.street, &StreetBar::notice, this, &MainWindow::showNotice);
    connect(menus.street, &StreetBar::refused, this, [this](const QString& message) {
        dialogs::showError(this, tr("No crash was set up."), message);
    });
    connect(view3d_, &View3D::clicked, menus.whatIf, &WhatIfMenu::click);
    connectEditMenu(*menus.edit, *arrange);
    addViewActions(*menus.view);
    playMenu_->addSeparator();
    playMenu_->addMenu(menus.whatIf);
    menus.file->insertAction(menus.file->actions().back(), editScenario_);

    QMenu* help = createHelpMenu(*this, "README.md");
    help->insertAction(help->actions().at(1), menus.search);
    menus.search->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    menus.search->setToolTip(tr("Search Commands (%1)")
                                 .arg(menus.search->shortcut().toString(QKeySequence::NativeText)));
    connect(menus.search, &QAction::triggered, this, [this] { CommandSearch(*this).exec(); });
    for (QMenu* menu : std::initializer_list<QMenu*>{
             menus.file, menus.edit, draw, arrange, menus.view, playMenu_, menus.analysis,
             menus.train, createExamplesMenu(*files_, *toolbox_, *this), help}) {
        menuBar()->addMenu(menu);
    }
    follow([this, menus, draw, arrange] {
        for (QMenu* menu :
             std::initializer_list<QMenu*>{menus.edit, draw, arrange, menus.whatIf, menus.train}) {
            menu->menuAction()->setVisible(!isWatching_);
        }
        editScenario_->setVisible(isWatching_);
        menus.levels->setEditable(!isWatching_);
        menus.analysis->offerOptimisers(!isWatching_ && toolbox_->involves(Workspace::Building),
                                        !isWatching_ && toolbox_->involves(Workspace::Street));
        QAction* levels = menus.levels->menu()->menuAction();
        const bool hasLevels = document_.levels().size() > 1 ||
                               (!isWatching_ && toolbox_->workspace() == Workspace::Building);
        if (hasLevels && !menuBar()->actions().contains(levels)) {
            draw->others().removeAction(levels);
            menuBar()->insertAction(menus.view->menuAction(), levels);
        } else if (!hasLevels && !draw->others().actions().contains(levels)) {
            menuBar()->removeAction(levels);
            draw->others().addAction(levels);
        }
    });
    createToolBars(menus);
}

void MainWindow::connectEditMenu(EditMenu& edit, QMenu& arrange) {
    connect(&edit, &EditMenu::wantsSelectTool, toolbox_.get(), &Toolbox::chooseSelectTool);
    connect(&edit, &EditMenu::notice, this, &MainWindow::showNotice);
    connect(&edit, &EditMenu::placeChosen, this, &MainWindow::showPlace);
    auto* context = new PlanContextMenu(document_, scene_, edit, arrange, *this);
    connect(view_, &PlanView::wantsContextMenu, context,
            [this, context](const std::optional<Pointer>& pointer, QPoint onScreen) {
                if (isEditing()) {
                    context->open(pointer, onScreen);
                }
            });
    connect(context, &PlanContextMenu::wantsEyeHeight, this, [this](const Element& sign) {
        panels_->reveal("view3d");
        view3d_->director().standBefore(sign);
    });
}

void MainWindow::createToolBars(const Menus& menus) {
    QToolBar* general = addBar(*this, new QToolBar(tr("File and View")));
    general->addActions(menus.file->toolBarActions());
    QToolBar* editing = addBar(*this, new QToolBar(tr("Editing")));
    editing->addActions(menus.edit->toolBarActions());
    editing->addWidget(createWorkspaceBox(*toolbox_, *menus.view));
    editing->addAction(menus.view->toolBarActions().back());
    addBar(*this, menus.levels);
    addBar(*this, menus.street);

    QToolBar* results = addBar(*this, new QToolBar(tr("Analyse")));
    QAction* run = addLabelled(*results, findChild<TransportBar*>()->runAction());
    QAction* edit = addLabelled(*results, editScenario_);
    results->addAction(menus.view->toolBarActions().front());
    addLabelled(*results, panels_->dock("view3d")->toggleViewAction());
    QAction* only3d = addLabelled(*results, only3d_);
    QAction* study = addLabelled(*results, menus.analysis->toolBarActions().front());
    addLabelled(*results, menus.analysis->toolBarActions().back());
    QAction* whatIf = addLabelled(*results, menus.whatIf->menuAction());
    QAction* present = addLabelled(*results, menus.train->presentAction());
    // Its menu is hidden in the viewer.
    addAction(menus.train->presentAction());
    results->addAction(menus.search);

    QToolBar* tools = addBar(*this, new QToolBar(tr("Tools")), Qt::LeftToolBarArea);
    tools->addWidget(new ToolPalette(*toolbox_));
    tools->layout()->setContentsMargins({});
    const auto update = [=, this] {
        const bool isDrawable = isEditing() && showsPlan();
        general->setVisible(!isAtStart());
        results->setVisible(!isAtStart());
        editing->setVisible(isDrawable);
        tools->setVisible(isDrawable);
        menus.street->setVisible(isDrawable && toolbox_->workspace() == Workspace::Street);
        menus.levels->setVisible(!isAtStart() && menus.street->isHidden() &&
                                 menuBar()->actions().contains(menus.levels->menu()->menuAction()));
        run->setVisible(!isWatching_);
        study->setVisible(!isWatching_);
        edit->setVisible(isWatching_);
        only3d->setVisible(isWatching_ || only3d_->isChecked());
        present->setVisible(isWatching_);
        whatIf->setVisible(!isWatching_ && player_.runs().recording());
    };
    follow(update);
    connect(&player_.runs(), &RunController::adopted, tools, update);
}

void MainWindow::addViewActions(QMenu& menu) {
    menu.addActions(panels_->toggles());
    menu.addAction(only3d_);
    menu.addSeparator();
    QAction* find = menu.addAction(tr("&Find in Outline"), QKeySequence::Find, this, [this] {
        panels_->reveal("outline");
        findChild<OutlinePanel*>()->startSearch();
    });
    follow([this, find] {
        find->setEnabled(isEditing() && showsPlan());
        only3d_->setEnabled(!isAtStart());
    });
    menu.addAction(tr("&Next Panel"), Qt::Key_F6, this, [this] { panels_->focusNext(*view_); });
    menu.addAction(tr("&Reset Layout"), this, [this] {
        only3d_->setChecked(false);
        panels_->arrange();
        panels_->refresh();
    });
}

} // namespace muster
