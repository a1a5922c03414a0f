#pragma once

#include "editor/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace muster {

/// Unsaved work in a side file of its own. The lock tells a living window's from a dead one's.
class SideFile {
public:
    /// A new one, not yet written.
    SideFile();
    /// What windows that were killed have left, the newest first. Each is locked while it is held.
    static std::vector<std::unique_ptr<SideFile>> abandoned();

    [[nodiscard]] QString path() const { return stem_ + ".muster"; }
    /// The user's file that it is later work on, if any.
    [[nodiscard]] QString origin() const;
    /// Whether that file is still what the work started from.
    [[nodiscard]] bool originIsUnchanged() const;
    /// `originBytes` are what the user's file held when the work began. Throws Error.
    void write(const Scenario& scenario, const QString& origin, const QByteArray& originBytes);
    void remove();

private:
    explicit SideFile(const QString& stem);

    /// The origin's fingerprint, a space, and its path.
    [[nodiscard]] QString note() const;

    QString stem_;
    QLockFile lock_;
};

/// Keeps a side file up to date for as long as the document has unsaved changes.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);

    /// Opens the work in the document, and carries on with its side file. Throws InputError.
    void recover(std::unique_ptr<SideFile> sideFile);
    /// The user has chosen to close without the changes.
    void discard();

Q_SIGNALS:
    void failed(const QString& message);

private:
    void follow();
    void write();

    Document& document_;
    std::unique_ptr<SideFile> sideFile_;
    QTimer delay_;
    /// One thread, which does its jobs in turn. It is last, so it ends before the rest goes.
    QThreadPool writer_;
};

} // namespace muster
