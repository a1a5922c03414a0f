#pragma once

#include "editor/view3d/director.h"

#include <QToolBar>

namespace muster::view3d {

/// Chooses the camera's mode, its subject, and how levels are shown.
class CameraBar : public QToolBar {
    Q_OBJECT

public:
    /// Its keys work while `picture` has the focus.
    CameraBar(Director& director, const Document& document, QWidget& picture);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addModes();
    void chooseNextMode();
    void refresh();

    Director& director_;
    const Document& document_;
    QWidget& picture_;
    /// In the order of `CameraMode`.
    QList<QAction*> modes_;
    QAction* next_;
    QAction* levels_;
};

} // namespace muster::view3d
