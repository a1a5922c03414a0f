#pragma once

#include "editor/playback/player.h"

#include <QWidget>

namespace muster {

class TimeChart;

/// Position, speed and energy against time: of the selected loose bodies, or else of the first few.
class BodyCharts : public QWidget {
    Q_OBJECT

public:
    BodyCharts(const Document& document, Player& player);

    void refresh();

private:
    struct Tracks {
        std::shared_ptr<const Recording> recording;
        std::vector<BodyTrack> bodies;
    };

    [[nodiscard]] TimeRange rangeToPlot() const;
    void plot();

    const Document& document_;
    Player& player_;
    TimeChart *position_, *speed_, *energy_;
    Tracks tracks_;
    TimeRange plotted_;
    bool isReading_ = false;
    BackgroundJob<Tracks> job_;
};

} // namespace muster
