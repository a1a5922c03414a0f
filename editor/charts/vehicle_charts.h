#pragma once

#include "editor/playback/player.h"

#include <QWidget>

namespace muster {

class TimeChart;

/// Speed, acceleration and distance against time, or speed, acceleration and time against distance:
/// of the selected vehicles, or else of those that matter most.
class VehicleCharts : public QWidget {
    Q_OBJECT

public:
    VehicleCharts(const Document& document, Player& player, QWidget* parent = nullptr);

    void refresh();

private:
    struct Tracks {
        std::shared_ptr<const Recording> recording;
        std::vector<std::uint32_t> vehicles;
        std::vector<std::vector<VehicleSample>> samples;
        /// Of the same vehicles in the original, beside a branch.
        std::vector<std::vector<VehicleSample>> ghosts{};
    };

    [[nodiscard]] std::vector<std::uint32_t> shownVehicles() const;
    void plot();

    const Document& document_;
    Player& player_;
    std::array<TimeChart*, 3> charts_;
    Tracks tracks_;
    bool isAgainstDistance_ = false;
    BackgroundJob<Tracks> job_;
};

} // namespace muster
