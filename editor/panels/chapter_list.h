#pragma once

#include "editor/panels/place_list.h"
#include "editor/playback/player.h"
#include "editor/text/key_moments.h"

namespace muster {

/// A run's key moments. A click goes to one, and the one that is playing is marked.
class ChapterList : public PlaceList {
    Q_OBJECT

public:
    explicit ChapterList(Player& player);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void goTo(const KeyMoment& moment);
    void markCurrent();

    Player& player_;
    std::vector<KeyMoment> moments_;
};

} // namespace muster
