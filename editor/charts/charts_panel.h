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
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void createCharts();
    void refresh();

    const Document& document_;
    Player& player_;
    PeopleCharts* people_ = nullptr;
    VehicleCharts* vehicles_ = nullptr;
    BodyCharts* bodies_ = nullptr;
    std::vector<bool (*)(const Scenario&)> othersSuit_;
    QTimer throttle_;
};

} // namespace muster
