#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMainWindow;
class QTreeWidget;
class QTreeWidgetItem;

namespace muster {

/// Finds any command of the menus by a few of its letters, and carries it out.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    explicit CommandSearch(QMainWindow& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QPointer<QAction> action;
        QString name, path;
    };

    void collect(const QList<QAction*>& actions, const QString& path);
    void search();
    void carryOut(const QTreeWidgetItem* item);

    QLineEdit* words_;
    QTreeWidget* found_;
    std::vector<Command> commands_;
};

} // namespace muster
