#include "app/command_search.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTimer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace muster {

namespace {

/// Without its mnemonic, which Chinese puts in brackets, and without its key.
QString plainNameOf(const QAction& action) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(?!&))");
    return action.text()
        .section('\t', 0, 0)
        .replace("&&", "\n")
        .remove(mnemonic)
        .replace('\n', '&');
}

} // namespace

CommandSearch::CommandSearch(QMainWindow& window)
    : QDialog(&window), words_(new QLineEdit), found_(new QTreeWidget) {
    setWindowTitle(tr("Search Commands"));
    words_->setPlaceholderText(tr("Type a few letters of a command, a tool or an example"));
    words_->setAccessibleName(windowTitle());
    found_->setAccessibleName(tr("Commands"));
    found_->setColumnCount(3);
    found_->setHeaderHidden(true);
    found_->setRootIsDecorated(false);
    found_->setUniformRowHeights(true);
    found_->setFocusPolicy(Qt::NoFocus);
    found_->header()->setStretchLastSection(false);
    found_->header()->setSectionResizeMode(QHeaderView::Stretch);
    found_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(words_);
    column->addWidget(found_);
    resize(52 * fontMetrics().height(), 26 * fontMetrics().height());

    collect(window.menuBar()->actions(), {});
    connect(words_, &QLineEdit::textChanged, this, &CommandSearch::search);
    connect(words_, &QLineEdit::returnPressed, this, [this] { carryOut(found_->currentItem()); });
    connect(found_, &QTreeWidget::itemClicked, this, &CommandSearch::carryOut);
    search();
}

void CommandSearch::collect(const QList<QAction*>& actions, const QString& path) {
    for (QAction* action : actions) {
        const QString name = plainNameOf(*action);
        if (!action->isVisible() || action->isSeparator()) {
            continue;
        }
        if (QMenu* menu = action->menu()) {
            // Some are filled only then.
            Q_EMIT menu->aboutToShow();
            collect(menu->actions(), path.isEmpty() ? name : path + " > " + name);
        } else if (std::ranges::none_of(commands_, [action](const Command& each) {
                       return each.action == action;
                   })) {
            commands_.push_back({action, name, path});
        }
    }
}

void CommandSearch::search() {
    const QString typed = words_->text().simplified();
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&words](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    // Those that can be done come first, and of them those whose own name fits best.
    std::vector<std::tuple<bool, int, std::size_t>> matches;
    for (std::size_t i = 0; i < commands_.size(); ++i) {
        if (const auto& [action, name, path] = commands_[i];
            action && holdsAll(name + ' ' + path + ' ' + action->toolTip())) {
            matches.emplace_back(!action->isEnabled(),
                                 name.compare(typed, Qt::CaseInsensitive) == 0 ? 0
                                 : name.startsWith(typed, Qt::CaseInsensitive) ? 1
                                 : holdsAll(name)                              ? 2
                                                                               : 3,
                                 i);
        }
    }
    std::ranges::sort(matches);
    found_->clear();
    for (const auto& [isDisabled, fit, index] : matches) {
        const auto& [action, name, path] = commands_[index];
        auto* item = new QTreeWidgetItem(
            found_, {name, path, action->shortcut().toString(QKeySequence::NativeText)});
        item->setIcon(0, action->icon());
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        item->setDisabled(isDisabled);
    }
    found_->setCurrentItem(found_->topLevelItem(0));
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const bool isDown = event->key() == Qt::Key_Down;
    if (!isDown && event->key() != Qt::Key_Up) {
        QDialog::keyPressEvent(event);
    } else if (QTreeWidgetItem* next =
                   found_->topLevelItem(found_->currentIndex().row() + (isDown ? 1 : -1))) {
        found_->setCurrentItem(next);
    }
}

void CommandSearch::carryOut(const QTreeWidgetItem* item) {
    if (item != nullptr && !item->isDisabled()) {
        // Once this dialog has gone, since the command may open another.
        QTimer::singleShot(0, commands_.at(item->data(0, Qt::UserRole).toULongLong()).action.get(),
                           &QAction::trigger);
        accept();
    }
}

} // namespace muster
