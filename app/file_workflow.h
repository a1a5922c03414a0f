#pragma once

#include "core/io/files.h"
#include "editor/canvas/plan_scene.h"
#include "editor/document/autosave.h"
#include "editor/playback/player.h"

class QWidget;

namespace muster {

/// Opening, saving and exporting, with the questions that keep work from being lost.
class FileWorkflow : public QObject {
    Q_OBJECT

public:
    FileWorkflow(Document& document, Player& player, const PlanScene& scene, Autosave& autosave,
                 QWidget& window);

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
    void exportRecording();
    void exportTracks();
    void exportPicture();

    /// The file's name, or else the title.
    [[nodiscard]] QString documentName() const;
    static QStringList recentFiles();

Q_SIGNALS:
    void notice(const QString& text);
    void wantsImport(const QString& path);
    void wantsStartPage();

private:
    bool offerRecovery();
    void openScenario(const QString& path);
    void openRecording(const QString& path);

    bool saveTo(const QString& path);
    void exportRun(const QString& title, const QString& filter,
                   const std::function<void(OutputFile&, const Task&)>& write);
    static void remember(const QString& path);
    [[nodiscard]] QString suggestedPath() const;

    Document& document_;
    Player& player_;
    const PlanScene& scene_;
    Autosave& autosave_;
    QWidget& window_;
};

} // namespace muster
