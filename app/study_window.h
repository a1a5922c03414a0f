#pragma once

#include "editor/document/document.h"
#include "editor/study/study_session.h"

#include <QDialog>
#include <QPointer>

class QLabel;
class QProgressBar;

namespace muster {

class ExportWorkflow;
class FileWorkflow;
class MainWindow;
class Player;
class StudyForm;
class StudyView;

/// Sets up a study of the document in the branch that is shown, runs it, and shows and saves its
/// results.
class StudyWindow : public QDialog {
    Q_OBJECT

public:
    StudyWindow(Document& document, const Player& player, StudySession& session,
                const FileWorkflow& files, ExportWorkflow& exports, QWidget& window);

    /// With the latest study of the document, if it has none.
    void present();

private:
    QLayout* createSetUp();
    QLayout* createButtons(ExportWorkflow& exports);
    [[nodiscard]] bool isCurrent() const;
    void start();
    void refresh();
    void openRun(RunId run);

    Document& document_;
    const Player& player_;
    StudySession& session_;
    const FileWorkflow& files_;
    StudyForm* form_;
    StudyView* view_;
    QPushButton* start_;
    QPushButton* more_;
    QProgressBar* progress_;
    QLabel* note_;
    QLabel* outOfDate_;
    QList<QPushButton*> needResults_;
    QPointer<MainWindow> runWindow_;
    /// What the button for more runs asks for.
    std::uint32_t moreRuns_ = 0;
};

} // namespace muster
