#include "editor/kinds/two_wheeler_shape.h"

namespace muster {
namespace {

constexpr QRgb tyreColour = 0x17191c, metalColour = 0xa9afb7, trouserColour = 0x2c3a52,
               helmetColour = 0xf4f4f0, skinColour = 0xe0b48f;

/// In the vehicle's own coordinates, while it is upright.
class TwoWheeler {
public:
    explicit TwoWheeler(const VehicleMark& vehicle)
        : vehicle_(vehicle), hasMotor_(vehicle.vehicleClass == VehicleClass::Motorcycle),
          paint_(vehicle.colour.rgb()), front_{vehicle.spec.cgToFrontAxle, 0, wheelRadius},
          rear_{-vehicle.spec.cgToRearAxle(), 0, wheelRadius},
          bars_{front_.x - (hasMotor_ ? 0.36 : 0.2), 0, 1.02},
          seat_{rear_.x + (hasMotor_ ? 0.45 : 0.22), 0, hasMotor_ ? 0.82 : 0.95},
          crank_{rear_.x + (hasMotor_ ? 0.55 : 0.42), 0, 0.3} {
        addWheel(rear_, 0);
        addWheel(front_, vehicle.steer);
        addFrame();
        if (!vehicle.rider) {
            addRider();
        }
    }

    /// It leans about its centre of gravity in plan, and stays on the ground.
    [[nodiscard]] std::vector<Limb> placed() const {
        const Vec2 lean{std::cos(vehicle_.roll), std::sin(vehicle_.roll)};
        const double pivot = std::min(vehicle_.spec.cgHeight, 0.55);
        const std::optional<ShellShape> shape =
            vehicle_.travels.empty() ? std::nullopt : std::optional(ShellShape(vehicle_.spec));
        std::vector<Limb> limbs = limbs_;
        for (Limb& limb : limbs) {
            for (Vec3* point : {&limb.from, &limb.to}) {
                const Vec2 flat = shape ? vehicle_.dented(*shape, point->flat()) : point->flat();
                const Vec2 section = turned({flat.y, point->z}, lean);
                *point =
                    raised(vehicle_.pose.position +
                               turned({flat.x, section.x + pivot * lean.y}, vehicle_.pose.forward),
                           std::max(section.y + 0.15 * std::pow(lean.y, 8), limb.radius));
            }
        }
        return limbs;
    }

private:
    static constexpr double wheelRadius = 0.31;

    void addWheel(Vec3 hub, double steer) {
        constexpr int pieces = 12;
        const double tyre = hasMotor_ ? 0.07 : 0.025;
        const auto rimAt = [&](int piece) {
            const Vec2 spoke = unitAt(360.0 * piece / pieces) * (wheelRadius - tyre);
            return hub + raised(Vec2{std::cos(steer), std::sin(steer)} * spoke.x, spoke.y);
        };
        for (int piece = 0; piece < pieces; ++piece) {
            limbs_.push_back({rimAt(piece), rimAt(piece + 1), tyre, tyreColour});
        }
    }

    [[nodiscard]] Vec3 gripAt(double side) const {
        return bars_ + raised(Vec2{-std::sin(vehicle_.steer), std::cos(vehicle_.steer)} *
                                  (0.42 * side * vehicle_.spec.width),
                              0);
    }

    void addFrame() {
        const double tube = hasMotor_ ? 0.04 : 0.022;
        const Vec3 head = lerp(front_, bars_, 0.75);
        limbs_.insert(limbs_.end(),
                      {{front_, bars_, tube, metalColour},
                       {gripAt(-1), gripAt(1), 0.018, tyreColour},
                       {rear_, crank_, tube, paint_},
                       {rear_, seat_, tube, paint_},
                       {crank_, seat_, tube, paint_},
                       {crank_, head, tube, paint_},
                       {seat_, head, tube, paint_},
                       {seat_ - Vec3{hasMotor_ ? 0.5 : 0.08, 0, 0}, seat_ + Vec3{0.08, 0, 0},
                        hasMotor_ ? 0.11 : 0.05, tyreColour}});
        if (hasMotor_) {
            limbs_.insert(limbs_.end(),
                          {{crank_ + Vec3{0, 0, 0.12}, crank_ + Vec3{0.4, 0, 0.15}, 0.19, 0x4a4d53},
                           {lerp(seat_, head, 0.4), head, 0.17, paint_},
                           {head + Vec3{0.15, 0, 0}, head + Vec3{0.2, 0, 0}, 0.08, 0xfff6d8}});
        }
    }

    void addRider() {
        const Vec3 hips = seat_ + Vec3{0, 0, 0.12};
        const Vec3 neck = hips + Vec3{0.28, 0, 0.42};
        const Vec3 head = neck + Vec3{0.09, 0, 0.19};
        limbs_.insert(limbs_.end(),
                      {{hips, neck, 0.16, paint_},
                       {head, head + Vec3{0.03, 0, 0}, hasMotor_ ? 0.135 : 0.11, helmetColour}});
        for (const double side : {-1.0, 1.0}) {
            const Vec3 knee = lerp(hips, crank_, 0.4) + Vec3{0.28, 0.17 * side, 0};
            limbs_.insert(limbs_.end(),
                          {{neck + Vec3{0, 0.17 * side, 0}, gripAt(side), 0.05, paint_},
                           {hips + Vec3{0, 0.09 * side, 0}, knee, 0.075, trouserColour},
                           {knee, crank_ + Vec3{0, 0.16 * side, 0}, 0.055, trouserColour}});
        }
    }

    const VehicleMark& vehicle_;
    bool hasMotor_;
    QRgb paint_;
    Vec3 front_, rear_, bars_, seat_, crank_;
    std::vector<Limb> limbs_;
};

/// Stretched out, with the head away from where the machine is.
void addFallenRider(const VehicleMark& vehicle, Vec3 middle, std::vector<Limb>& limbs) {
    const Vec2 away = middle.flat() - vehicle.pose.position;
    const Vec2 forward = length(away) > 0.1 ? unit(away) : vehicle.pose.forward;
    const auto at = [&](double x, double y) {
        return middle + raised(turned({x, y}, forward), 0.15);
    };
    const QRgb paint = vehicle.colour.rgb();
    limbs.insert(limbs.end(), {{at(-0.05, 0), at(0.42, 0), 0.16, paint},
                               {at(0.7, 0), at(0.73, 0), 0.12, helmetColour}});
    for (const double side : {-1.0, 1.0}) {
        limbs.insert(limbs.end(),
                     {{at(0.42, 0.18 * side), at(0.1, 0.5 * side), 0.05, paint},
                      {at(0.1, 0.5 * side), at(0.04, 0.55 * side), 0.045, skinColour},
                      {at(-0.1, 0.09 * side), at(-0.9, 0.2 * side), 0.07, trouserColour}});
    }
}

} // namespace

std::vector<Limb> limbsOf(const VehicleMark& vehicle) {
    std::vector<Limb> limbs = TwoWheeler(vehicle).placed();
    if (vehicle.rider) {
        addFallenRider(vehicle, *vehicle.rider, limbs);
    }
    return limbs;
}

} // namespace muster
