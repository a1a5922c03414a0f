#pragma once

#include "core/systems/traffic/traffic_summary.h"
#include "editor/playback/player.h"

#include <QWidget>

class QLabel;

namespace muster {

/// The figures of the vehicle that was clicked, at the playhead.
class VehiclePanel : public QWidget {
    Q_OBJECT

public:
    explicit VehiclePanel(Player& player);

private:
    void refresh();

    Player& player_;
    std::optional<VehicleReader> reader_;
    QLabel* name_;
    std::vector<QLabel*> figures_;
};

} // namespace muster
