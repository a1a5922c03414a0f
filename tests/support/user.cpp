#include "tests/support/user.h"

#include "app/launch.h"

#include <QAccessible>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QToolButton>

namespace muster {

QStringList unnamedControlsOf(const QWidget& window) {
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl =
            (widget->focusPolicy() & Qt::TabFocus) != 0 || widget->inherits("QAbstractButton");
        // Qt keeps a spare tab bar outside the window.
        if (isControl && widget->isVisible() && widget->geometry().right() >= 0 &&
            widget->focusProxy() == nullptr &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            unnamed.push_back(QStringLiteral("%1 %2 in %3")
                                  .arg(widget->metaObject()->className(), widget->objectName(),
                                       widget->parent()->metaObject()->className()));
        }
    }
    return unnamed;
}

User::User() {
    qputenv("XDG_DATA_HOME", home_.path().toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home_.path());
    prepareApplication();
    window_ = std::make_unique<MainWindow>();
    window_->resize(1600, 900);
    window_->show();
    activate();
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] {
        if (!replies_.isEmpty() && replies_.front()(QApplication::activeModalWidget())) {
            replies_.pop_front();
        }
    });
    dialogWatch_.start(10);
}

void User::activate() const {
    window_->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window_.get()));
    window_->view().setFocus();
}

void User::open(const Scenario& scenario) const {
    window_->document().reset(scenario, false);
}

void User::press(int key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window_->windowHandle(), static_cast<Qt::Key>(key), modifiers);
}

void User::point(Vec2 place) const {
    const QPoint pixel = window_->view().viewport()->mapTo(window_.get(), pixelOf(place));
    // Qt drops a move to where the pointer was last, even in another window.
    QTest::mouseMove(window_->windowHandle(), pixel + QPoint(1, 0));
    QTest::mouseMove(window_->windowHandle(), pixel);
}

void User::enter(const QString& text) const {
    for (const QChar letter : text) {
        QTest::keyClick(window_->focusWidget(), letter.toLatin1());
    }
    press(Qt::Key_Return);
}

void User::click(Vec2 point, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(window_->view().viewport(), Qt::LeftButton, modifiers, pixelOf(point));
}

void User::doubleClick(Vec2 point) const {
    QTest::mouseDClick(window_->windowHandle(), Qt::LeftButton, {},
                       window_->view().viewport()->mapTo(window_.get(), pixelOf(point)));
}

void User::hold(Vec2 from, Vec2 to) const {
    QTest::mousePress(window_->view().viewport(), Qt::LeftButton, {}, pixelOf(from));
    QTest::mouseMove(window_->view().viewport(), pixelOf(to));
}

void User::letGo(Vec2 point) const {
    QTest::mouseRelease(window_->view().viewport(), Qt::LeftButton, {}, pixelOf(point));
}

void User::drag(Vec2 from, Vec2 to) const {
    hold(from, to);
    letGo(to);
}

void User::typeInto(const QString& key, const QString& text) const {
    QCoreApplication::processEvents();
    auto* field = window_->findChild<QWidget*>(key)->findChild<QLineEdit*>();
    QTest::mouseClick(field, Qt::LeftButton);
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void User::pressButton(const QString& label) const {
    QCoreApplication::processEvents();
    for (QAbstractButton* button : window_->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&').trimmed() == label) {
            QTest::mouseClick(button, Qt::LeftButton);
            QCoreApplication::processEvents();
            return;
        }
    }
    QFAIL(qPrintable("No button shows: " + label));
}

void User::choose(const QString& menuEntry) const {
    // Some menus are filled only as they open.
    for (const QAction* title : window_->menuBar()->actions()) {
        Q_EMIT title->menu()->aboutToShow();
    }
    for (const QAction* entry : window_->menuBar()->actions().front()->menu()->actions()) {
        if (entry->menu() != nullptr) {
            Q_EMIT entry->menu()->aboutToShow();
        }
    }
    QList<QAction*> actions = window_->findChildren<QAction*>();
    std::ranges::stable_partition(
        actions, [&](const QAction* action) { return action->text().remove('&') == menuEntry; });
    const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
        return action->text().remove('&').startsWith(menuEntry);
    });
    QVERIFY2(found != actions.end() && (*found)->isEnabled(), qPrintable(menuEntry));
    (*found)->trigger();
    activate();
}

void User::willPick(const QString& path) {
    replies_.push_back([path](QWidget* modal) {
        auto* dialog = qobject_cast<QFileDialog*>(modal);
        if (dialog != nullptr) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            // As typing would, in a window that had the focus.
            dialog->findChild<QListView*>("listView")->clearSelection();
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        }
        return dialog != nullptr;
    });
}

void User::willAnswer(const QString& button) {
    replies_.push_back([this, button](QWidget* modal) {
        const auto* box = qobject_cast<QMessageBox*>(modal);
        if (box == nullptr) {
            return false;
        }
        lastMessage_ = box->text();
        for (QAbstractButton* each : box->buttons()) {
            if (each->text().remove('&') == button) {
                QTest::mouseClick(each, Qt::LeftButton);
            }
        }
        return true;
    });
}

void User::willUse(const std::function<void(QDialog&)>& use) {
    replies_.push_back([use](QWidget* modal) {
        auto* dialog = qobject_cast<QDialog*>(modal);
        if (dialog == nullptr || dialog->inherits("QMessageBox") ||
            dialog->inherits("QProgressDialog") || dialog->property("isInUse").toBool()) {
            return false;
        }
        dialog->setProperty("isInUse", true);
        // Later, so that the dialogs that it opens are answered too.
        QTimer::singleShot(0, dialog, [use, dialog] {
            use(*dialog);
            if (dialog->isVisible()) {
                dialog->done(QDialog::Rejected);
            }
        });
        return true;
    });
}

void User::willType(const QList<std::pair<QString, QString>>& values) {
    willUse([values](QDialog& dialog) {
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        for (const auto& [key, text] : values) {
            auto* field = dialog.findChild<QWidget*>(key)->findChild<QLineEdit*>();
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, text);
        }
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
}

bool User::waitForRun() const {
    return QTest::qWaitFor(
        [this] { return player().runs().recording() && !player().runs().isSimulating(); }, 120'000);
}

} // namespace muster
