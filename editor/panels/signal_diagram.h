#pragma once

#include "core/roads/street.h"

#include <QWidget>

namespace muster {

/// A signal plan as a bar for each phase along the cycle. The edges of its parts can be dragged.
class SignalDiagram : public QWidget {
    Q_OBJECT

public:
    /// `commit` is given all the times when a drag has changed one.
    explicit SignalDiagram(std::function<void(const Rows&)> commit);

    void display(const TimedPlan& plan, const Street& street, bool wantsFlows);
    /// On the bar of a phase, counted from 0.
    [[nodiscard]] QPoint pixelOf(std::size_t phase, double time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Edge {
        std::size_t phase = 0;
        /// How many of the phase's parts come before it: 0 is the start of its green.
        std::size_t parts = 0;

        bool operator==(const Edge&) const = default;
    };

    [[nodiscard]] double pixelsPerSecond() const;
    [[nodiscard]] QRectF barOf(std::size_t phase, double from, double to) const;
    [[nodiscard]] static double timeOf(const Edge& edge, const Rows& phases);
    [[nodiscard]] static double cycleOf(const Rows& phases);
    [[nodiscard]] std::optional<Edge> edgeAt(QPointF pixel) const;
    [[nodiscard]] Rows movedBy(const Edge& edge, double seconds) const;
    [[nodiscard]] QString caption() const;
    void paintPhase(QPainter& painter, std::size_t phase) const;
    void paintAxis(QPainter& painter) const;

    std::function<void(const Rows&)> commit_;
    /// As they apply, and as they are shown during a drag.
    Rows phases_, shown_;
    QStringList labels_;
    bool followsFlows_ = false, wantsFlows_ = false;
    std::optional<Edge> edge_;
    std::optional<double> pressedAt_;
};

} // namespace muster
