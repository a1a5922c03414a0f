#pragma once

#include "editor/playback/player.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace muster {

/// The playback buttons, the timeline, the speed, the colouring and the map.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// Also fills the menu, whose shortcuts work whichever panel has focus.
    TransportBar(Player& player, QMenu& menu, QWidget* parent = nullptr);

    /// Page Up and Page Down go between levels where there are several. With Shift, they are always
    /// its own.
    void takePageKeys(bool take);
    [[nodiscard]] QAction* runAction() const { return run_; }

private:
    void createActions(QMenu& menu);
    void showState();
    void showColouring();
    void showTime();

    Player& player_;
    QAction* toggle_ = nullptr;
    QAction* run_ = nullptr;
    QAction* stop_ = nullptr;
    QAction* loop_ = nullptr;
    QAction* impact_ = nullptr;
    QAction* whole_ = nullptr;
    QComboBox* colouring_ = nullptr;
    QToolButton* map_ = nullptr;
    QList<QAction*> buttons_;
    QList<QAction*> needRecording_;
    QLabel* time_;
    QComboBox* speed_;
};

} // namespace muster
