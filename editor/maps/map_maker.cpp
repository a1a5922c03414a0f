#include "editor/maps/map_maker.h"

namespace muster {

const CrowdMaps& MapMaker::crowd(const Task& task) {
    const std::scoped_lock lock(crowdMutex_);
    return crowd_ ? *crowd_ : crowd_.emplace(CrowdMaps::of(recording_, threshold_, task));
}

HeatMap MapMaker::densityAt(double time, const Task& task) {
    const std::scoped_lock lock(gaugeMutex_);
    DensityGauge& gauge = gauge_ ? *gauge_ : gauge_.emplace(recording_->scenario(), task);
    return gauge.mapOf(gauge.measure(reader_.peopleAt(time)),
                       std::bind_front(&DensityGauge::densityAt, &gauge));
}

std::shared_ptr<const PaintedMap> MapMaker::make(MapKind kind, double time, const Task& task) {
    using enum MapKind;
    if (kind == Conflicts) {
        return std::make_shared<const PaintedMap>(
            ConflictMap::of(incidentsOf(TrafficSummary::of(*recording_))), false);
    }
    return std::make_shared<const PaintedMap>(kind,
                                              followsThePlayhead(kind) ? densityAt(time, task)
                                              : kind == TravelDistance
                                                  ? travelDistances(recording_->scenario(), task)
                                              : kind == TimeAbove  ? crowd(task).timeAbove
                                              : kind == TimeToExit ? crowd(task).timeToExit
                                                                   : crowd(task).peak,
                                              threshold_);
}

std::shared_ptr<const PaintedMap> conflictMapOf(const Study& study, std::uint32_t variant) {
    double vehicles = 0;
    for (const RunResult& result : study.resultsOf(variant)) {
        vehicles += result.vehicles;
    }
    return std::make_shared<const PaintedMap>(
        ConflictMap::of(study.totalsOf(variant).bySpot, 1000 / std::max(vehicles, 1.0)), true);
}

} // namespace muster
