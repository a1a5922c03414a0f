#include "app/start_page.h"

#include "app/help/manual_window.h"
#include "core/io/scenario_file.h"
#include "core/sample_text.h"
#include "editor/report/picture.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"

#include <QDir>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace muster {

namespace {

constexpr QSize thumbnail(84, 56);

QLabel* largeLabel(const QString& text, double factor) {
    QLabel* label = plainLabel(text, true);
    QFont large = label->font();
    large.setPointSizeF(factor * large.pointSizeF());
    label->setFont(large);
    return label;
}

} // namespace

StartPage::StartPage(FileWorkflow& files, Document& document, Toolbox& toolbox, QWidget& plan)
    : QScrollArea(&plan), files_(files), document_(document), toolbox_(toolbox) {
    setAccessibleName(tr("Start page"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* cover = new QVBoxLayout(&plan);
    cover->setContentsMargins({});
    cover->setSizeConstraint(QLayout::SetNoConstraint);
    cover->addWidget(this);
    hide();
    connect(&files, &FileWorkflow::wantsStartPage, this, &StartPage::present);
    connect(&document, &Document::changed, this, &StartPage::dismiss);
    connect(&toolbox, &Toolbox::hintChanged, this, &StartPage::dismiss);
}

QWidget* StartPage::createButton(const QString& picture, const QString& label,
                                 const std::function<void()>& act) {
    auto* button = new QPushButton(iconNamed(picture), ' ' + label);
    button->setAccessibleName(label);
    button->setIconSize({20, 20});
    button->setMinimumHeight(34);
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QWidget* StartPage::createTemplateButton(const QString& path) {
    PlanColours colours = PlanColours::current();
    colours.paper = palette().window().color();
    const Scenario scenario = loadScenario(path);
    QString name = shownText(scenario.settings.title).section(": ", -1).section(u'：', -1);
    name.front() = name.front().toUpper();
    auto* button = new QToolButton;
    button->setText(name);
    button->setIcon(
        QPixmap::fromImage(thumbnailOf(scenario, thumbnail * devicePixelRatio(), colours)));
    button->setIconSize(thumbnail);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, [this, path] { files_.open(path); });
    return button;
}

QWidget* StartPage::createCard(Workspace workspace) {
    const WorkspaceInfo info = WorkspaceInfo::of(workspace);
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setAutoFillBackground(true);
    card->setBackgroundRole(QPalette::Base);
    card->setAccessibleName(info.goal);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 12, 14, 8);
    column->addWidget(largeLabel(info.goal, 1.25));
    column->addWidget(createButton(info.icon, info.startLabel, [this, workspace, info] {
        if (info.startFile.isEmpty()) {
            files_.startAfresh();
        } else {
            files_.open(info.startFile);
        }
        if (isHidden()) {
            toolbox_.setWorkspace(workspace);
            toolbox_.chooseTool(info.startTool);
        }
    }));
    if (!info.importLabel.isEmpty()) {
        column->addWidget(createButton("import", info.importLabel, [this, workspace] {
            toolbox_.setWorkspace(workspace);
            files_.chooseAndOpen(true);
        }));
    }
    column->addWidget(createButton("play", info.showpieceLabel, [this, path = info.showpiece] {
        files_.open(path);
        if (isHidden() && !document_.scenario().settings.drill) {
            Q_EMIT wantsRun();
        }
    }));
    column->addSpacing(4);
    column->addWidget(faintLabel(tr("Or start from a template:")));
    for (const QString& name : info.templates) {
        column->addWidget(createTemplateButton(":/templates/" + name + ".muster"));
    }
    column->addStretch();
    return card;
}

QLayout* StartPage::createFileColumn() {
    auto* column = new QVBoxLayout;
    if (!document_.scenario().elements.empty()) {
        column->addWidget(createButton("undo", tr("Back to Your Plan"), [this] { dismiss(); }));
    }
    column->addWidget(createButton("open", tr("Open a Scenario or a Recording…"),
                                   [this] { files_.chooseAndOpen(false); }));
    column->addWidget(createButton("gold", tr("Sign Challenge"),
                                   [this] { files_.open(":/exercises/signs-1-corridor.muster"); }));
    column->addWidget(createButton("report", tr("Read the Manual"),
                                   [this] { ManualWindow::showPage(*window(), "README.md"); }));
    column->addWidget(faintLabel(tr("You can also drop any file on this window.")));
    column->addStretch();
    return column;
}

QWidget* StartPage::createRecentList() {
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Recent files"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setSpacing(2);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const QString& path : FileWorkflow::recentFiles()) {
        const QFileInfo file(path);
        (new QListWidgetItem(
             iconNamed(file.suffix() == "mrec" ? "play" : "open"),
             tr("%1   –   %2").arg(file.fileName(), QDir::toNativeSeparators(file.path())), list))
            ->setData(Qt::UserRole, path);
    }
    if (list->count() == 0) {
        (new QListWidgetItem(tr("Your recent files will be listed here."), list))->setFlags({});
    }
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list, signal, this, [this](const QListWidgetItem* item) {
            if (!isHidden() && item->data(Qt::UserRole).isValid()) {
                files_.open(item->data(Qt::UserRole).toString());
            }
        });
    }
    return list;
}

void StartPage::present() {
    if (!isHidden()) {
        return;
    }
    // Or a key could change what can no longer be seen.
    document_.select({});
    auto* grid = new QGridLayout(new QWidget);
    grid->setContentsMargins(28, 16, 28, 16);
    grid->setSpacing(12);
    grid->addWidget(largeLabel(tr("What do you want to do?"), 2), 0, 0, 1, -1);
    for (const Workspace workspace : allWorkspaces) {
        grid->addWidget(createCard(workspace), 1, static_cast<int>(workspace));
        grid->setColumnStretch(static_cast<int>(workspace), 1);
    }
    grid->addLayout(createFileColumn(), 2, 0);
    grid->addWidget(createRecentList(), 2, 1, 1, -1);
    grid->setRowStretch(2, 1);
    setWidget(grid->parentWidget());
    show();
    raise();
    grid->itemAtPosition(1, 0)->widget()->findChild<QPushButton*>()->setFocus();
    Q_EMIT toggled();
}

void StartPage::dismiss() {
    if (!isHidden()) {
        parentWidget()->setFocus();
        hide();
        Q_EMIT toggled();
    }
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    }
}

} // namespace muster
