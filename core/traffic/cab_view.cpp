#include "core/traffic/cab_view.h"

#include "core/driving/tracking.h"

namespace muster {
namespace {

/// The side windows end this far behind the eyes.
constexpr double windowBehindEyes = 0.2;
/// The field of a main mirror, class II of UN Regulation 46: 1 m wide from 4 m behind the eyes, and
/// 5 m wide from 30 m.
constexpr Vec2 mirrorNear{4, 1}, mirrorFar{30, 5};

} // namespace

CabView::CabView(const Vehicle& vehicle, TrafficSide side) : length_(Chassis::of(vehicle).length) {
    constexpr double eyesBehindFront = 1, eyesFromSide = 0.55;
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    front_ = spec.cgToFront;
    halfWidth_ = spec.width / 2;
    eyes_ = {front_ - eyesBehindFront,
             (side == TrafficSide::Right ? 1 : -1) * (halfWidth_ - eyesFromSide)};
    const Vec2 heights = vehicle.vehicleClass == VehicleClass::Semitrailer ? Vec2{2.6, 2.1}
                         : vehicle.vehicleClass == VehicleClass::Truck     ? Vec2{2.2, 1.7}
                                                                           : Vec2{2, 1.25};
    eyeHeight_ = heights.x;
    sillHeight_ = heights.y;
}

double CabView::hiddenTo(Vec2 direction, double height) const {
    const double toSide = direction.y == 0
                              ? Box::far
                              : (std::copysign(halfWidth_, direction.y) - eyes_.y) / direction.y;
    const double toSill =
        std::min(toSide, direction.x > 0 ? (front_ - eyes_.x) / direction.x : Box::far);
    if (toSill >= Box::far || toSill * direction.x < -windowBehindEyes) {
        return Box::far;
    }
    return toSill * std::max(1.0, (eyeHeight_ - height) / (eyeHeight_ - sillHeight_));
}

double CabView::mirrorWidthAt(double behind) {
    return behind < mirrorNear.x
               ? 0
               : std::lerp(mirrorNear.y, mirrorFar.y,
                           (behind - mirrorNear.x) / (mirrorFar.x - mirrorNear.x));
}

bool CabView::sees(Vec2 point, double height) const {
    const double aside = std::abs(point.y) - halfWidth_;
    return distance(point, eyes_) >= hiddenTo(unit(point - eyes_), height) ||
           (aside > 0 && aside < mirrorWidthAt(eyes_.x - point.x));
}

std::vector<Points> CabView::blindSpots() const {
    constexpr double reach = 6;
    const double stretch = hiddenTo({1, 0}, cyclistHeight) / (front_ - eyes_.x);
    const auto shadowOf = [&](Vec2 sill) { return eyes_ + (sill - eyes_) * stretch; };
    const double rear = front_ - length_;
    std::vector<Points> spots{Box{{rear - reach, -halfWidth_}, {rear, halfWidth_}}.corners()};
    const auto addShadow = [&](Vec2 a, Vec2 b) {
        if (stretch > 1) {
            spots.push_back({a, b, shadowOf(b), shadowOf(a)});
        }
    };
    addShadow({front_, -halfWidth_}, {front_, halfWidth_});
    for (const double side : {-1.0, 1.0}) {
        const auto at = [&](double x, double aside) {
            return Vec2{x, side * (halfWidth_ + aside)};
        };
        const Vec2 pillar = at(eyes_.x - windowBehindEyes, 0);
        addShadow(pillar, at(front_, 0));
        const Vec2 past = pillar + (pillar - eyes_) * (reach / std::abs(pillar.y - eyes_.y));
        const double near = eyes_.x - mirrorNear.x;
        const double last = rear - reach;
        spots.push_back({pillar, past, at(near, reach), at(near, 0)});
        spots.push_back({at(near, mirrorNear.y), at(near, reach), at(last, reach),
                         at(last, mirrorWidthAt(eyes_.x - last))});
    }
    return spots;
}

} // namespace muster
