#include "editor/layers/traffic_snapshot.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/barrier.h"
#include "core/text.h"
#include "core/traffic/cab_view.h"
#include "core/traffic/guard_rails.h"
#include "core/traffic/swept_ground.h"
#include "editor/kinds/evidence_painter.h"
#include "editor/style/units.h"
#include "editor/text/traffic_text.h"

#include <QPainterPath>

namespace muster {
namespace {

void addBlindSpots(TrafficSnapshot& snapshot, const Vehicle& vehicle, const Pose& pose,
                   TrafficSide side) {
    if (!vehicle.showsBlindSpots || !isHeavy(vehicle.vehicleClass)) {
        return;
    }
    for (Points& spot : CabView(vehicle, side).blindSpots()) {
        for (Vec2& point : spot) {
            point = pose.position + turned(point, pose.forward);
        }
        snapshot.blindSpots.push_back(std::move(spot));
    }
}

std::vector<TrafficSnapshot::Rail> railsAt(const Scenario& scenario,
                                           std::span<const RailBend> bends, double time) {
    std::map<std::uint32_t, std::map<std::uint32_t, RailBend>> latest;
    for (const RailBend& bend : bends) {
        if (bend.time <= time + 1e-6) {
            latest[bend.element][bend.post] = bend;
        }
    }
    std::vector<TrafficSnapshot::Rail> rails;
    for (const std::uint32_t index : scenario.indicesOf<Barrier>()) {
        const Element& element = scenario.elements[index];
        const Barrier& barrier = *element.as<Barrier>();
        if (!barrier.yields() || element.level != 0) {
            continue;
        }
        if (!latest.contains(index)) {
            rails.push_back({element.points, barrier.thickness});
            continue;
        }
        const std::vector<Pose> posts = railPostsOf(element);
        const auto bendAt = [&own = latest.at(index)](std::uint32_t post) {
            return own.contains(post) ? own.at(post) : RailBend{};
        };
        for (std::uint32_t post = 0; post + 1 < posts.size(); ++post) {
            const RailBend from = bendAt(post);
            const RailBend to = bendAt(post + 1);
            if (!from.isBroken && !to.isBroken) {
                rails.push_back(
                    {{posts[post].position + from.offset, posts[post + 1].position + to.offset},
                     barrier.thickness,
                     from.offset != Vec2{} || to.offset != Vec2{}});
            }
        }
    }
    return rails;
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
        snapshot.vehicles.push_back({vehicle, index,
                                     VehicleMark::of(*element.as<Vehicle>(), element.points.front(),
                                                     vehicleColour(vehicle)),
                                     forward * element.as<Vehicle>()->speed});
        addBlindSpots(snapshot, *element.as<Vehicle>(), {element.points.front(), forward},
                      scenario.settings.trafficSide);
        if (element.as<Vehicle>()->showsSweptPath) {
            snapshot.sweptPaths.push_back(
                {sweptGroundOf(scenario, element), vehicleColour(vehicle)});
        }
    }
    snapshot.rails = railsAt(scenario, {}, 0);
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
        const Vehicle& settings = vehicleOf(recording, state.vehicle);
        snapshot.vehicles.push_back(
            {state.vehicle, element,
             VehicleMark::of(settings, state.motion, state.travels, vehicleColour(state.vehicle)),
             state.motion.velocity, time > 0 ? std::optional(state.motion.intent) : std::nullopt});
        addBlindSpots(snapshot, settings, state.motion.pose(),
                      recording.scenario().settings.trafficSide);
    }
    if (!vehicleElementsOf(recording).empty()) {
        snapshot.rails = railsAt(recording.scenario(), events.railBends, time);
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

std::vector<TrafficSnapshot::SweptPath> TrafficSnapshot::sweptPathsOf(const Recording& recording) {
    std::vector<std::uint32_t> shown;
    for (std::uint32_t vehicle = 0;
         vehicle < vehicleElementsOf(recording).size() - sourcedVehiclesOf(recording).size();
         ++vehicle) {
        if (vehicleOf(recording, vehicle).showsSweptPath) {
            shown.push_back(vehicle);
        }
    }
    std::vector<SweptPath> paths;
    for (std::vector<VehicleSample>& samples : samplesOf(recording, shown)) {
        for (VehicleSample& sample : samples) {
            sample.shift(recording.origin());
        }
        const std::uint32_t vehicle = shown[paths.size()];
        paths.push_back(
            {sweptGroundOf(vehicleOf(recording, vehicle), samples), vehicleColour(vehicle)});
    }
    return paths;
}

void TrafficSnapshot::shift(Vec2 offset) {
    for (Entry& entry : vehicles) {
        entry.mark.shift(offset);
    }
    const auto move = [offset](Points& points) { points = translated(std::move(points), offset); };
    for (SweptPath& path : sweptPaths) {
        for (auto& [outline, holes] : path.ground) {
            move(outline);
            std::ranges::for_each(holes, move);
        }
    }
    std::ranges::for_each(blindSpots, move);
    std::ranges::for_each(rails, move, &Rail::line);
    for (QLineF& line : skidMarks) {
        line.translate(toQt(offset));
    }
}

void TrafficSnapshot::paintGround(const Canvas& canvas) const {
    for (const auto& [ground, colour] : sweptPaths) {
        QPainterPath path;
        for (const auto& [outline, holes] : ground) {
            path.addPolygon(toQt(closedLine(outline)));
            for (const Points& hole : holes) {
                path.addPolygon(toQt(closedLine(hole)));
            }
        }
        canvas.painter.setPen(canvas.pen(colour, 1.2));
        canvas.painter.setBrush(withAlpha(colour, 60));
        canvas.painter.drawPath(path);
    }
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(withAlpha(canvas.colours.alarm, 80));
    for (const Points& spot : blindSpots) {
        canvas.painter.drawPolygon(toQt(spot));
    }
    for (const auto& [line, thickness, isBent] : rails) {
        if (isBent) {
            paintGuardRail(canvas, line, thickness);
        }
    }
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

void TrafficSnapshot::paintTags(TagPlacer placer, const Scenario& scenario,
                                std::span<const std::uint32_t> elements, const QStringList& names,
                                const std::function<bool(std::uint32_t)>& isNamed) const {
    const Canvas& canvas = placer.canvas();
    const QFontMetricsF metrics(canvas.painter.font());
    std::vector<const Element*> evidence;
    for (const std::uint32_t index : elements) {
        if (const Element& element = scenario.elements[index];
            isEvidence(element) && !element.hidden) {
            evidence.push_back(&element);
        }
    }
    if (evidence.empty() && std::ranges::none_of(vehicles, isNamed, &Entry::element)) {
        return;
    }
    for (const Element* element : evidence) {
        if (element->is<RoadMark>()) {
            placer.keepClear(element->points);
        } else {
            placer.keepClear(outlineOfEvidence(*element, &scenario));
        }
    }
    for (const Entry& entry : vehicles) {
        for (const OrientedBox& outline : entry.mark.outlines()) {
            placer.keepClear(outline);
        }
    }
    for (const QLineF& line : skidMarks) {
        placer.keepClear(Points{fromQt(line.p1()), fromQt(line.p2())});
    }
    for (const Entry& entry : vehicles) {
        if (!isNamed(entry.element)) {
            continue;
        }
        QStringList parts{metrics.elidedText(names[entry.element], Qt::ElideRight, 120),
                          shownVehicleSpeed(length(entry.velocity))};
        if (entry.intent > Intent::Cornering) {
            parts.push_back(describe(*entry.intent));
        }
        placer.paint(entry.mark.outline().bounds(), parts.join(" · "), canvas.colours.ink);
    }
    for (const Element* element : evidence) {
        placer.paint(element->is<RoadMark>() ? Box{element->points.front(), element->points.front()}
                                             : outlineOfEvidence(*element, &scenario).bounds(),
                     tagOfEvidence(*element, metrics), canvas.colours.counter);
    }
}

} // namespace muster
