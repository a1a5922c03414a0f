#pragma once

#include "editor/view3d/render/renderer.h"
#include "editor/view3d/small_plan.h"

#include <QElapsedTimer>
#include <QTimer>

namespace muster::view3d {

/// Shows the director's picture, or why there is none, and turns mouse and keys into its moves.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Director& director);

    /// Why this computer can draw nothing. Empty if it can, or has not tried.
    [[nodiscard]] const QString& failure() const { return failure_; }

Q_SIGNALS:
    void clicked(muster::Ray ray);
    void hovered(muster::Ray ray);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void outdate();
    void redraw();
    void paintNotice(QPainter& painter) const;
    void nameControl(const QString& name);
    void moveByHeldKeys();

    Director& director_;
    SmallPlan* smallPlan_;
    std::unique_ptr<Renderer> renderer_;
    QString failure_;
    QImage picture_;
    bool isOutdated_ = true;
    /// Runs out when the picture has been left alone for long enough to be drawn finely.
    QTimer settling_;

    QPointF pressedAt_, pointer_;
    /// The name of the control under the pointer.
    QString control_;
    bool isClick_ = false;
    QSet<int> heldKeys_;
    bool isHurrying_ = false;
    QTimer keyTicker_;
    QElapsedTimer sinceKeyMove_;
};

} // namespace muster::view3d
