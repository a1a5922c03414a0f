#pragma once

#include "editor/playback/player.h"

#include <QTabWidget>

namespace muster {

class BodyCharts;
class PeopleCharts;
class VehicleCharts;

/// The charts of people, vehicles, loose bodies or another system, or a tab for each, as the
/// scenario has them.
class ChartsPanel : public QTabWidget {
    Q_OBJECT

public:
    ChartsPanel(const Document& document, Player& player, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {800, 170}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const Document& document_;
    Player& player_;
    PeopleCharts* people_;
    VehicleCharts* vehicles_;
    BodyCharts* bodies_;
    std::vector<bool (*)(const Scenario&)> othersSuit_;
    QTimer throttle_;
};

} // namespace muster
