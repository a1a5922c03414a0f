#pragma once

#include "editor/view3d/director.h"

#include <QWidget>

namespace muster::view3d {

/// The camera's level from above, with the camera on it. A click or a drag takes the camera there.
class SmallPlan : public QWidget {
    Q_OBJECT

public:
    SmallPlan(Director& director, QWidget* parent);

    [[nodiscard]] QPointF pixelOf(Vec2 place) const { return transform().map(toQt(place)); }
    /// Takes its size and its corner, and starts on a new picture if it needs one.
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// What a picture is of.
    struct Subject {
        std::shared_ptr<const Scenario> scenario;
        int level = 0;
        Vec2 metres;
        QSize pixels;
        const PlanColours* colours = nullptr;

        bool operator==(const Subject&) const = default;
    };

    [[nodiscard]] QTransform transform() const;
    void paintMovers(QPainter& painter);
    void paintCamera(QPainter& painter) const;

    Director& director_;
    Box area_{{}, {1, 1}};
    Subject subject_;
    QImage picture_;
    BackgroundJob<QImage> job_;
};

} // namespace muster::view3d
