#include "core/traffic/roll.h"

namespace muster {
namespace {

constexpr std::size_t firstSill = 2;

} // namespace

Roll::Roll(const Vehicle& vehicle) : mass_(massOf(vehicle)) {
    constexpr double sillHeight = 0.25, spread = 0.75;
    const VehicleSpec spec = VehicleSpec::trailerOf(vehicle).value_or(VehicleSpec::of(vehicle));
    const double cg = cgHeightOf(vehicle);
    // The mass lies lower and more central than in an even block.
    gyration_ = spread * squaredLength({spec.width, std::min(spec.height, 2.5 * cg)}) / 12;
    const std::array right{Vec2{spec.tippingShare * spec.track / 2, -cg},
                           Vec2{spec.width / 2, sillHeight * spec.width - cg},
                           Vec2{spec.width / 2, spec.height - cg}};
    for (std::size_t corner = 0; corner < corners_.size(); ++corner) {
        const Vec2 place = right.at(corner / 2);
        corners_.at(corner) = {corner % 2 == 0 ? place.x : -place.x, place.y};
    }
}

std::size_t Roll::lowestAt(double angle) const {
    const Vec2 turn{std::cos(angle), std::sin(angle)};
    return static_cast<std::size_t>(
        std::ranges::min_element(corners_, {},
                                 [turn](Vec2 corner) { return cross(turn, corner); }) -
        corners_.begin());
}

double Roll::massShare() const {
    if (isOnAFace_) {
        return 1;
    }
    const Vec2 pivot = placeOf(pivot_, angle_);
    return (gyration_ + pivot.x * pivot.x) / (gyration_ + squaredLength(pivot));
}

double Roll::accelerationOn(std::size_t corner, double sideForce) const {
    const auto [aside, below] = placeOf(corner, angle_);
    return (-sideForce / mass_ * below - aside * (gravity + below * rate_ * rate_)) /
           (gyration_ + aside * aside);
}

bool Roll::leavesItsFace(double sideForce) {
    constexpr double nudge = 1e-6;
    if (angle_ == 0 && std::abs(sideForce * corners_[0].y) <= mass_ * gravity * corners_[0].x) {
        return false;
    }
    for (const double way : {1.0, -1.0}) {
        if (const std::size_t corner = lowestAt(angle_ + way * nudge);
            way * accelerationOn(corner, sideForce) > 0) {
            pivot_ = corner;
            return true;
        }
    }
    return false;
}

/// The new corner takes a blow from below, and does not bounce.
void Roll::landOn(std::size_t corner) {
    constexpr double slowest = 0.3;
    const Vec2 face = corners_.at(corner) - corners_.at(pivot_);
    angle_ += std::remainder(std::atan2(face.y, face.x) - angle_, std::numbers::pi);
    angle_ = std::abs(angle_) < 1e-9 ? 0 : angle_;
    const double from = placeOf(pivot_, angle_).x;
    const double to = placeOf(corner, angle_).x;
    const double kept = std::clamp((gyration_ + from * to) / (gyration_ + to * to), 0.0,
                                   std::sqrt((gyration_ + from * from) / (gyration_ + to * to)));
    isOnAFace_ = kept * std::abs(rate_) < slowest;
    rate_ = isOnAFace_ ? 0 : kept * rate_;
    pivot_ = corner;
}

void Roll::advance(double sideForce, double time) {
    if (isOnAFace_ && !leavesItsFace(sideForce)) {
        return;
    }
    isOnAFace_ = false;
    rate_ += accelerationOn(pivot_, sideForce) * time;
    angle_ += rate_ * time;
    if (const std::size_t corner = lowestAt(angle_); corner != pivot_) {
        landOn(corner);
    }
    isOnWheels_ = pivot_ < firstSill;
}

} // namespace muster
