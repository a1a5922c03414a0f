#pragma once

#include "editor/playback/player.h"

#include <QLabel>

namespace muster {

/// Shows across the top of a view, for a few seconds of the run, each alarm and fault of its log.
class AlarmBanner : public QLabel {
    Q_OBJECT

public:
    AlarmBanner(Player& player, QWidget& view);

protected:
    bool eventFilter(QObject* view, QEvent* event) override;

private:
    void refresh();

    Player& player_;
};

} // namespace muster
