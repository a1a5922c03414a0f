#pragma once

#include "editor/playback/player.h"

#include <QWidget>

namespace muster {

/// Shows the playhead, how far the simulation has got, the loop, the bookmarks, the impacts, the
/// faults of the log and the worst congestion. Dragging it seeks, and the wheel zooms it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Player& player, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] double xOf(double time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Drag {
        /// Held still, so that the scale does not slip under the pointer as the run grows.
        TimeRange range;
        PlaybackClock::Direction resume;
    };

    [[nodiscard]] TimeRange range() const { return drag_ ? drag_->range : player_.view().range(); }
    [[nodiscard]] double timeAt(double x) const;
    /// The one whose mark is under a point.
    [[nodiscard]] const Impact* impactAt(QPointF point) const;
    [[nodiscard]] const Congestion* worstCongestion() const;
    [[nodiscard]] const Congestion* congestionAt(QPointF point) const;
    [[nodiscard]] std::optional<Bookmark> bookmarkAt(QPointF point) const;
    void paintBookmarks(QPainter& painter) const;
    void paintCongestion(QPainter& painter) const;
    void paintFaults(QPainter& painter) const;
    void paintImpacts(QPainter& painter) const;
    void paintTicks(QPainter& painter) const;

    Player& player_;
    std::optional<Drag> drag_;
};

} // namespace muster
