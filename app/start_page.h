#pragma once

#include "app/workflows/file_workflow.h"

#include <QWidget>

class QListWidget;

namespace muster {

/// Covers the empty plan with ways to begin. It goes as soon as there is anything else to do.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(FileWorkflow& files, QWidget& plan);

    void present();
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QListWidget* createList(const QString& name);
    QLayout* createButtons();

    FileWorkflow& files_;
    QListWidget* templates_;
    QListWidget* recent_;
};

} // namespace muster
