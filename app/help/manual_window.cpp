#include "app/help/manual_window.h"

#include "core/io/files.h"
#include "editor/style/icons.h"

#include <QGridLayout>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace muster {

namespace {

constexpr int pathRole = Qt::UserRole, textRole = Qt::UserRole + 1;

QString textOf(const QUrl& page) {
    return QString::fromUtf8(readWholeFile(':' + page.path()));
}

} // namespace

void ManualWindow::showPage(QWidget& window, const QString& page) {
    auto* manual = window.findChild<ManualWindow*>();
    manual = manual != nullptr ? manual : new ManualWindow(window);
    manual->show();
    manual->view_->setSource(ManualView::urlOf(page));
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget& window)
    : QDialog(&window), words_(new QLineEdit), pages_(new QListWidget), view_(new ManualView) {
    setWindowTitle(tr("Manual (in English)"));
    words_->setPlaceholderText(tr("Search"));
    words_->setAccessibleName(words_->placeholderText());
    words_->setClearButtonEnabled(true);
    pages_->setAccessibleName(tr("Pages"));
    pages_->setWordWrap(true);
    pages_->setSpacing(1);
    pages_->setFixedWidth(15 * fontMetrics().height());
    auto* back = new QToolButton;
    back->setIcon(iconNamed("undo"));
    back->setText(tr("Back"));
    back->setToolTip(back->text());
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);

    auto* grid = new QGridLayout(this);
    grid->addWidget(back, 0, 0);
    grid->addWidget(words_, 0, 1);
    grid->addWidget(pages_, 1, 0, 1, 2);
    grid->addWidget(view_, 0, 2, 2, 1);
    grid->setColumnStretch(2, 1);
    listPages();

    new QShortcut(QKeySequence::Find, this, words_, qOverload<>(&QWidget::setFocus));
    connect(back, &QToolButton::clicked, view_, &QTextBrowser::backward);
    connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(view_, &QTextBrowser::sourceChanged, this, &ManualWindow::followSource);
    connect(words_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(words_, &QLineEdit::returnPressed, this, [this] {
        if (!view_->find(words_->text())) {
            view_->moveCursor(QTextCursor::Start);
            view_->find(words_->text());
        }
    });
    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            view_->setSource(item->data(pathRole).toUrl());
            view_->find(words_->text());
        }
    });
    resize(QSize(68 * fontMetrics().height(), 48 * fontMetrics().height())
               .boundedTo(screen()->availableSize()));
}

/// In the order of the table of contents, under its headings.
void ManualWindow::listPages() {
    static const QRegularExpression entry(R"(^## (.+)$|^\| \[([^\]]+)\]\(([^)]+)\))",
                                          QRegularExpression::MultilineOption);
    const auto add = [this](const QString& title, const QUrl& page) {
        auto* item = new QListWidgetItem(title, pages_);
        item->setData(pathRole, page);
        item->setData(textRole, textOf(page));
    };
    const QUrl contents = ManualView::urlOf("README.md");
    add(tr("Contents"), contents);
    for (const QRegularExpressionMatch& match : entry.globalMatch(textOf(contents))) {
        if (match.hasCaptured(1)) {
            auto* heading = new QListWidgetItem(match.captured(1), pages_);
            heading->setFlags({});
            heading->setBackground(palette().window());
        } else {
            add(match.captured(2), ManualView::urlOf(match.captured(3)));
        }
    }
}

void ManualWindow::search() {
    const QSignalBlocker quiet(pages_);
    for (int row = 0; row < pages_->count(); ++row) {
        pages_->item(row)->setHidden(!pages_->item(row)->data(textRole).toString().contains(
            words_->text(), Qt::CaseInsensitive));
    }
    view_->moveCursor(QTextCursor::Start);
    view_->find(words_->text());
}

void ManualWindow::followSource(const QUrl& source) {
    const QSignalBlocker quiet(pages_);
    for (int row = 0; row < pages_->count(); ++row) {
        if (pages_->item(row)->data(pathRole).toUrl().path() == source.path()) {
            pages_->setCurrentRow(row);
        }
    }
}

} // namespace muster
