#pragma once

#include "core/systems/crowd/frame_reader.h"
#include "core/systems/crowd/tally.h"
#include "core/systems/traffic/traffic_summary.h"
#include "editor/layers/body_snapshot.h"
#include "editor/layers/overlay.h"
#include "editor/layers/traffic_snapshot.h"

namespace muster {

/// Reads a recording, which may still be growing, at any time that it holds. Without one, all that
/// it gives is empty.
class RunReader {
public:
    explicit RunReader(std::shared_ptr<const Recording> recording = nullptr);

    /// Takes in what has been recorded since. True if that has impacts.
    bool catchUp();

    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] const Log& log() const { return log_; }
    [[nodiscard]] const TrafficEvents& events() const { return events_; }
    /// In order of time, and in the scenario's coordinates.
    [[nodiscard]] const std::vector<Impact>& impacts() const { return impacts_; }
    /// Null if the recording needs none.
    template <class Actual>
    [[nodiscard]] Actual* overlayReader() const {
        for (const auto& reader : overlays_) {
            if (auto* found = dynamic_cast<Actual*>(reader.get())) {
                return found;
            }
        }
        return nullptr;
    }

    std::vector<PersonState> peopleAt(double time);
    TrafficSnapshot trafficAt(double time);
    Overlays overlaysAt(double time);
    void move(BodySnapshot& bodies, double time);

private:
    std::shared_ptr<const Recording> recording_;
    std::optional<FrameReader> people_;
    std::optional<VehicleReader> vehicles_;
    std::optional<BodyReader> bodies_;
    std::vector<std::shared_ptr<OverlayReader>> overlays_;
    Tally tally_;
    Log log_;
    TrafficEvents events_;
    std::vector<Impact> impacts_;
    /// Over this many frames.
    std::vector<TrafficSnapshot::SweptPath> sweptPaths_;
    std::size_t sweptFrames_ = 0;
};

} // namespace muster
