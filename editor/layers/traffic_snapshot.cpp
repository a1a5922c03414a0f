#include "editor/layers/traffic_snapshot.h"

#include "core/text.h"
#include "editor/paint/overlays.h"
#include "editor/style/units.h"
#include "editor/text/traffic_text.h"

namespace muster {
namespace {

VehicleMark markOf(const Vehicle& settings, const Pose& pose, std::size_t vehicle) {
    return {settings.vehicleClass, VehicleSpec::of(settings), pose, vehicleColour(vehicle)};
}

} // namespace

QColor vehicleColour(std::size_t vehicle) {
    // The exits' colours, in an order that starts with the two that differ most on asphalt.
    constexpr std::array<std::size_t, 8> order{5, 3, 4, 1, 2, 0, 6, 7};
    return exitColour(order.at(vehicle % order.size()));
}

TrafficSnapshot TrafficSnapshot::atStartOf(const Scenario& scenario) {
    TrafficSnapshot snapshot;
    for (const std::uint32_t index : scenario.indicesOf<Vehicle>()) {
        const Element& element = scenario.elements[index];
        const Vec2 forward = unitAt(element.as<Vehicle>()->heading);
        const auto vehicle = static_cast<std::uint32_t>(snapshot.vehicles.size());
        snapshot.vehicles.push_back(
            {vehicle, index,
             markOf(*element.as<Vehicle>(), {element.points.front(), forward}, vehicle),
             forward * element.as<Vehicle>()->speed});
    }
    return snapshot;
}

TrafficSnapshot TrafficSnapshot::of(const Recording& recording,
                                    const std::vector<VehicleState>& states,
                                    const TrafficEvents& events, double time) {
    TrafficSnapshot snapshot{{time}, {}, {}};
    for (const SignalShift& each : events.signalShifts) {
        if (each.time > time + 1e-6) {
            break;
        }
        snapshot.signalClock.setShift(each.plan, each.shift);
    }
    for (const VehicleState& state : states) {
        const std::uint32_t element = vehicleElementsOf(recording)[state.vehicle];
        VehicleMark mark = markOf(vehicleOf(recording, state.vehicle), state.pose(), state.vehicle);
        mark.steer = state.motion.steer;
        mark.brakes = state.motion.brakes;
        mark.travels = state.travels;
        snapshot.vehicles.push_back({state.vehicle, element, std::move(mark), state.motion.velocity,
                                     time > 0 ? std::optional(state.motion.intent) : std::nullopt});
    }
    for (const SkidMark& mark : events.skidMarks) {
        if (mark.time > time) {
            break;
        }
        snapshot.skidMarks.push_back(
            QLineF(toQt(mark.line.a), toQt(mark.line.b)).translated(toQt(recording.origin())));
    }
    return snapshot;
}

void TrafficSnapshot::shift(Vec2 offset) {
    for (Entry& entry : vehicles) {
        entry.mark.pose.position = entry.mark.pose.position + offset;
    }
    for (QLineF& line : skidMarks) {
        line.translate(toQt(offset));
    }
}

void TrafficSnapshot::paintSkidMarks(const Canvas& canvas) const {
    const Box visible = canvas.visible().grown(2);
    canvas.painter.setPen(QPen(QColor(0x14, 0x16, 0x1a, 130), std::max(0.18, canvas.metres(1)),
                               Qt::SolidLine, Qt::FlatCap));
    for (const QLineF& line : skidMarks) {
        if (visible.contains(fromQt(line.p1()))) {
            canvas.painter.drawLine(line);
        }
    }
}

void TrafficSnapshot::paintVehicles(const Canvas& canvas) const {
    for (const Entry& entry : vehicles) {
        paintVehicle(canvas, entry.mark);
    }
}

void TrafficSnapshot::paintTags(const Canvas& canvas, const QStringList& names,
                                const std::function<bool(std::uint32_t)>& isNamed) const {
    const QFontMetricsF metrics(canvas.painter.font());
    const auto pixelsOf = [&](const Entry& entry) {
        return canvas.painter.worldTransform().mapRect(toQt(entry.mark.outline().bounds()));
    };
    std::vector<QRectF> taken;
    std::ranges::transform(vehicles, std::back_inserter(taken), pixelsOf);
    for (const Entry& entry : vehicles) {
        const QRectF body = pixelsOf(entry);
        if (!isNamed(entry.element) || !body.intersects(canvas.frame())) {
            continue;
        }
        QStringList parts{metrics.elidedText(names[entry.element], Qt::ElideRight, 120),
                          shownVehicleSpeed(length(entry.velocity))};
        if (entry.intent > Intent::Cornering) {
            parts.push_back(describe(*entry.intent));
        }
        const QString text = parts.join(" · ");
        const QSizeF size(metrics.horizontalAdvance(text) + 10, metrics.height() + 3);
        const QPointF reach((body.width() + size.width()) / 2 + 4,
                            (body.height() + size.height()) / 2 + 4);
        for (const QPointF offset : {QPointF(0, -reach.y()), QPointF(0, reach.y()),
                                     QPointF(reach.x(), 0), QPointF(-reach.x(), 0)}) {
            QRectF plate({}, size);
            plate.moveCenter(body.center() + offset);
            if (canvas.frame().contains(plate) &&
                std::ranges::none_of(
                    taken, [&](const QRectF& other) { return other.intersects(plate); })) {
                taken.push_back(plate);
                paintTag(canvas, plate.center(), text, withAlpha(canvas.colours.floor, 225),
                         canvas.colours.ink);
                break;
            }
        }
    }
}

} // namespace muster
