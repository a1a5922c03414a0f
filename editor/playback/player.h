#pragma once

#include "editor/playback/view_state.h"

namespace muster {

/// The parts that play one document's runs.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(Document& document);

    [[nodiscard]] PlaybackClock& clock() { return clock_; }
    [[nodiscard]] RunController& runs() { return runs_; }
    [[nodiscard]] const RunController& runs() const { return runs_; }
    [[nodiscard]] PlaybackCursor& cursor() { return cursor_; }
    [[nodiscard]] const PlaybackCursor& cursor() const { return cursor_; }
    [[nodiscard]] ViewState& view() { return view_; }
    [[nodiscard]] const ViewState& view() const { return view_; }

Q_SIGNALS:
    /// Any of them has changed what the plan should show of the run.
    void pictureChanged();

private:
    PlaybackClock clock_;
    RunController runs_;
    PlaybackCursor cursor_;
    ViewState view_;
};

} // namespace muster
