#include "editor/tools/snapper.h"

#include "core/geometry/polygon.h"
#include "core/model/flight_shape.h"
#include "core/model/kinds/flight.h"
#include "core/model/kinds/label.h"
#include "core/model/kinds/occupants.h"
#include "core/model/kinds/sign.h"
#include "core/model/kinds/smoke.h"
#include "core/model/kinds/wall.h"
#include "core/roads/road_links.h"
#include "core/text.h"
#include "editor/backdrop/backdrop_picture.h"
#include "editor/paint/overlays.h"

namespace muster {
namespace {

using To = Snap::To;

/// What lies round the pointer.
class Surroundings {
public:
    Surroundings(const PlanScene& scene, const Pointer& pointer, const SnapOptions& options)
        : pointer_(pointer), options_(options), reach_(pointer.metres(9)) {
        for (const Vec2 vertex : options.extraVertices) {
            offer(vertex, To::Vertex);
        }
        for (const Element* element : scene.elementsIn(Box{pointer.at, pointer.at}.grown(reach_))) {
            if (options.ignored.contains(element->key)) {
                continue;
            }
            if (element->is<Backdrop>()) {
                addBackdrop(*element);
            } else if (options.measures ||
                       (!element->is<Occupants>() && !element->is<Vehicle>() &&
                        !element->is<Sign>() && !element->is<Smoke>() && !element->is<Label>() &&
                        element->is<Road>() == options.toRoads)) {
                add(*element);
            }
        }
        addMeetings();
    }

    /// On a line, it is the point that is nearest to the grid's.
    [[nodiscard]] std::optional<Snap> best(Vec2 onGrid) const {
        if (point_) {
            return point_;
        }
        if (!edges_.empty()) {
            return Snap{rounded(edges_.front().second.closestTo(onGrid), 6), To::Edge};
        }
        const auto ink = picture_ != nullptr ? inkNear(*picture_, pointer_.at, pointer_.metres(6))
                                             : std::nullopt;
        return ink ? std::optional(Snap{*ink, To::Edge}) : std::nullopt;
    }

private:
    void offer(Vec2 point, To to) {
        const double away = distance(point, pointer_.at);
        const double rank = away - pointer_.metres(1.5) * static_cast<int>(to);
        if (away < reach_ && rank < bestRank_) {
            bestRank_ = rank;
            point_ = {to == To::Vertex ? point : rounded(point, 6), to};
        }
    }

    void addEdge(const Segment& edge, double halfWidth, bool isStraight = true) {
        const double away = edge.distanceTo(pointer_.at);
        if (away < std::max(pointer_.metres(7), halfWidth)) {
            edges_.emplace_back(away, edge);
        }
        if (away < reach_ && isStraight && edge.length() > 4 * reach_) {
            offer(edge.at(0.5), To::Midpoint);
        }
    }

    void add(const Element& element) {
        const bool hasFaces = options_.measures && element.is<Wall>() && element.halfWidth() > 0;
        const bool isOutlined = element.is<Flight>() || element.is<Vehicle>();
        const Points corners = element.is<Flight>()    ? FlightShape::of(element).outline
                               : element.is<Vehicle>() ? element.footprint().polygon()
                                                       : element.points;
        for (const Vec2 corner : hasFaces ? Points{} : corners) {
            offer(corner, To::Vertex);
        }
        for (const Segment& edge : element.is<Road>()
                                       ? polylineEdges(centreLineOf(element).points())
                                   : isOutlined ? polygonEdges(corners)
                                                : element.edges()) {
            const Vec2 aside = hasFaces ? leftOf(edge.direction()) * element.halfWidth() : Vec2{};
            if (hasFaces) {
                addEdge({edge.a + aside, edge.b + aside}, 0);
                addEdge({edge.a - aside, edge.b - aside}, 0);
            } else {
                addEdge(edge, options_.measures ? 0 : element.halfWidth(), !element.is<Road>());
            }
        }
    }

    void addBackdrop(const Element& element) {
        const Backdrop& backdrop = *element.as<Backdrop>();
        picture_ = picture_ == nullptr && backdrop.lines.isEmpty() && !backdrop.picture.isEmpty()
                       ? &element
                       : picture_;
        const Affine toPlan = backdrop.placedAt(element.points.front());
        const Vec2 at = toPlan.inverse()(pointer_.at);
        const Box near = Box{at, at}.grown(reach_ / backdrop.width);
        for (const Points& line : backdrop.lines) {
            for (std::size_t i = 1; i < line.size(); ++i) {
                Box box{line[i - 1], line[i - 1]};
                box.include(line[i]);
                if (box.overlaps(near)) {
                    const Segment edge{rounded(toPlan(line[i - 1]), 3),
                                       rounded(toPlan(line[i]), 3)};
                    offer(edge.a, To::Vertex);
                    offer(edge.b, To::Vertex);
                    addEdge(edge, 0);
                }
            }
        }
    }

    void addMeetings() {
        constexpr std::size_t mostEdges = 24;
        std::ranges::stable_sort(edges_, {}, &std::pair<double, Segment>::first);
        edges_.resize(std::min(edges_.size(), mostEdges));
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            const Segment& edge = edges_[i].second;
            for (std::size_t j = 0; j < i; ++j) {
                const Segment& other = edges_[j].second;
                // The pieces of a curve meet too, but at no angle to speak of.
                if (const auto share = edge.metBy(other);
                    share && std::abs(cross(edge.direction(), other.direction())) > 0.2) {
                    offer(other.at(*share), To::Intersection);
                }
            }
            if (options_.from && edge.distanceTo(*options_.from) > 2 * reach_ &&
                std::abs(edge.shareOf(*options_.from) - 0.5) < 0.5) {
                offer(edge.closestTo(*options_.from), To::Perpendicular);
            }
        }
    }

    const Pointer& pointer_;
    const SnapOptions& options_;
    double reach_;
    std::optional<Snap> point_;
    double bestRank_ = Box::far;
    /// With their distances, the nearest first.
    std::vector<std::pair<double, Segment>> edges_;
    const Element* picture_ = nullptr;
};

/// The markers that CAD programs use, as pairs of ends.
std::pair<QList<QPointF>, QString> markerOf(To to) {
    switch (to) {
    case To::Vertex:
        return {{{-6, -6}, {6, -6}, {6, -6}, {6, 6}, {6, 6}, {-6, 6}, {-6, 6}, {-6, -6}},
                Text::tr("end")};
    case To::Intersection:
        return {{{-7, -7}, {7, 7}, {-7, 7}, {7, -7}}, Text::tr("intersection")};
    case To::Midpoint:
        return {{{-8, 6}, {8, 6}, {8, 6}, {0, -8}, {0, -8}, {-8, 6}}, Text::tr("midpoint")};
    case To::Perpendicular:
        return {{{-7, -7}, {-7, 7}, {-7, 7}, {7, 7}, {-7, 0}, {0, 0}, {0, 0}, {0, 7}},
                Text::tr("perpendicular")};
    default:
        return {{{7, 0}, {0, 7}, {0, 7}, {-7, 0}, {-7, 0}, {0, -7}, {0, -7}, {7, 0}}, {}};
    }
}

} // namespace

Segment Snap::aimFrom(Vec2 from) const {
    constexpr double widestSlip = 4;
    const double degrees = degreesOf(point - from);
    const double round = 45 * std::round(degrees / 45);
    return {from, to <= To::Grid && std::abs(degrees - round) < widestSlip
                      ? from + unitAt(round) * distance(from, point)
                      : point};
}

void Snap::paint(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    const QPointF at = canvas.pixelOf(point);
    const InPixels inPixels(painter);
    painter.translate(at);
    painter.setPen(QPen(to > To::Grid ? exitColour(5) : canvas.colours.accent, 1.8));
    painter.setBrush(Qt::NoBrush);
    if (to == To::Grid) {
        painter.drawEllipse(QPointF(), 3, 3);
    } else if (to != To::Nothing) {
        const auto [ends, name] = markerOf(to);
        painter.drawLines(ends);
        if (!name.isEmpty()) {
            paintTag(canvas,
                     at + QPointF(18 + painter.fontMetrics().horizontalAdvance(name) / 2.0, 22),
                     name, withAlpha(canvas.colours.paper, 220), canvas.colours.faintInk);
        }
    }
}

Snap Snapper::snap(const Pointer& pointer, const SnapOptions& options) const {
    if (pointer.isTyped) {
        return {pointer.at};
    }
    const bool snaps = snapsAt(pointer);
    const bool toGrid = snaps && !options.measures;
    const double step = toGrid ? gridStep(pointer.metresPerPixel) : 0.001;
    const To plain = toGrid ? To::Grid : To::Nothing;
    if (options.from && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        constexpr double angleStep = 15;
        const Vec2 way = pointer.at - *options.from;
        const Vec2 direction = unitAt(std::round(degreesOf(way) / angleStep) * angleStep);
        return {
            rounded(*options.from + direction * (std::round(dot(way, direction) / step) * step), 6),
            plain};
    }
    const Vec2 onGrid = rounded(rounded(pointer.at / step, 0) * step, 6);
    const std::optional<Snap> onElement = snaps && options.toElements
                                              ? Surroundings(scene_, pointer, options).best(onGrid)
                                              : std::nullopt;
    return onElement.value_or(Snap{onGrid, plain});
}

} // namespace muster
