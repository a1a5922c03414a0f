#include "editor/maps/run_maps.h"

#include "editor/maps/map_maker.h"

namespace muster {

RunMaps::RunMaps()
    : mapJob_([this](std::shared_ptr<const PaintedMap> map) {
          shown_ = std::move(map);
          isBusy_ = false;
          catchUp();
          Q_EMIT changed();
      }),
      congestionJob_([this](std::vector<Congestion> places) {
          congestion_ = std::move(places);
          Q_EMIT congestionChanged();
      }) {}

void RunMaps::follow(const std::shared_ptr<const Recording>& recording, double time) {
    time_ = time;
    if (std::exchange(recording_, recording) != recording) {
        startAfresh();
    } else {
        catchUp();
    }
}

void RunMaps::setKind(std::optional<MapKind> kind) {
    if (std::exchange(kind_, kind) != kind) {
        repaint();
    }
}

void RunMaps::setThreshold(double density) {
    if (std::exchange(threshold_, density) != density) {
        startAfresh();
    }
}

void RunMaps::startAfresh() {
    maker_ = recording_ ? std::make_shared<MapMaker>(recording_, threshold_) : nullptr;
    congestionJob_.cancel();
    seeksCongestion_ = false;
    congestion_.reset();
    Q_EMIT congestionChanged();
    repaint();
}

void RunMaps::repaint() {
    mapJob_.cancel();
    shown_.reset();
    askedFor_.reset();
    isBusy_ = false;
    catchUp();
    Q_EMIT changed();
}

/// A map that is under way is finished first, or none would ever arrive while the run plays.
void RunMaps::catchUp() {
    const bool isOver = recording_ && recording_->outcome() != nullptr;
    if (isOver && walkersOf(*recording_).size() > 0 && !std::exchange(seeksCongestion_, true)) {
        congestionJob_.start(
            [maker = maker_](const Task& task) { return maker->crowd(task).congestion; });
    }
    if (!isWanted() || isBusy_ ||
        (!isOver && !followsThePlayhead(*kind_) && kind_ != MapKind::TravelDistance)) {
        return;
    }
    if (const double time = followsThePlayhead(*kind_) ? time_ : 0;
        std::exchange(askedFor_, time) != time) {
        isBusy_ = true;
        mapJob_.start([maker = maker_, kind = *kind_, time](const Task& task) {
            return maker->make(kind, time, task);
        });
    }
}

} // namespace muster
