#pragma once

#include "app/training/trainee_window.h"
#include "app/workflows/export_workflow.h"
#include "app/workflows/file_workflow.h"
#include "editor/document/checker.h"

#include <QMenu>

namespace muster {

/// What a trainer does: setting up an exercise, trying it, marking a class, and presenting. It also
/// swaps the editor for the trainee's window and back.
class TrainMenu : public QMenu {
    Q_OBJECT

public:
    TrainMenu(Document& document, Player& player, const Checker& checker, FileWorkflow& files,
              ExportWorkflow& exports, QWidget& window);

    [[nodiscard]] QAction* presentAction() const { return present_; }
    /// Null while the editor shows.
    [[nodiscard]] TraineeWindow* traineeWindow() const { return trainee_.get(); }

private:
    void setUp();
    void showExercise();
    /// Null if the document does not suit it.
    template <class Window>
    Window* showTraineeWindow();
    void leaveTraineeWindow(const std::function<void()>& next);
    /// If the document is a trainee's file, it becomes what the trainer sent, with no file.
    void forgetTrainee();
    /// An exam stays one.
    void takeNextTrainee();
    void markClass();

    Document& document_;
    Player& player_;
    FileWorkflow& files_;
    ExportWorkflow& exports_;
    QWidget& window_;
    QAction* present_ = nullptr;
    std::unique_ptr<TraineeWindow> trainee_;
    /// The program was started on an exercise, so closing that ends it.
    bool endsWithTrainee_ = false;
    std::vector<Attempt> tried_;
};

} // namespace muster
