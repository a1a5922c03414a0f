#pragma once

#include "editor/view3d/scene/instant.h"

namespace muster::view3d {

enum class CameraMode : std::uint8_t { Orbit, Walk, Follow, Seat };

/// Carries the camera, in each of its modes.
class Rig {
public:
    [[nodiscard]] CameraMode mode() const { return mode_; }
    /// The person who is followed, or the vehicle that is sat in.
    [[nodiscard]] std::uint32_t subject() const { return subject_; }
    /// The point that it orbits, or the feet of whoever it stands for or follows.
    [[nodiscard]] Vec3 spot() const { return spot_; }
    /// It stands for someone's eyes.
    [[nodiscard]] bool isAtEyeLevel() const;
    [[nodiscard]] Camera camera(QSizeF size) const;
    /// Where a ray comes down to the height that it orbits, unless that is far off.
    [[nodiscard]] std::optional<Vec3> pointedAt(const Ray& ray) const;

    /// Orbits, with all of the set in the picture.
    void showWhole(const Set& set, QSizeF size);
    void orbit(Vec3 centre);
    /// Orbits it from this far off.
    void closeIn(Vec3 centre, double metres);
    /// From the nearest free spot. False if there is none.
    bool walkFrom(Vec3 wish, const Instant& instant);
    /// Turns the eyes towards a point.
    void face(Vec3 point);
    void follow(const Figure& person);
    void sitIn(std::uint32_t vehicle);

    /// Keeps up with its subject, and keeps its feet on the floor. With the subject gone, it stays.
    void keepUp(const Instant& instant);

    void turn(Gaze by);
    /// Nearer for a factor above 1. An orbit keeps `about` where it is in the picture.
    void zoom(double factor, const Instant& instant, std::optional<Vec3> about);
    /// Ahead and to the left, by so many seconds' worth.
    void travel(Vec2 seconds, const Instant& instant);
    /// Moves the point that it orbits.
    void pan(Vec2 offset, const Set& set);

private:
    [[nodiscard]] Gaze gaze() const { return {bearing_ + gaze_.yaw, gaze_.pitch}; }
    void enter(CameraMode mode, Gaze gaze);
    /// Until all that the set frames is in the picture.
    void backOffFrom(const Set& set, QSizeF size);

    CameraMode mode_ = CameraMode::Orbit;
    std::uint32_t subject_ = 0;
    Vec3 spot_;
    /// What it looks at or from, above the spot.
    double rise_ = 0;
    /// The subject's heading, from which the gaze is reckoned.
    double bearing_ = 0;
    Gaze gaze_;
    double distance_ = 30;
    /// How much of the distance no wall takes.
    double clearShare_ = 1;
    double lastTime_ = 0;
};

} // namespace muster::view3d
