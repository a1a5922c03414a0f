#pragma once

#include "editor/document/autosave.h"
#include "editor/playback/player.h"

class QWidget;

namespace muster {

/// Opening and saving, with the questions that keep work from being lost.
class FileWorkflow : public QObject {
    Q_OBJECT

public:
    FileWorkflow(Document& document, Player& player, Autosave& autosave, QWidget& window);

    /// Offers the work that a killed window has left, or else opens the file, or else asks for the
    /// start page.
    void start(const QString& path);
    void startAfresh();
    /// A scenario or a recording. Any other kind of file is handed on to be imported, as one of any
    /// name is with `importing`.
    void open(const QString& path, bool importing = false);
    void chooseAndOpen(bool importing);
    /// Asks about unsaved changes. False if the user would rather stay.
    bool mayLeave();
    bool save();
    bool saveAs();

    /// The file's name, or else the title.
    [[nodiscard]] QString documentName() const;
    /// What a study's files call it, in any language.
    [[nodiscard]] QString designName() const;
    /// In the last folder, with these after the name, and without a suffix.
    [[nodiscard]] QString suggestedPath(const QStringList& parts = {}) const;
    static QStringList recentFiles();

Q_SIGNALS:
    void notice(const QString& text);
    void wantsImport(const QString& path);
    void wantsStartPage();
    void recordingOpened();
    /// What has been opened is an exercise.
    void wantsExercise(bool atStart);

private:
    /// The scenario's file, or else the recording that it came from.
    [[nodiscard]] QString source() const;
    bool offerRecovery();
    void openScenario(const QString& path);
    void openRecording(const QString& path);

    bool saveTo(const QString& path);

    static void remember(const QString& path);

    Document& document_;
    Player& player_;

    Autosave& autosave_;
    QWidget& window_;
    QString recordingPath_;
    bool isStarting_ = false;
};

} // namespace muster
