#pragma once

#include "app/workflows/file_workflow.h"
#include "editor/tools/toolbox.h"

#include <QScrollArea>

namespace muster {

/// Fills the window, and asks what the user wants to do. It goes as soon as there is an answer.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(FileWorkflow& files, Document& document, Toolbox& toolbox, QWidget& plan);

    void present();
    void dismiss();

Q_SIGNALS:
    void toggled();
    /// An example has been opened to be watched.
    void wantsRun();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* createCard(Workspace workspace);
    QWidget* createTemplateButton(const QString& path);
    QLayout* createFileColumn();
    QWidget* createRecentList();
    QWidget* createButton(const QString& picture, const QString& label,
                          const std::function<void()>& act);

    FileWorkflow& files_;
    Document& document_;
    Toolbox& toolbox_;
};

} // namespace muster
