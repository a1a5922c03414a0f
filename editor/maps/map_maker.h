#pragma once

#include "core/analysis/maps/crowd_maps.h"
#include "core/analysis/maps/density_gauge.h"
#include "core/study/study.h"
#include "editor/maps/painted_map.h"

namespace muster {

/// Makes the maps of one run, and keeps what they share. Any thread may use it.
class MapMaker {
public:
    explicit MapMaker(std::shared_ptr<const Recording> recording,
                      double threshold = CrowdMaps::usualThreshold)
        : recording_(std::move(recording)), threshold_(threshold), reader_(recording_) {}

    /// The run must be over, unless the map follows the playhead.
    std::shared_ptr<const PaintedMap> make(MapKind kind, double time, const Task& task = {});
    const CrowdMaps& crowd(const Task& task);

private:
    HeatMap densityAt(double time, const Task& task);

    std::shared_ptr<const Recording> recording_;
    double threshold_;
    std::mutex crowdMutex_;
    std::optional<CrowdMaps> crowd_;
    std::mutex gaugeMutex_;
    FrameReader reader_;
    std::optional<DensityGauge> gauge_;
};

/// Of all runs of a variant that has vehicles.
std::shared_ptr<const PaintedMap> conflictMapOf(const Study& study, std::uint32_t variant);

} // namespace muster
