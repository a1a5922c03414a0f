#pragma once

#include "app/workflows/export_workflow.h"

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

class Toolbox;

/// The workspace's own come first. They are read when it is opened.
QMenu* createExamplesMenu(FileWorkflow& files, const Toolbox& toolbox, QWidget& window);

using Opener = std::function<void(const QString& path)>;
/// By their titles, in the order of their names, with numbers by their value.
void addScenarios(QMenu& menu, const QString& folder, const QStringList& patterns,
                  const Opener& open);

} // namespace muster
