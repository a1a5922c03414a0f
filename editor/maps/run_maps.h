#pragma once

#include "core/analysis/maps/crowd_maps.h"
#include "editor/document/background_job.h"
#include "editor/maps/painted_map.h"

namespace muster {

class MapMaker;

/// The map over the plan, and the congestion, of the run that is being played. Both are worked out
/// in the background.
class RunMaps : public QObject {
    Q_OBJECT

public:
    RunMaps();

    /// Each time that there is another recording, or more of it, or the playhead has moved.
    void follow(const std::shared_ptr<const Recording>& recording, double time);

    [[nodiscard]] std::optional<MapKind> kind() const { return kind_; }
    void setKind(std::optional<MapKind> kind);
    [[nodiscard]] double threshold() const { return threshold_; }
    void setThreshold(double density);
    /// After the units have changed.
    void repaint();

    /// Null if there is none, or not yet.
    [[nodiscard]] const std::shared_ptr<const PaintedMap>& shown() const { return shown_; }
    /// One has been chosen, but waits for its work or for the end of the run.
    [[nodiscard]] bool isPending() const { return !shown_ && isWanted(); }
    /// Nothing until the run is over and has been gone through.
    [[nodiscard]] const std::optional<std::vector<Congestion>>& congestion() const {
        return congestion_;
    }

Q_SIGNALS:
    /// The kind, the threshold or the map.
    void changed();
    void congestionChanged();
    /// The user wants to see it.
    void congestionChosen(const muster::Congestion& congestion);

private:
    [[nodiscard]] bool isWanted() const {
        return kind_ && recording_ && appliesTo(*kind_, *recording_);
    }
    void startAfresh();
    void catchUp();

    std::shared_ptr<const Recording> recording_;
    double time_ = 0;
    std::optional<MapKind> kind_;
    double threshold_ = CrowdMaps::usualThreshold;
    std::shared_ptr<MapMaker> maker_;

    std::shared_ptr<const PaintedMap> shown_;
    /// Of the map that is shown or under way.
    std::optional<double> askedFor_;
    bool isBusy_ = false;
    bool seeksCongestion_ = false;
    std::optional<std::vector<Congestion>> congestion_;
    BackgroundJob<std::shared_ptr<const PaintedMap>> mapJob_;
    BackgroundJob<std::vector<Congestion>> congestionJob_;
};

} // namespace muster
