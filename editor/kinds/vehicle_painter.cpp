#include "editor/kinds/vehicle_painter.h"

#include "core/geometry/polygon.h"
#include "editor/kinds/two_wheeler_shape.h"

namespace muster {
namespace {

const QColor glass(0x27, 0x33, 0x40);
const QColor rubber(0x15, 0x17, 0x1a);

/// Parts are laid out in shares: x from 0 at the rear to 1 at the front, y from -1 to 1.
class Body {
public:
    Body(const Canvas& canvas, const VehicleMark& vehicle)
        : canvas_(canvas), vehicle_(vehicle), colour_(vehicle.colour) {
        if (!vehicle.travels.empty()) {
            shape_.emplace(vehicle.spec);
        }
    }

    void paint() const {
        constexpr double fewestPixelsForDetail = 14;
        const bool isDetailed = vehicle_.spec.length > canvas_.metres(fewestPixelsForDetail);
        // Quarter turns to the right.
        const auto quarter =
            static_cast<int>(std::lround(vehicle_.roll / (std::numbers::pi / 2)) & 3);
        if (isDetailed && quarter == 0) {
            paintWheels();
        }
        const bool isBoxy = isHeavy(vehicle_.vehicleClass);
        const double round = isBoxy                                       ? 0.12
                             : vehicle_.vehicleClass == VehicleClass::Car ? 0.42
                                                                          : 0.3;
        canvas_.painter.setPen(QPen(colour_.darker(220), canvas_.metres(0.8), Qt::SolidLine,
                                    Qt::FlatCap, Qt::RoundJoin));
        const bool isTractor = vehicle_.spec.hitch && !vehicle_.spec.isTrailer;
        fill(slab(isTractor ? cabStart() : 0, 1, 1, 1, round), colour_);
        canvas_.painter.setPen(Qt::NoPen);
        if (!isDetailed) {
            return;
        }
        if (quarter == 0) {
            paintTop();
        } else if (quarter == 2) {
            paintUnderside();
        } else {
            paintFlank(quarter == 1 ? 1 : -1);
        }
        paintCreases();
    }

private:
    [[nodiscard]] Vec2 localOf(double x, double y) const {
        return {x * vehicle_.spec.length - vehicle_.spec.cgToRear(), y * vehicle_.spec.width / 2};
    }

    /// From `rear` to `front`, with these half widths there, and its corners rounded by metres.
    [[nodiscard]] Points slab(double rear, double front, double rearWidth, double frontWidth,
                              double round = 0.1, double middle = 0) const {
        const Vec2 start = localOf(rear, middle - rearWidth);
        return withRoundCorners({start, localOf(front, middle - frontWidth),
                                 localOf(front, middle + frontWidth),
                                 localOf(rear, middle + rearWidth), start},
                                round)
            .points();
    }

    [[nodiscard]] Vec2 dented(Vec2 point) const {
        return shape_ ? vehicle_.dented(*shape_, point) : point;
    }

    [[nodiscard]] QPointF placed(Vec2 local) const {
        return toQt(vehicle_.pose.position + turned(local, vehicle_.pose.forward));
    }

    void fill(const Points& part, const QColor& colour) const {
        constexpr double longestDentedEdge = 0.05;
        QPolygonF polygon;
        for (const Segment& edge : polygonEdges(part)) {
            const double pieces = shape_ ? std::ceil(edge.length() / longestDentedEdge) : 1;
            for (int piece = 0; piece < pieces; ++piece) {
                polygon.push_back(placed(dented(edge.at(piece / pieces))));
            }
        }
        canvas_.painter.setBrush(colour);
        canvas_.painter.drawPolygon(polygon);
    }

    void paintWheels() const {
        const Vec2 half = isHeavy(vehicle_.vehicleClass) ? Vec2{0.5, 0.15} : Vec2{0.32, 0.11};
        canvas_.painter.setPen(Qt::NoPen);
        canvas_.painter.setBrush(rubber);
        for (const Vec2 wheel : vehicle_.hubs()) {
            const Vec2 hub{wheel.x, std::copysign(vehicle_.spec.width / 2 - half.y, wheel.y)};
            QPolygonF polygon;
            for (const Vec2 corner :
                 OrientedBox{hub, unitAt(wheel.x > 0 ? vehicle_.steer / radiansPerDegree : 0), half}
                     .corners()) {
                polygon.push_back(placed(dented(corner)));
            }
            canvas_.painter.drawPolygon(polygon);
        }
    }

    [[nodiscard]] double cabStart() const {
        return 1 - VehicleMark::cabLength / vehicle_.spec.length;
    }

    void paintTop() const {
        constexpr std::array tops{&Body::paintCar, &Body::paintSuv, &Body::paintVan,
                                  &Body::paintTruck, &Body::paintBus};
        if (vehicle_.spec.isTrailer) {
            paintLoadBox(0.003, 0.997);
        } else if (vehicle_.spec.hitch) {
            fill(slab(0, cabStart(), 0.4, 0.4, 0), glass);
            fill(slab(0.92, 0.975, 0.88, 0.82, 0.08), glass);
            fill(slab(cabStart() + 0.02, 0.92, 0.8, 0.8, 0.1), colour_.lighter(118));
        } else {
            (this->*tops.at(static_cast<std::size_t>(vehicle_.vehicleClass)))();
        }
        paintLights();
    }

    void paintUnderside() const {
        fill(slab(0.04, 0.96, 0.86, 0.86, 0.1), QColor(0x4a, 0x4d, 0x53));
        fill(slab(0.08, 0.85, 0.06, 0.06, 0), QColor(0x8a, 0x8f, 0x96));
        paintWheels();
    }

    /// `wheelSide` is 1 if its wheels point to the left.
    void paintFlank(double wheelSide) const {
        if (vehicle_.spec.isTrailer || vehicle_.vehicleClass == VehicleClass::Truck) {
            fill(slab(0.005, vehicle_.spec.isTrailer ? 0.995 : 0.725, 0.72, 0.72, 0.04,
                      -0.26 * wheelSide),
                 QColor(0xe9, 0xeb, 0xee));
        }
        if (!vehicle_.spec.isTrailer) {
            const bool isCab = vehicle_.vehicleClass == VehicleClass::Truck || vehicle_.spec.hitch;
            fill(slab(isCab ? 0.82 : 0.16, isHeavy(vehicle_.vehicleClass) ? 0.96 : 0.68, 0.24, 0.24,
                      0.1, -0.5 * wheelSide),
                 glass);
        }
        const double radius = isHeavy(vehicle_.vehicleClass) ? 0.5 : 0.32;
        for (const Vec2 hub : vehicle_.hubs()) {
            const QPointF centre =
                placed(dented({hub.x, wheelSide * (vehicle_.spec.width / 2 - 0.4 * radius)}));
            for (const auto& [share, colour] :
                 {std::pair(1.0, rubber), std::pair(0.5, QColor(0xb9, 0xbe, 0xc5))}) {
                canvas_.painter.setBrush(colour);
                canvas_.painter.drawEllipse(centre, share * radius, share * radius);
            }
        }
    }

    void paintLoadBox(double from, double to) const {
        fill(slab(from, to, 0.98, 0.98, 0.04), QColor(0xe9, 0xeb, 0xee));
        for (int rib = 1; rib < 7; ++rib) {
            const double place = std::lerp(from, to, rib / 7.0);
            fill(slab(place, place + 0.006, 0.9, 0.9, 0), QColor(0xc2, 0xc7, 0xce));
        }
    }

    void paintCar() const {
        fill(slab(0.15, 0.73, 0.76, 0.84, 0.3), glass);
        fill(slab(0.27, 0.58, 0.66, 0.68, 0.15), colour_.lighter(118));
    }

    void paintSuv() const {
        fill(slab(0.04, 0.74, 0.82, 0.86, 0.22), glass);
        fill(slab(0.1, 0.62, 0.72, 0.72, 0.12), colour_.lighter(118));
        for (const double side : {-0.56, 0.56}) {
            fill(slab(0.14, 0.57, 0.04, 0.04, 0, side), colour_.darker(190));
        }
    }

    void paintVan() const {
        fill(slab(0.6, 0.85, 0.88, 0.82, 0.18), glass);
        fill(slab(0.02, 0.73, 0.84, 0.76, 0.1), colour_.lighter(118));
        for (const double rib : {0.14, 0.28, 0.42, 0.56}) {
            fill(slab(rib, rib + 0.012, 0.64, 0.64, 0), colour_.darker(115));
        }
    }

    void paintTruck() const {
        fill(slab(0.7, 0.76, 0.99, 0.99, 0), glass);
        fill(slab(0.89, 0.965, 0.88, 0.82, 0.08), glass);
        fill(slab(0.77, 0.9, 0.8, 0.8, 0.1), colour_.lighter(118));
        paintLoadBox(0.005, 0.725);
    }

    void paintBus() const {
        fill(slab(0.02, 0.99, 0.94, 0.94, 0.12), glass);
        fill(slab(0.03, 0.945, 0.8, 0.8, 0.12), colour_.lighter(118));
        fill(slab(0.5, 0.72, 0.55, 0.55, 0.15), QColor(0xe9, 0xeb, 0xee));
        for (const double hatch : {0.14, 0.33, 0.82}) {
            fill(slab(hatch, hatch + 0.06, 0.3, 0.3, 0.06), colour_.darker(135));
        }
    }

    void paintLights() const {
        const double depth = 0.13 / vehicle_.spec.length;
        for (const double side : {-0.6, 0.6}) {
            if (!vehicle_.spec.isTrailer) {
                fill(slab(1 - 1.4 * depth, 1 - 0.4 * depth, 0.17, 0.14, 0.03, side),
                     QColor(0xff, 0xf6, 0xd0));
            }
            fill(slab(0.3 * depth, (vehicle_.brakes ? 1.9 : 1.1) * depth, 0.16, 0.2, 0.03, side),
                 vehicle_.brakes ? QColor(0xff, 0x2a, 0x1a) : QColor(0x8c, 0x1c, 0x18));
        }
    }

    /// Folds in the squeezed metal, darker the deeper the dent.
    void paintCreases() const {
        constexpr double shallowest = 0.04;
        for (std::size_t i = 0; shape_ && i < shape_->size(); ++i) {
            const std::size_t next = shape_->after(i);
            const double depth = std::min(vehicle_.travels[i], vehicle_.travels[next]) *
                                 shape_->depthOf(shape_->faceOf(i));
            if (depth < shallowest) {
                continue;
            }
            const auto foldAt = [&](std::size_t particle, double share) {
                const double zigzag = particle % 2 == 0 ? 0.05 : -0.05;
                return placed(shape_->pointAt(particle, std::lerp(vehicle_.travels[particle], 1.0,
                                                                  share > 0 ? share + zigzag : 0)));
            };
            canvas_.painter.setPen(
                QPen(withAlpha(rubber, static_cast<int>(std::min(190.0, 40 + 500 * depth))), 0.025,
                     Qt::SolidLine, Qt::RoundCap));
            for (const double share : {0.12, 0.3, 0.52}) {
                if (depth > share / 2) {
                    canvas_.painter.drawLine(foldAt(i, share), foldAt(next, share));
                }
            }
        }
    }

    const Canvas& canvas_;
    const VehicleMark& vehicle_;

    QColor colour_;
    std::optional<ShellShape> shape_;
};

void paintTwoWheeler(const Canvas& canvas, const VehicleMark& vehicle) {
    std::vector<Limb> limbs = limbsOf(vehicle);
    std::ranges::stable_sort(limbs, {}, [](const Limb& limb) { return limb.from.z + limb.to.z; });
    // A pale rim, so that it shows on asphalt too.
    for (const bool isRim : {true, false}) {
        for (const auto& [from, to, radius, colour] : limbs) {
            canvas.painter.setPen(QPen(isRim ? QColor(0xe9, 0xeb, 0xee) : QColor(colour),
                                       std::max(2 * radius, canvas.metres(radius > 0.1 ? 3 : 1)) +
                                           canvas.metres(isRim ? 1.2 : 0),
                                       Qt::SolidLine, Qt::RoundCap));
            canvas.painter.drawLine(toQt(from.flat()), toQt(to.flat()));
        }
    }
}

} // namespace

void paintGuardRail(const Canvas& canvas, const Points& line, double thickness) {
    const double width = std::max(thickness, canvas.metres(3));
    QPen pen(QColor(0x4a, 0x52, 0x5c), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    canvas.painter.setPen(pen);
    canvas.painter.drawPolyline(toQt(line));
    pen.setColor(QColor(0xd5, 0xda, 0xe0));
    pen.setWidthF(0.6 * width);
    pen.setDashPattern({14, 2});
    canvas.painter.setPen(pen);
    canvas.painter.drawPolyline(toQt(line));
}

void paintVehicle(const Canvas& canvas, const VehicleMark& vehicle) {
    if (!canvas.visible().overlaps(vehicle.bounds())) {
        return;
    }
    if (vehicle.spec.isTwoWheeler()) {
        paintTwoWheeler(canvas, vehicle);
        return;
    }
    Body(canvas, vehicle).paint();
    for (const VehicleMark& trailer : vehicle.trailers) {
        Body(canvas, trailer).paint();
    }
}

} // namespace muster
