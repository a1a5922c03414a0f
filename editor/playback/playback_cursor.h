#pragma once

#include "editor/playback/run_controller.h"
#include "editor/playback/run_reader.h"

namespace muster {

/// What the recording that is shown holds at the playhead, and what it has logged so far.
class PlaybackCursor : public QObject {
    Q_OBJECT

public:
    PlaybackCursor(const Document& document, RunController& runs, PlaybackClock& clock);

    [[nodiscard]] const Tally& tally() const { return reader_->tally(); }
    [[nodiscard]] const TrafficEvents& events() const { return reader_->events(); }
    /// In order of time, and in the scenario's coordinates.
    [[nodiscard]] const std::vector<Impact>& impacts() const { return reader_->impacts(); }
    /// So far, beyond the playhead too.
    [[nodiscard]] const Log& log() const { return reader_->log(); }
    template <class Actual>
    [[nodiscard]] Actual* overlayReader() const {
        return reader_->overlayReader<Actual>();
    }

    /// Everyone inside.
    const std::vector<PersonState>& people();
    /// Nothing if they are not inside.
    std::optional<PersonState> stateOf(std::optional<std::uint32_t> person);
    const TrafficSnapshot& traffic();
    const BodySnapshot& bodies();
    /// With that one of their figures chosen. Without a recording they are empty.
    const Overlays& overlays(std::optional<std::size_t> chosen);
    /// The original, once the branch that is shown has parted from it.
    const Snapshot* ghosts();

private:
    void adopt();
    void slowDownImpacts();

    const Document& document_;
    RunController& runs_;
    PlaybackClock& clock_;
    std::unique_ptr<RunReader> reader_ = std::make_unique<RunReader>();
    std::vector<PersonState> people_;
    std::optional<TrafficSnapshot> traffic_;
    BodySnapshot bodies_;
    Overlays overlays_;
    std::optional<double> peopleTime_, overlaysTime_;
};

} // namespace muster
