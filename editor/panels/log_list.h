#pragma once

#include "editor/playback/player.h"

#include <QListWidget>

namespace muster {

/// What a run's log has to tell. A click on an entry moves the playhead there.
class LogList : public QListWidget {
    Q_OBJECT

public:
    enum class Shows : std::uint8_t { WholeRun, UpToPlayhead };

    LogList(Player& player, Shows shows);

private:
    void refresh();

    Player& player_;
    Shows shows_;
    std::weak_ptr<const Recording> shown_;
    std::size_t entries_ = 0;
};

} // namespace muster
