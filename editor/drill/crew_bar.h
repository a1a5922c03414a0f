#pragma once

#include "editor/playback/player.h"

#include <QButtonGroup>
#include <QWidget>

namespace muster {

/// A button for each of the crew, with what they are doing. The keys 1 to 9 choose them too.
class CrewBar : public QWidget {
    Q_OBJECT

public:
    CrewBar(const Scenario& scenario, Player& player);

private:
    void refresh();

    Player& player_;
    QButtonGroup buttons_;
};

} // namespace muster
