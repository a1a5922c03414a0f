#include "editor/playback/player.h"

namespace muster {

Player::Player(Document& document)
    : runs_(document, clock_), cursor_(document, runs_, clock_),
      view_(document, runs_, cursor_, clock_) {
    connect(&clock_, &PlaybackClock::timeChanged, this, &Player::pictureChanged);
    connect(&runs_, &RunController::pictureChanged, this, &Player::pictureChanged);
    connect(&view_, &ViewState::pictureChanged, this, &Player::pictureChanged);
}

} // namespace muster
