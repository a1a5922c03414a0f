#pragma once

#include "app/export_workflow.h"

#include <QMenu>

namespace muster {

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(FileWorkflow& files, ExportWorkflow& exports, const Player& player, QWidget& window);

    [[nodiscard]] QList<QAction*> toolBarActions() const { return toolBarActions_; }

private:
    QList<QAction*> toolBarActions_;
};

QMenu* createExamplesMenu(FileWorkflow& files, QWidget& window);

} // namespace muster
