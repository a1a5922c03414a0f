#pragma once

#include "editor/charts/curves.h"
#include "editor/playback/playback_clock.h"

#include <QChartView>

class QValueAxis;

namespace muster {

/// An x axis of metres in place of seconds.
struct DistanceAxis {
    std::function<double(double time)> distanceAt;
    std::function<double(double distance)> timeAt;
};

/// Curves over time, under the playhead. A click or a drag seeks.
class TimeChart : public QChartView {
    Q_OBJECT

public:
    TimeChart(const QString& title, PlaybackClock& clock, QWidget* parent = nullptr);

    /// For the next `plot`, whose range is then in metres.
    void setDistanceAxis(std::optional<DistanceAxis> axis);
    /// The legend shows the curves that have a name. The y axis reaches at least `lowestTop`.
    void plot(const std::vector<Curve>& curves, TimeRange range, double lowestTop);
    [[nodiscard]] double xOf(double time) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void applyColours();
    void placePlayhead();

    PlaybackClock& clock_;
    QValueAxis* timeAxis_;
    TimeRange range_{0, 1};
    std::optional<DistanceAxis> distances_;
    QValueAxis* valueAxis_;
    /// A widget of its own, so that moving it does not redraw the curves.
    QWidget* playhead_;
};

} // namespace muster
