#include "editor/tools/vehicle_tool.h"

#include "core/roads/lane_routes.h"
#include "editor/canvas/selection_painter.h"
#include "editor/document/edits.h"
#include "editor/kinds/element_painter.h"

#include <QKeyEvent>

namespace muster {
namespace {

/// Spots for a vehicle on each lane that leads into a junction: three seconds from its middle at
/// the speed limit, or farther if it takes that to stop; and then one behind another.
std::vector<Pose> approachSlots(const RoadNetwork& network) {
    constexpr double secondsAway = 3;
    constexpr double secondsBetween = 2.5;
    constexpr double endRoom = 6.5;
    constexpr int mostOnALane = 3;
    std::vector<Pose> slots;
    for (const Lane& lane : network.trafficLanes()) {
        const Link& link = network.links[lane.leg.link];
        const std::optional<std::uint32_t> junction = network.junctionAfter(lane.leg);
        if (!junction || link.isRoundabout || network.junctions[*junction].arms.size() < 3) {
            continue;
        }
        const double toCentre =
            dot(network.junctions[*junction].centre - lane.end().position, lane.end().forward);
        const double first =
            std::clamp(lane.line.length() -
                           std::max(secondsAway * link.road.speedLimit - toCentre,
                                    endRoom + link.road.speedLimit * link.road.speedLimit / 5),
                       endRoom, std::max(endRoom, lane.line.length() - 2 * endRoom));
        for (int slot = 0; slot < mostOnALane; ++slot) {
            if (const double along =
                    first - slot * std::max(2 * endRoom + 2, secondsBetween * link.road.speedLimit);
                along >= endRoom && along < lane.line.length() - endRoom) {
                slots.push_back({lane.line.at(along), lane.line.directionAt(along)});
            }
        }
    }
    return slots;
}

/// Straight on if there is a way, or else the turn that the lane is nearer to.
Route usualRouteFrom(const RoadNetwork& network, const Lane& lane) {
    const bool turnsLeft = (lane.number == 0) == (network.kerbSide > 0);
    for (const Route way : {Route::Straight, turnsLeft ? Route::Left : Route::Right,
                            turnsLeft ? Route::Right : Route::Left}) {
        if (!legsTurning(network, lane.leg, way).empty()) {
            return way;
        }
    }
    return Route::Straight;
}

} // namespace

std::optional<Element> placedOnLane(Element vehicle, Vec2 point, const RoadNetwork& network) {
    const std::optional<LanePlace> place = network.laneAt(point);
    if (!place) {
        return std::nullopt;
    }
    const bool cycles = vehicle.as<Vehicle>()->vehicleClass == VehicleClass::Bicycle;
    const Polyline& line =
        network.lanes[cycles ? network.laneForCyclists(place->lane) : place->lane].line;
    const double along = line.footOf(point).along;
    vehicle.points = {rounded(line.at(along), 3)};
    vehicle.as<Vehicle>()->heading = rounded(degreesOf(line.directionAt(along)), 2);
    return vehicle;
}

Element turnedTo(Element vehicle, const Pointer& pointer) {
    const double step = pointer.modifiers.testFlag(Qt::ShiftModifier) ? 15 : 1;
    vehicle.as<Vehicle>()->heading =
        rounded(degreesOf(pointer.at - vehicle.points.front()) / step, 0) * step;
    return vehicle;
}

VehicleTool::VehicleTool(Document& document, const PlanScene& scene, const Snapper& snapper,
                         VehicleClass vehicleClass, QString description,
                         std::function<void()> leave)
    : document_(document), scene_(scene), snapper_(snapper),
      blank_{.vehicleClass = vehicleClass,
             .speed = vehicleClass == VehicleClass::Bicycle ? rounded(cyclingSpeed, 6)
                                                            : Road{}.speedLimit},
      description_(std::move(description)), leave_(std::move(leave)) {}

const std::vector<OrientedBox>& VehicleTool::freeSlots() const {
    if (!slots_) {
        slots_.emplace();
        for (const Pose& pose : approachSlots(scene_.street().network)) {
            const OrientedBox slot = VehicleSpec::of(blank_).outlineAt(pose);
            const OrientedBox room{slot.centre, slot.forward, slot.half + Vec2{2, 0}};
            if (std::ranges::none_of(scene_.elementsIn(room.bounds()), [&](const Element* element) {
                    return element->is<Vehicle>() && separation(element->footprint(), room) < 0;
                })) {
                slots_->push_back(slot);
            }
        }
    }
    return *slots_;
}

Element VehicleTool::draftAt(const Pointer& pointer) const {
    const RoadNetwork& network = scene_.street().network;
    const VehicleSpec spec = VehicleSpec::of(blank_);
    Vec2 point = pointer.at;
    for (const OrientedBox& slot : freeSlots()) {
        point = slot.grown(pointer.metres(3)).contains(pointer.at)
                    ? slot.toWorld({spec.length / 2 - spec.cgToFront, 0})
                    : point;
    }
    // From afar, a lane is a narrow target.
    for (const double degrees : {0, 90, 180, 270}) {
        const Vec2 beside = pointer.at + unitAt(degrees) * pointer.metres(8);
        point = !network.laneAt(point) && network.laneAt(beside) ? beside : point;
    }
    Element loose{blank_, {snapper_.snap(pointer, {.toElements = false}).point}};
    std::optional<Element> onLane =
        snapper_.snapsAt(pointer) ? placedOnLane(loose, point, network) : std::nullopt;
    if (!onLane) {
        return loose;
    }
    const Lane& lane = network.lanes[network.laneAt(point)->lane];
    auto& vehicle = *onLane->as<Vehicle>();
    vehicle.speed =
        std::min(network.links[lane.leg.link].road.speedLimit,
                 blank_.vehicleClass == VehicleClass::Bicycle ? blank_.speed : Box::far);
    vehicle.route = usualRouteFrom(network, lane);
    return *onLane;
}

void VehicleTool::press(const Pointer& pointer) {
    press_ = pointer;
    draft_ = draftAt(pointer);
}

void VehicleTool::move(const Pointer& pointer) {
    if (!press_) {
        draft_ = draftAt(pointer);
    } else if (draft_ && !draft_->as<Vehicle>()->hasDriver() && press_->isDraggedTo(pointer)) {
        draft_ = turnedTo(*draft_, pointer);
    }
}

void VehicleTool::release(const Pointer& pointer) {
    move(pointer);
    if (std::exchange(press_, std::nullopt) && draft_) {
        edits::add(document_, *std::exchange(draft_, std::nullopt), description_);
    }
}

bool VehicleTool::key(const QKeyEvent& event, double /*metresPerPixel*/) {
    if (event.key() == Qt::Key_Escape) {
        if (press_) {
            cancel();
        } else {
            leave_();
        }
    }
    return event.key() == Qt::Key_Escape;
}

void VehicleTool::cancel() {
    draft_.reset();
    press_.reset();
    slots_.reset();
}

void VehicleTool::paint(const Canvas& canvas) const {
    paintSelection(canvas, document_, document_.level(), false);
    canvas.painter.setPen(canvas.pen(Qt::white, 1.2, Qt::DashLine));
    canvas.painter.setBrush(withAlpha(canvas.colours.accent, 110));
    const Box visible = canvas.visible();
    for (const OrientedBox& slot : freeSlots()) {
        if (visible.overlaps(slot.bounds())) {
            const auto [x, y] = slot.half;
            canvas.painter.drawPolygon(
                toQt(Points{slot.toWorld({-x, -y}), slot.toWorld({x - y, -y}), slot.toWorld({x, 0}),
                            slot.toWorld({x - y, y}), slot.toWorld({-x, y})}));
        }
    }
    if (draft_) {
        paintDraft(canvas, *draft_);
    }
}

} // namespace muster
