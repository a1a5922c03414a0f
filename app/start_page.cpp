#include "app/start_page.h"

#include "core/io/scenario_file.h"
#include "core/sample_text.h"
#include "editor/report/picture.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"

#include <QDir>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace muster {
namespace {

constexpr QSize thumbnail(120, 80);

} // namespace

StartPage::StartPage(FileWorkflow& files, QWidget& plan)
    : QWidget(&plan), files_(files), templates_(createList(tr("Templates"))),
      recent_(createList(tr("Recent files"))) {
    setAccessibleName(tr("Start page"));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setAttribute(Qt::WA_NoMousePropagation);
    auto* cover = new QVBoxLayout(&plan);
    cover->setContentsMargins({});
    cover->setSizeConstraint(QLayout::SetNoConstraint);
    cover->addWidget(this);

    templates_->setViewMode(QListView::IconMode);
    templates_->setMovement(QListView::Static);
    templates_->setResizeMode(QListView::Adjust);
    templates_->setIconSize(thumbnail);
    templates_->setGridSize(thumbnail + QSize(18, fontMetrics().height() + 14));

    templates_->setMinimumHeight(templates_->gridSize().height() + 6);
    templates_->setMaximumHeight(2 * templates_->gridSize().height() + 6);
    recent_->setSpacing(2);
    recent_->setTextElideMode(Qt::ElideMiddle);
    QLabel* title = plainLabel("Muster", true);
    QFont large = title->font();
    large.setPointSizeF(2 * large.pointSizeF());
    title->setFont(large);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(32, 20, 20, 8);
    column->addWidget(title);
    column->addWidget(faintLabel(tr("Drop a DXF drawing, an OpenStreetMap extract, a PDF or a "
                                    "picture here. Or pick a tool and draw.")));
    column->addLayout(createButtons());
    for (QListWidget* list : {templates_, recent_}) {
        column->addSpacing(10);
        column->addWidget(plainLabel(list->accessibleName(), true));
        column->addWidget(list, list == templates_ ? 10 : 1);
    }
    hide();
}

QListWidget* StartPage::createList(const QString& name) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(list, signal, this, [this](const QListWidgetItem* item) {
            if (!isHidden()) {
                files_.open(item->data(Qt::UserRole).toString());
            }
        });
    }
    return list;
}

QLayout* StartPage::createButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const QString& picture, const QString& label,
                                 const std::function<void()>& act) {
        auto* button = new QPushButton(iconNamed(picture), ' ' + label + ' ');
        button->setIconSize({24, 24});
        button->setMinimumHeight(42);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    setFocusProxy(add("import", tr("Import a Drawing, Map or Picture…"),
                      [this] { files_.chooseAndOpen(true); }));
    add("new", tr("Blank Plan"), [this] { files_.startAfresh(); });
    add("open", tr("Open…"), [this] { files_.chooseAndOpen(false); });
    add("gold", tr("Sign Challenge"),
        [this] { files_.open(":/exercises/signs-1-corridor.muster"); });
    row->addStretch();
    return row;
}

void StartPage::present() {
    templates_->clear();
    PlanColours colours = PlanColours::current();
    colours.paper = palette().window().color();
    for (const QFileInfo& file : QDir(":/templates").entryInfoList(QDir::Files)) {
        const Scenario scenario = loadScenario(file.filePath());
        QString name = shownText(scenario.settings.title).section(": ", -1);
        name.front() = name.front().toUpper();
        (new QListWidgetItem(QPixmap::fromImage(thumbnailOf(scenario, thumbnail * 2, colours)),
                             name, templates_))
            ->setData(Qt::UserRole, file.filePath());
    }
    recent_->clear();
    for (const QString& path : FileWorkflow::recentFiles()) {
        const QFileInfo file(path);
        (new QListWidgetItem(
             iconNamed("open"),
             tr("%1   –   %2").arg(file.fileName(), QDir::toNativeSeparators(file.path())),
             recent_))
            ->setData(Qt::UserRole, path);
    }
    if (recent_->count() == 0) {
        (new QListWidgetItem(tr("None yet"), recent_))->setFlags({});
    }
    show();
    raise();
    setFocus();
}

void StartPage::dismiss() {
    if (!isHidden()) {
        parentWidget()->setFocus();
        hide();
    }
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    }
}

} // namespace muster
