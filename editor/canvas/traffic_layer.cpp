#include "editor/canvas/traffic_layer.h"

#include "core/model/basics/body.h"
#include "core/model/evidence.h"
#include "core/model/kinds/connection.h"
#include "core/model/kinds/signal_plan.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/kinds/zebra.h"
#include "core/roads/itinerary.h"
#include "core/roads/source_flows.h"
#include "core/text.h"
#include "editor/kinds/course_painter.h"
#include "editor/paint/overlays.h"
#include "editor/style/numbers.h"

namespace muster {
namespace {

/// Marks the roads whose lanes or width a map did not give.
void paintGuesses(const Canvas& canvas, const Scenario& street) {
    constexpr double fewestPixels = 90;
    for (const Element& element : street.elements) {
        const auto* road = element.as<Road>();
        if (road == nullptr || (!road->lanesGuessed && !road->widthGuessed) ||
            element.bounds().longerSide() < canvas.metres(fewestPixels)) {
            continue;
        }
        const Vec2 middle = std::ranges::max(element.edges(), {}, &Segment::length).at(0.5);
        paintTag(canvas, canvas.pixelOf(middle),
                 road->lanesGuessed && road->widthGuessed ? Text::tr("lanes? width?")
                 : road->lanesGuessed                     ? Text::tr("lanes?")
                                                          : Text::tr("width?"),
                 QColor(0xff, 0xd9, 0x66), Qt::black);
    }
}

} // namespace

void TrafficLayer::mirrorDocument(const std::vector<std::uint32_t>& notable) {
    const Scenario& scenario = document_.scenario();
    Scenario built{{.title = {},
                    .weather = scenario.settings.weather,
                    .trafficSide = scenario.settings.trafficSide}};
    std::vector<std::size_t> places;
    bool hasVehicles = false;
    evidence_.clear();
    for (const std::size_t i : notable) {
        hasVehicles = hasVehicles || scenario.elements[i].is<Vehicle>();
        if (isEvidence(scenario.elements[i])) {
            evidence_.push_back(static_cast<std::uint32_t>(i));
        }
        if (const Element& element = scenario.elements[i];
            element.is<Road>() || element.is<StopLine>() || element.is<SignalPlan>() ||
            element.is<Zebra>() || element.is<Connection>() || element.is<TrafficSource>()) {
            built.elements.push_back(element);
            places.push_back(i);
        }
    }
    if (built != built_ || places != builtPlaces_ ||
        (street().network.links.empty() && built.has<Road>())) {
        painter_ = StreetPainter(scenario);
        built_ = std::move(built);
        builtPlaces_ = std::move(places);
    }
    starts_ = hasVehicles ? TrafficSnapshot::atStartOf(scenario) : TrafficSnapshot{};
    plan_ = hasVehicles ? scenario.bounds() : Box{};
    routes_.clear();
    flows_.clear();
}

const TrafficSnapshot& TrafficLayer::shown() const {
    return showsRun() ? player_.cursor().traffic() : starts_;
}

bool TrafficLayer::isNamed(std::uint32_t element) const {
    constexpr qsizetype mostSelected = 50;
    return (starts_.vehicles.size() <= fewVehicles &&
            document_.scenario().elements[element].is<Vehicle>()) ||
           (isSelected(element) && document_.selection().size() <= mostSelected);
}

void TrafficLayer::paintRoute(const Canvas& canvas, const TrafficSnapshot::Entry& vehicle) const {
    const Element& element = document_.scenario().elements[vehicle.element];
    if (!routes_.contains(vehicle.element)) {
        Polyline& route = routes_[vehicle.element];
        try {
            route = element.as<Vehicle>()->hasDriver()
                        ? Itinerary::of(element, street(), plan_).line
                        : Polyline();
        } catch (const InputError&) {
            // The list of problems says why.
            return;
        }
    }
    const Polyline& route = routes_[vehicle.element];
    if (route.length() == 0) {
        return;
    }
    QPainter& painter = canvas.painter;
    const double pixels = isSelected(vehicle.element) ? 2.5 : 1.2;
    paintCourse(canvas, route, vehicle.mark.colour, pixels);
    for (const Vec2 goal : element.as<Vehicle>()->destination) {
        painter.drawEllipse(toQt(goal), canvas.metres(2 * pixels), canvas.metres(2 * pixels));
    }
}

void TrafficLayer::paintFlows(const Canvas& canvas, std::uint32_t source) const {
    const Element& element = document_.scenario().elements[source];
    if (!flows_.contains(source)) {
        std::vector<DrawnFlow>& drawn = flows_[source];
        for (const auto& [legs, flow, goal] : flowsFrom(element, street().network)) {
            const Polyline line = lineThrough(street().network, legs, element.points.front());
            drawn.push_back({line.slice(0, line.footOf(goal).along), flow});
        }
    }
    const double all = std::max(1.0, element.as<TrafficSource>()->flow);
    for (const auto& [line, flow] : flows_[source]) {
        paintCourse(canvas, line, QColor(0x7f, 0xc4, 0xff), 1.5 + 3 * flow / all);
    }
    for (const auto& [line, flow] : flows_[source]) {
        paintTag(canvas, canvas.pixelOf(line.at(std::max(0.0, line.length() - canvas.metres(45)))),
                 Text::tr("%1/h").arg(localNumber(rounded(flow, 1))), canvas.colours.accent,
                 Qt::white);
    }
}

void TrafficLayer::paintVehicles(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    const bool isUnderWay = showsRun() && player_.clock().time() > 0;
    if (player_.runs().recording()) {
        painter.setOpacity(showsRun() ? 1 : 0.35);
        player_.cursor().traffic().paintGround(canvas);
        if (!showsRun()) {
            player_.cursor().traffic().paintVehicles(canvas);
        }
        painter.setOpacity(1);
    }
    if (!showsRun()) {
        starts_.paintGround(canvas);
    }
    painter_.paintControls(canvas,
                           showsRun() ? player_.cursor().traffic().signalClock : SignalClock{});
    for (const TrafficSnapshot::Entry& start : starts_.vehicles) {
        if (isNamed(start.element) && (!isUnderWay || isSelected(start.element))) {
            paintRoute(canvas, start);
        }
        if (isUnderWay && isNamed(start.element)) {
            painter.setPen(canvas.pen(start.mark.colour, 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(toQt(start.mark.outline().polygon()));
        }
    }
    if (const Snapshot* ghosts = player_.cursor().ghosts()) {
        painter.setOpacity(0.45);
        for (const TrafficSnapshot::Entry& ghost : ghosts->traffic.vehicles) {
            VehicleMark mark = ghost.mark;
            mark.colour = Qt::white;
            paintVehicle(canvas, mark);
        }
        painter.setOpacity(1);
    }
    shown().paintVehicles(canvas);
    painter.setPen(canvas.pen(canvas.colours.accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    for (const TrafficSnapshot::Entry& vehicle : shown().vehicles) {
        if (isUnderWay && isSelected(vehicle.element)) {
            painter.drawPolygon(toQt(vehicle.mark.outline().grown(canvas.metres(3)).polygon()));
        }
    }
}

/// The selected vehicles and the chosen people; or the two vehicles, if there are no more.
std::vector<Approacher> TrafficLayer::watchedMovers() const {
    std::vector<Approacher> movers;
    for (const PersonState& person :
         showsRun() ? player_.view().chosenPeople() : std::vector<PersonState>{}) {
        movers.push_back({person.position,
                          unitAt(person.heading) * person.speed,
                          {person.position, {1, 0}, {body::radius, body::radius}},
                          PlanColours::current().crowd,
                          true});
    }
    const std::vector<Impact>& impacts = player_.cursor().impacts();
    const bool isPair = movers.empty() && starts_.vehicles.size() == 2 && street().inlets.empty() &&
                        (!showsRun() || impacts.empty() ||
                         player_.clock().time() < impacts.front().time - ViewState::impactLead);
    for (const TrafficSnapshot::Entry& vehicle : shown().vehicles) {
        if (isPair || (isSelected(vehicle.element) && vehicle.vehicle < starts_.vehicles.size())) {
            movers.push_back({vehicle.mark.pose.position, vehicle.velocity, vehicle.mark.outline(),
                              vehicle.mark.colour});
        }
    }
    const bool isUnasked =
        isPair && !std::ranges::all_of(starts_.vehicles, [this](const auto& start) {
            return isSelected(start.element);
        });
    if (isUnasked && movers.size() == 2 &&
        dot(movers[1].position - movers[0].position, movers[1].velocity - movers[0].velocity) >=
            0) {
        movers.clear();
    }
    return movers;
}

void TrafficLayer::paintOverlays(const Canvas& canvas, const QStringList& names) const {
    const Settings& settings = document_.scenario().settings;
    paintFalling(canvas, settings.weather);
    if (!showsRun() || player_.clock().time() == 0) {
        paintGuesses(canvas, built_);
    }
    if (document_.selectedIndices().size() == 1) {
        const std::uint32_t selected = document_.selectedIndices().front();
        if (document_.scenario().elements[selected].is<TrafficSource>()) {
            paintFlows(canvas, selected);
        }
    }
    const std::vector<Approacher> movers = watchedMovers();
    if (movers.size() == 2) {
        paintApproach(canvas, movers[0], movers[1]);
    }
    paintGrade(canvas, settings.grade);
    shown().paintTags(TagPlacer(canvas), document_.scenario(), evidence_, names,
                      [this](std::uint32_t element) { return isNamed(element); });
    if (movers.size() == 2) {
        // Clear of the scale bar and the legend, or else in lines above them.
        constexpr double corners = 2 * 130;
        const QString text = describeApproach(movers[0], movers[1]);
        const QRectF plate = tagRect(canvas.painter, {}, text);
        const bool fits = plate.width() < canvas.frame().width() - corners;
        const QStringList lines = fits ? QStringList{text} : text.split(" · ");
        QPointF centre(canvas.frame().center().x(),
                       canvas.frame().bottom() - 22 -
                           (fits ? 0 : plate.height() * static_cast<double>(lines.size() + 1)));
        for (const QString& line : lines) {
            paintTag(canvas, centre, line, canvas.colours.ink, canvas.colours.paper);
            centre.ry() += plate.height();
        }
    }
}

} // namespace muster
