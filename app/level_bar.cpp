#include "app/level_bar.h"

#include "core/error.h"
#include "core/model/levels.h"
#include "editor/document/level_edits.h"
#include "editor/style/icons.h"

#include <QComboBox>
#include <QMenu>

namespace muster {

LevelBar::LevelBar(Document& document, PlanScene& scene, PlanView& view, QWidget& window)
    : QToolBar(tr("Levels"), &window), document_(document), menu_(new QMenu(tr("&Level"), &window)),
      levels_(new QComboBox) {
    levels_->setObjectName("levels");
    levels_->setAccessibleName(tr("Level"));
    levels_->setToolTip(tr("The level that you edit (Page Up, Page Down)"));
    levels_->setFocusPolicy(Qt::TabFocus);
    levels_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    levels_->setMaximumWidth(14 * fontMetrics().height());
    connect(levels_, &QComboBox::activated, this,
            [this] { document_.setLevel(levels_->currentData().toInt()); });
    addWidget(levels_);

    const auto addEdit = [this](const QString& picture, const QString& label, const QString& done,
                                const std::function<void()>& edit) {
        return edits_.emplace_back(menu_->addAction(
            picture.isEmpty() ? QIcon() : iconNamed(picture), label, this, [this, done, edit] {
                try {
                    edit();
                    Q_EMIT notice(done);
                } catch (const InputError& error) {
                    Q_EMIT notice(error.message());
                }
            }));
    };
    forSeveral_ << menu_->addAction(tr("Go &Up"), Qt::Key_PageUp, this, [this] { goBy(1); });
    forSeveral_ << menu_->addAction(tr("Go Do&wn"), Qt::Key_PageDown, this, [this] { goBy(-1); });
    QAction* all =
        menu_->addAction(iconNamed("levels"), tr("Show All &Side by Side"),
                         Qt::CTRL | Qt::SHIFT | Qt::Key_A, this, [&scene, &view](bool on) {
                             scene.showAllLevels(on);
                             view.fitAll();
                         });
    all->setCheckable(true);
    forSeveral_ << all;
    menu_->addSeparator();
    QAction* above = addEdit("add-level", tr("Add &Above"),
                             tr("The level below shows faintly. A stair (Y) is drawn on the lower "
                                "of the two levels that it joins."),
                             [this] { edits::addLevel(document_, true); });
    above->setToolTip(tr("Add a level above"));
    addEdit({}, tr("Add &Below"),
            tr("Draw a stair (Y) on this level to connect it to the level above."),
            [this] { edits::addLevel(document_, false); });
    QAction* duplicate = addEdit(
        "duplicate-level", tr("&Duplicate"),
        tr("The level was copied without its exits, and the stairs were extended to the copy."),
        [this] { edits::duplicateLevel(document_); });
    duplicate->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
    duplicate->setToolTip(tr("Duplicate this level"));
    forSeveral_ << addEdit({}, tr("De&lete"),
                           tr("The level was deleted, with the stairs that led to it."),
                           [this] { edits::removeLevel(document_); });
    addActions({above, duplicate, all});

    connect(&document, &Document::changed, this, &LevelBar::refresh);
    connect(&document, &Document::levelChanged, this, &LevelBar::refresh);
    refresh();
}

void LevelBar::setEditable(bool isEditable) {
    for (QAction* action : std::as_const(edits_)) {
        action->setVisible(isEditable);
    }
}

void LevelBar::goBy(int step) {
    if (const int row = levels_->currentIndex() - step; row >= 0 && row < levels_->count()) {
        document_.setLevel(levels_->itemData(row).toInt());
    }
}

void LevelBar::refresh() {
    levels_->clear();
    for (const int level : document_.levels()) {
        levels_->insertItem(0, levelName(level, document_.scenario().settings), level);
    }
    levels_->setCurrentIndex(levels_->findData(document_.level()));
    for (QAction* action : std::as_const(forSeveral_)) {
        action->setEnabled(levels_->count() > 1);
    }
}

} // namespace muster
