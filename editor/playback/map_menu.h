#pragma once

#include "editor/playback/player.h"

#include <QMenu>

namespace muster {

/// Chooses the map over the plan, and the density that counts as congestion.
class MapMenu : public QMenu {
    Q_OBJECT

public:
    MapMenu(Player& player, QWidget* parent);
};

} // namespace muster
