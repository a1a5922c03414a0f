#pragma once

#include "app/main_window.h"

#include <QDialog>
#include <QTemporaryDir>

namespace muster {

/// Those that a screen reader would have no name for.
QStringList unnamedControlsOf(const QWidget& window);

/// Works a real window with mouse and key events, with settings and side files of its own.
class User {
public:
    User();
    User(const User&) = delete;
    User& operator=(const User&) = delete;
    ~User() = default;

    [[nodiscard]] MainWindow& window() const { return *window_; }
    [[nodiscard]] const std::vector<Element>& elements() const {
        return window_->document().scenario().elements;
    }
    [[nodiscard]] Player& player() const { return window_->player(); }
    [[nodiscard]] QString path(const QString& name) const { return home_.filePath(name); }
    [[nodiscard]] QPoint pixelOf(Vec2 point) const {
        return window_->view().pixelOf(point).toPoint();
    }

    void open(const Scenario& scenario) const;
    /// To whatever has the focus, through the window's shortcuts.
    void press(int key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Moves the pointer there.
    void point(Vec2 place) const;
    /// Types into whatever has the focus, and presses Enter.
    void enter(const QString& text) const;
    void click(Vec2 point, Qt::KeyboardModifiers modifiers = {}) const;
    void doubleClick(Vec2 point) const;
    void hold(Vec2 from, Vec2 to) const;
    void letGo(Vec2 point) const;
    void drag(Vec2 from, Vec2 to) const;
    /// Clicks the property panel's field for this key, and types over it.
    void typeInto(const QString& key, const QString& text) const;
    /// The first that shows and has this label.
    void pressButton(const QString& label) const;
    void choose(const QString& menuEntry) const;
    /// Types a path into the next file dialog.
    void willPick(const QString& path);
    /// Presses a button of the next message box, and keeps its text.
    void willAnswer(const QString& button);
    /// Works the next dialog that is no message, and cancels it if that leaves it open.
    void willUse(const std::function<void(QDialog&)>& use);
    /// Types these into the next dialog's fields, by their keys, and presses Enter.
    void willType(const QList<std::pair<QString, QString>>& values);
    [[nodiscard]] QString lastMessage() const { return lastMessage_; }
    [[nodiscard]] bool waitForRun() const;
    /// Gives the window the keys again, as a window manager does after a dialog.
    void activate() const;

private:
    /// A reply returns false if the dialog is not the one that it waits for.
    using Reply = std::function<bool(QWidget*)>;

    QTemporaryDir home_;
    std::unique_ptr<MainWindow> window_;
    QList<Reply> replies_;
    QTimer dialogWatch_;
    QString lastMessage_;
};

} // namespace muster
