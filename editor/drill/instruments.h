#pragma once

#include "editor/playback/player.h"

#include <QWidget>

namespace muster {

/// A side view of the chain, and gauges of length and tension for each chain and line, at the
/// playhead.
class Instruments : public QWidget {
    Q_OBJECT

public:
    explicit Instruments(Player& player);

    [[nodiscard]] QSize sizeHint() const override { return {760, 180}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Player& player_;
};

} // namespace muster
