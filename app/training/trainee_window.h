#pragma once

#include <QMainWindow>

namespace muster {

class Document;
class FileWorkflow;
class PlanView;
class Player;

/// A window that takes the editor's place while a trainee works.
class TraineeWindow : public QMainWindow {
    Q_OBJECT

Q_SIGNALS:
    /// By then, their work has been saved or given up.
    void closed();
    void wantsEditor();
    void wantsToQuit();
    void wantsNextTrainee();
    void wantsFile(const QString& path);

protected:
    /// Asks about work that is not saved. False if the trainee would rather stay.
    virtual bool mayLeave() = 0;
    void closeEvent(QCloseEvent* event) override;

    /// Titles the window after `work`, and has Space play.
    void setUp(const Document& work, const FileWorkflow& files, Player& player, PlanView& view);
    /// The field for the trainee's name.
    static QWidget* createNameForm(Document& work);
    /// Asks for the trainee's name if that is missing.
    bool hasName(const Document& work);
    /// With the actions of `menu`, to which it adds Whole Plan.
    void createToolBar(QAction* saving, QMenu& menu, QAction* editor, PlanView& view);
    /// With `saving` between Open and the rest. Returns the action that goes to the editor.
    QAction* createFileMenu(const QList<QAction*>& saving);
    /// Those of the exercises, and of help on that page of the manual.
    void createLastMenus(const QString& page);

private:
    void open(const QString& path);
};

} // namespace muster
