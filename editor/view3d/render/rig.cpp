#include "editor/view3d/render/rig.h"

#include "editor/view3d/models/blocks.h"
#include "editor/view3d/models/vehicle.h"

#include <QPolygonF>

namespace muster::view3d {
namespace {

constexpr double eyeHeight = 1.62;
constexpr double closestOrbit = 1.5;
/// Nearer than this, one sees through the eyes of whoever is followed.
constexpr double closestChase = 1;
constexpr double chasePitch = -30;

/// Near to one that is wished for, but not at a wall just ahead.
double openYaw(const Footing& footing, Vec3 eyes, double wish) {
    constexpr std::array turns{0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0, 135.0, -135.0, 180.0};
    constexpr double room = 6;
    return wish + std::ranges::max(turns, {}, [&](double turn) {
               return footing.clearShare(eyes, eyes + raised(unitAt(wish + turn) * room, 0));
           });
}

} // namespace

bool Rig::isAtEyeLevel() const {
    return mode_ != CameraMode::Orbit && (mode_ != CameraMode::Follow || distance_ < closestChase);
}

Camera Rig::camera(QSizeF size) const {
    const double back = isAtEyeLevel() ? 0 : distance_ * clearShare_;
    return {spot_ + upward * rise_ - gaze().direction() * back, gaze(),
            mode_ == CameraMode::Orbit ? 46.0 : 68.0, std::max(0.08, back / 40), size};
}

void Rig::enter(CameraMode mode, Gaze gaze) {
    mode_ = mode;
    gaze_ = gaze;
    bearing_ = 0;
    clearShare_ = 1;
}

void Rig::showWhole(const Set& set, QSizeF size) {
    enter(CameraMode::Orbit, set.firstGaze);
    spot_ = raised(set.focus.centre(), set.storeys.floorOf(set.storeys.shown().back()));
    rise_ = (set.low + set.high) / 2 - spot_.z - 1;
    // What is near looks larger, so the middle of the plan is not that of its picture.
    for (int round = 0; round < 4 && set.firstCloseness == 1; ++round) {
        backOffFrom(set, size);
        const Camera now = camera(size);
        QPolygonF pixels;
        for (const Vec3 point : set.framed) {
            pixels << now.pixelOf(point).value_or(QPointF());
        }
        const Ray middle = now.rayThrough(pixels.boundingRect().center());
        spot_ = raised(pointedAt(middle).value_or(spot_).flat(), spot_.z);
    }
    backOffFrom(set, size);
}

std::optional<Vec3> Rig::pointedAt(const Ray& ray) const {
    constexpr double flattest = -0.1;
    if (ray.along.z > flattest) {
        return std::nullopt;
    }
    return ray.from + ray.along * ((spot_.z + rise_ - ray.from.z) / ray.along.z);
}

void Rig::backOffFrom(const Set& set, QSizeF size) {
    const auto holdsAll = [&] {
        return std::ranges::all_of(set.framed, [&](Vec3 point) {
            const std::optional<QPointF> pixel = camera(size).pixelOf(point);
            return pixel && QRectF({}, size).contains(*pixel);
        });
    };
    distance_ = closestOrbit;
    while (distance_ < set.horizon / 3 && !holdsAll()) {
        distance_ *= 1.03;
    }
    distance_ *= set.firstCloseness;
}

void Rig::orbit(Vec3 centre) {
    if (mode_ != CameraMode::Orbit) {
        enter(CameraMode::Orbit, {gaze().yaw, -40});
        distance_ = 20;
    }
    spot_ = centre;
    rise_ = 0;
}

bool Rig::walkFrom(Vec3 wish, const Instant& instant) {
    const std::optional<Vec3> feet =
        instant.set->footing.placeNear(wish, blocksNear(instant, wish.flat()));
    if (feet) {
        enter(
            CameraMode::Walk,
            mode_ == CameraMode::Walk
                ? gaze_
                : Gaze{openYaw(instant.set->footing, *feet + upward * eyeHeight, gaze().yaw), -4});
        spot_ = *feet;
        rise_ = eyeHeight;
    }
    return feet.has_value();
}

void Rig::follow(const Figure& person) {
    if (mode_ != CameraMode::Follow) {
        // Over the shoulder of one of a setting's, whose hands are what matters.
        enter(CameraMode::Follow, {person.id >= Figure::firstOfSetting ? 35.0 : 0, chasePitch});
        distance_ = 5;
    }
    subject_ = person.id;
    bearing_ = person.heading;
    spot_ = person.feet;
}

void Rig::sitIn(std::uint32_t vehicle) {
    enter(CameraMode::Seat, {0, -3});
    subject_ = vehicle;
}

void Rig::keepUp(const Instant& instant) {
    const Set& set = *instant.set;
    const double elapsed = std::abs(instant.time - std::exchange(lastTime_, instant.time));
    if (const Figure* person = mode_ == CameraMode::Follow ? instant.person(subject_) : nullptr) {
        // People sway, and a camera that did so too would make its viewers sick.
        constexpr double settlingTime = 0.7;
        bearing_ += std::remainder(person->heading - bearing_, 360) *
                    (1 - std::exp(-elapsed / settlingTime));
        spot_ = person->feet;
        rise_ = person->eyes().z - spot_.z;
    }
    if (mode_ == CameraMode::Follow) {
        const Vec3 head = spot_ + upward * rise_;
        clearShare_ = set.footing.clearShare(head, head - gaze().direction() * distance_);
    }
    if (const auto* vehicle = mode_ == CameraMode::Seat ? instant.vehicle(subject_) : nullptr) {
        const Vec3 eyes =
            driversEyes(vehicle->mark, set.scenario->settings.trafficSide, instant.streetHeight());
        spot_ = raised(eyes.flat(), instant.streetHeight());
        rise_ = eyes.z - spot_.z;
        bearing_ = degreesOf(vehicle->mark.pose.forward);
    }
}

void Rig::turn(Gaze by) {
    gaze_ = {std::remainder(gaze_.yaw + by.yaw, 360),
             std::clamp(gaze_.pitch + by.pitch, -89.0, isAtEyeLevel() ? 80.0 : -2.0)};
}

void Rig::zoom(double factor, const Instant& instant, std::optional<Vec3> about) {
    if (mode_ == CameraMode::Orbit) {
        const double before = std::exchange(
            distance_, std::clamp(distance_ / factor, closestOrbit, instant.set->horizon / 3));
        const Vec3 centre = spot_ + upward * rise_;
        const Vec3 shift = (about.value_or(centre) - centre) * (1 - distance_ / before);
        pan(shift.flat(), *instant.set);
        rise_ += shift.z;
    } else if (mode_ == CameraMode::Follow) {
        const bool wasAtEyeLevel = isAtEyeLevel();
        distance_ = std::clamp(distance_ / factor, 0.95 * closestChase, 60.0);
        gaze_.pitch = isAtEyeLevel() == wasAtEyeLevel ? gaze_.pitch
                      : isAtEyeLevel()                ? -4
                                                      : chasePitch;
    } else {
        travel({std::log(factor), 0}, instant);
    }
}

void Rig::travel(Vec2 seconds, const Instant& instant) {
    constexpr double briskWalk = 2.2;
    const Vec2 way = turned(seconds, unitAt(gaze().yaw));
    if (mode_ == CameraMode::Walk) {
        spot_ =
            instant.set->footing.walk(spot_, way * briskWalk, blocksNear(instant, spot_.flat()));
    } else {
        pan(way * (0.6 * distance_), *instant.set);
    }
}

void Rig::pan(Vec2 offset, const Set& set) {
    const Vec2 next = spot_.flat() + offset;
    if (mode_ == CameraMode::Orbit && distance(next, set.focus.centre()) < set.horizon / 3) {
        spot_ = raised(next, spot_.z);
    }
}

void Rig::closeIn(Vec3 centre, double metres) {
    orbit(centre);
    distance_ = metres;
}

void Rig::face(Vec3 point) {
    const Vec3 way = point - (spot_ + upward * rise_);
    gaze_ = {degreesOf(way.flat()) - bearing_, degreesOf({length(way.flat()), way.z})};
}

} // namespace muster::view3d
