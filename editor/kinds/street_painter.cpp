#include "editor/kinds/street_painter.h"

#include "core/model/kinds/connection.h"
#include "core/roads/connection_edits.h"
#include "core/roads/road_links.h"
#include "core/systems/crowd/crowd_record.h"
#include "editor/kinds/course_painter.h"
#include "editor/kinds/sign_painter.h"

namespace muster {

RoadColours coloursIn(Weather weather, const PlanColours& plan) {
    const std::array<RoadColours, 4> byWeather{
        {{0x70757d, 0xd9dbde, 0xa3a8af, 0xb3cf9b, 0xffffff},
         {0x444d5a, 0xb9c0c9, 0x858d98, 0x8fb582, 0xe8edf4},
         {0xaeb4bd, 0xf7f9fc, 0xcfd6df, 0xffffff, 0xf2f5f9},
         {0x7fa6c2, 0xdcecf6, 0xa9c6da, 0xd3e7e6, 0xf3fbff}}};
    RoadColours colours = byWeather.at(static_cast<std::size_t>(weather));
    if (plan.paper.lightness() < 128) {
        for (QColor* colour : {&colours.footway, &colours.kerb, &colours.verge}) {
            *colour = colour->darker(230);
        }
        colours.asphalt = colours.asphalt.darker(190);
    }
    return colours;
}

Vec2 facingOf(const ControlLine& line) {
    return line.facing == Vec2{} ? leftOf(line.ends.direction()) : line.facing;
}

std::vector<Points> teethOf(const ControlLine& line) {
    const double count = std::clamp(std::round(line.ends.length() / 0.7), 1.0, 200.0);
    std::vector<Points> teeth;
    teeth.reserve(static_cast<std::size_t>(count));
    for (int tooth = 0; tooth < count; ++tooth) {
        teeth.push_back({line.ends.at((tooth + 0.12) / count), line.ends.at((tooth + 0.88) / count),
                         line.ends.at((tooth + 0.5) / count) - facingOf(line) * 0.75});
    }
    return teeth;
}

namespace {

constexpr double lineWidth = 0.13;
/// In metres a pixel.
constexpr double farthestWithMarkings = 0.7;

/// Opaque, so that polygons that overlap show no seam.
RoadColours fadedInto(const QColor& ground, RoadColours colours) {
    for (QColor* colour : {&colours.asphalt, &colours.footway, &colours.kerb, &colours.verge}) {
        *colour = QColor((colour->red() + 2 * ground.red()) / 3,
                         (colour->green() + 2 * ground.green()) / 3,
                         (colour->blue() + 2 * ground.blue()) / 3);
    }
    return colours;
}

void paintAll(const Canvas& canvas, const std::vector<Points>& shapes, bool areClosed) {
    const Box visible = canvas.visible().grown(1);
    for (const Points& shape : shapes) {
        if (visible.overlaps(Box::around(shape))) {
            if (areClosed) {
                canvas.painter.drawPolygon(toQt(shape), Qt::WindingFill);
            } else {
                canvas.painter.drawPolyline(toQt(shape));
            }
        }
    }
}

/// The outline hides the seam between polygons that abut.
void fillAll(const Canvas& canvas, const std::vector<Points>& polygons, const QColor& colour,
             double swell) {
    canvas.painter.setPen(
        QPen(colour, std::max(swell, canvas.metres(1)), Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    canvas.painter.setBrush(colour);
    paintAll(canvas, polygons, true);
}

QPen markingPen(const Canvas& canvas, const QColor& colour, double metres, double dash = 0,
                double gap = 0) {
    const double width = std::max(metres, canvas.metres(0.8));
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (dash > 0) {
        pen.setDashPattern({dash / width, gap / width});
    }
    return pen;
}

} // namespace

StreetPainter::StreetPainter(const Scenario& scenario)
    : street_(Street::of(scenario)), layers_(roadLayersOf(street_, scenario)),
      weather_(scenario.settings.weather) {
    std::optional<std::uint32_t> lastRing;
    for (const Link& link : street_.network.links) {
        if (link.isRoundabout && link.road.layer == 0 &&
            link.element != std::exchange(lastRing, link.element)) {
            islands_.push_back(centreLineOf(scenario.elements[link.element]).points());
        }
    }
    for (const Element& element : scenario.elements) {
        if (const auto* road = element.as<Road>(); road != nullptr && road->connecting) {
            connectingRoads_.push_back(centreLineOf(element).points());
        } else if (element.is<Connection>() && !element.hidden) {
            connections_.emplace_back(courseOfConnection(element.ends(), street_.network),
                                      element.as<Connection>()->allowed);
        }
    }
}

void StreetPainter::paintRoads(const Canvas& canvas) const {
    const RoadColours colours = coloursIn(weather_, canvas.colours);
    fillAll(canvas, islands_, withAlpha(colours.verge, 170), 0);
    for (const auto& [number, layer] : layers_) {
        if (number > 0) {
            canvas.painter.setPen(markingPen(canvas, QColor(0, 0, 0, 45), 2));
            paintAll(canvas, layer.edges, false);
        }
        paintLayer(canvas, number,
                   number < 0 ? fadedInto(groundIn(weather_, canvas.colours.paper), colours)
                              : colours);
        canvas.painter.setPen(
            markingPen(canvas, canvas.colours.wall, std::max(0.35, canvas.metres(1.4))));
        if (number > 0) {
            paintAll(canvas, layer.edges, false);
        }
    }
    // A tunnel's walls show through all that lies over it.
    const double dash = std::max(1.5, canvas.metres(5));
    canvas.painter.setPen(
        markingPen(canvas, canvas.colours.wall, std::max(0.2, canvas.metres(1.2)), dash, dash));
    for (const auto& [number, layer] :
         std::ranges::subrange(layers_.begin(), layers_.lower_bound(0))) {
        paintAll(canvas, layer.edges, false);
    }
    canvas.painter.setPen(canvas.pen(withAlpha(colours.kerb, 170), 0.8));
    paintAll(canvas, connectingRoads_, false);
}

void StreetPainter::paintLayer(const Canvas& canvas, int number, const RoadColours& colours) const {
    const RoadLayer& layer = layers_.at(number);
    QPainter& painter = canvas.painter;
    fillAll(canvas, layer.surface.paved, colours.footway, 0);
    fillAll(canvas, layer.surface.carriageways, colours.kerb, 0.4);
    fillAll(canvas, layer.surface.carriageways, colours.asphalt, 0);
    paintWeather(canvas, number);
    for (const auto& [middle, width] : layer.markings.cycleLanes) {
        painter.setPen(QPen(colours.cycleLane(), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(toQt(middle.points()));
    }
    painter.setPen(markingPen(canvas, colours.kerb, 0.2));
    painter.setBrush(colours.verge);
    paintAll(canvas, layer.surface.medians, true);
    if (canvas.metres(1) > farthestWithMarkings) {
        return;
    }
    painter.setPen(markingPen(canvas, withAlpha(colours.marking, 60), 0.05, 0.6, 0.6));
    paintAll(canvas, layer.turningPaths, false);
    painter.setPen(markingPen(canvas, colours.marking, lineWidth, dashLength, dashGap));
    paintAll(canvas, layer.markings.dashedLines, false);
    painter.setPen(markingPen(canvas, colours.marking, lineWidth));
    paintAll(canvas, layer.markings.solidLines, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.marking);
    paintAll(canvas, layer.markings.arrowHeads, true);
}

/// Wheel tracks: dark in snow, and gleaming on ice or in rain.
void StreetPainter::paintWeather(const Canvas& canvas, int layer) const {
    if (weather_ == Weather::Dry || layer < 0) {
        return;
    }
    const QColor asphalt = coloursIn(weather_, canvas.colours).asphalt;
    canvas.painter.setPen(
        QPen(weather_ == Weather::Snow ? asphalt.darker(116) : asphalt.lighter(113), 0.5,
             Qt::SolidLine, Qt::FlatCap));
    for (const std::uint32_t lane : street_.network.laneGrid.overlapping(canvas.visible())) {
        if (street_.network.roadOf(lane).layer != layer) {
            continue;
        }
        for (const double side : {-0.75, 0.75}) {
            canvas.painter.drawPolyline(
                toQt(street_.network.lanes[lane].line.shiftedLeft(side).points()));
        }
    }
}

void StreetPainter::paintLine(const Canvas& canvas, const ControlLine& line,
                              const SignalClock& clock) const {
    QPainter& painter = canvas.painter;
    const QColor ink = street_.network.laneAt(line.ends.at(0.5))
                           ? coloursIn(weather_, canvas.colours).marking
                           : canvas.colours.ink;
    const Vec2 facing = facingOf(line);
    if (line.control == Control::GiveWay) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        paintAll(canvas, teethOf(line), true);
    } else {
        painter.setPen(markingPen(canvas, ink, 0.45));
        painter.drawLine(toQt(line.ends.a), toQt(line.ends.b));
    }
    const Vec2 toKerb = leftOf(facing) * street_.network.kerbSide;
    const Vec2 place = line.ends.at(0.5) +
                       toKerb * (line.ends.length() / 2 + 0.3 + signRadius(canvas)) -
                       facing * (1.5 * signRadius(canvas));
    if (line.control == Control::Signal) {
        paintSignalHead(canvas, place, clock.lightOf(line.signal));
    } else {
        if (line.control == Control::Stop) {
            paintStopSign(canvas, place);
        } else {
            paintGiveWaySign(canvas, place);
        }
    }
}

/// Where a crossing passes over a median, that is paved.
void StreetPainter::paintRefuge(const Canvas& canvas, const OrientedBox& crossing) const {
    const QPolygonF area = toQt(crossing.grown(0.02).polygon());
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(coloursIn(weather_, canvas.colours).footway);
    for (const auto& [number, layer] : layers_) {
        for (const Points& median : layer.surface.medians) {
            if (Box::around(median).overlaps(crossing.bounds())) {
                canvas.painter.drawPolygon(area.intersected(toQt(median)));
            }
        }
    }
}

void StreetPainter::paintControls(const Canvas& canvas, const SignalClock& clock) const {
    const Box visible = canvas.visible().grown(5);
    for (const auto& [course, isAllowed] : connections_) {
        if (clock.time == 0 && canvas.metres(1) < farthestWithMarkings / 2 &&
            visible.overlaps(Box::around(course.points()))) {
            paintConnection(canvas, course, isAllowed);
        }
    }
    for (const Inlet& inlet : street_.inlets) {
        for (const Pose& lane : inlet.lanes) {
            paintChevrons(canvas, lane);
        }
    }
    for (const std::uint32_t index : street_.lineGrid.overlapping(visible)) {
        paintLine(canvas, street_.lines[index], clock);
    }
    for (const std::uint32_t index : street_.crosswalkGrid.overlapping(visible)) {
        const auto& [element, area, signal] = street_.crosswalks[index];
        paintRefuge(canvas, area);
        for (const double side : {-1.0, 1.0}) {
            if (signal) {
                paintWalkLight(canvas, area.toWorld({side * (area.half.x + signRadius(canvas)), 0}),
                               clock.lightOf(*signal) == Light::Green);
            }
        }
    }
}

QColor groundIn(Weather weather, const QColor& paper) {
    const bool isDark = paper.lightness() < 128;
    const std::array<QColor, 4> light{paper, 0xdde3ea, 0xffffff, 0xe9f5fc};
    const std::array<QColor, 4> dark{paper, 0x141a22, 0x3a404a, 0x1c2c3a};
    return (isDark ? dark : light).at(static_cast<std::size_t>(weather));
}

void paintFalling(const Canvas& canvas, Weather weather) {
    if (weather == Weather::Dry) {
        return;
    }
    constexpr int spacing = 56;
    QPainter& painter = canvas.painter;
    const QRectF frame = canvas.frame();
    const InPixels inPixels(painter);
    painter.setPen(
        QPen(weather == Weather::Rain ? QColor(0x7f, 0x9f, 0xc8) : QColor(0xb9, 0xd3, 0xe8), 1));
    for (int row = 0; row * spacing < frame.height(); ++row) {
        for (int column = 0; column * spacing < frame.width(); ++column) {
            const std::size_t scatter = qHashMulti(0, row, column);
            const QPointF at(column * spacing + static_cast<int>(scatter % spacing),
                             row * spacing + static_cast<int>(scatter / spacing % spacing));
            if (weather == Weather::Snow) {
                for (const double degrees : {30.0, 90.0, 150.0}) {
                    painter.drawLine(at - toQt(unitAt(degrees) * 3),
                                     at + toQt(unitAt(degrees) * 3));
                }
            } else if (weather == Weather::Rain) {
                painter.drawLine(at, at + QPointF(-3, 9));
            } else if (scatter % 3 == 0) {
                painter.drawLines({QLineF(at, at + QPointF(9, -9)),
                                   QLineF(at + QPointF(5, 0), at + QPointF(10, -5))});
            }
        }
    }
}

} // namespace muster
