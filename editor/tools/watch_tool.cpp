#include "editor/tools/watch_tool.h"

#include "editor/tools/picking.h"

#include <QKeyEvent>

namespace muster {

void WatchTool::press(const Pointer& pointer) {
    held_ = pointer;
    isPanning_ = false;
}

void WatchTool::move(const Pointer& pointer) {
    if (held_ && (isPanning_ || held_->isDraggedTo(pointer))) {
        isPanning_ = true;
        view_.panBy(view_.pixelOf(pointer.at) - view_.pixelOf(held_->at));
    }
}

void WatchTool::release(const Pointer& pointer) {
    if (!std::exchange(held_, std::nullopt) || isPanning_) {
        return;
    }
    const std::optional<std::uint32_t> person = personAt(scene_.people(), pointer);
    const TrafficSnapshot::Entry* vehicle = vehicleAt(scene_, document_.level(), pointer);
    if (person && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        player_.view().setCompanion(person);
    } else {
        choose(person,
               vehicle != nullptr && !person ? std::optional(vehicle->vehicle) : std::nullopt);
    }
}

bool WatchTool::key(const QKeyEvent& event, double /*metresPerPixel*/) {
    if (event.key() == Qt::Key_Escape) {
        choose(std::nullopt, std::nullopt);
        player_.view().zoomOut();
    }
    return event.key() == Qt::Key_Escape;
}

void WatchTool::choose(std::optional<std::uint32_t> person, std::optional<std::uint32_t> vehicle) {
    player_.view().setCompanion(std::nullopt);
    player_.view().follow(person);
    player_.view().chooseVehicle(vehicle);
}

} // namespace muster
