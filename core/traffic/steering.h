#pragma once

#include "core/driving/course.h"
#include "core/traffic/moving_vehicle.h"

namespace muster {

/// Keeps a vehicle on its course. Well within its grip it is guided there by geometry alone, and
/// otherwise its wheels are turned and the tyres do the rest. Places are those of the bumper.
class Steering {
public:
    /// A smooth move from one distance to the left of the line to another.
    struct Shift {
        double from = 0, to = 0;
        double before = 0, after = 0;
    };

    Steering(std::shared_ptr<const Course> course, const MovingVehicle& vehicle)
        : course_(std::move(course)), along_(vehicle.spec.cgToFront) {}

    [[nodiscard]] const Course& course() const { return *course_; }
    [[nodiscard]] const std::shared_ptr<const Course>& sharedCourse() const { return course_; }
    [[nodiscard]] double along() const { return along_; }
    [[nodiscard]] double speedOf(const MovingVehicle& vehicle) const {
        return isGuided_ ? speed_ : vehicle.speed();
    }
    [[nodiscard]] bool isGuided() const { return isGuided_; }
    [[nodiscard]] bool isShifting() const { return !shifts_.empty() && along_ < shifts_.back().to; }
    [[nodiscard]] bool isOnCourse(const MovingVehicle& vehicle) const;
    [[nodiscard]] bool goesStraightFor(double way, const MovingVehicle& vehicle) const;

    /// Now, and after each of so many strides.
    void addOutlines(const MovingVehicle& vehicle, double stride, int count,
                     std::vector<OrientedBox>& outlines) const;

    /// If the vehicle is close enough to its course for that.
    void guide(const MovingVehicle& vehicle);
    void letGo() { isGuided_ = false; }
    /// `along` is where it is on the new course.
    void change(std::shared_ptr<const Course> course, double along);
    void shift(std::vector<Shift> shifts);

    /// Moves one that is guided.
    void glide(MovingVehicle& vehicle, double acceleration, double time);
    /// Each tick, for one that is not: the angle that its front wheels should have.
    double wheelAngle(const MovingVehicle& vehicle);

private:
    [[nodiscard]] double leadAt(double bumper) const;
    /// Of the point that is kept on the line, `lead` ahead of the rear axle.
    [[nodiscard]] Vec2 aimAt(double bumper, double lead) const;
    [[nodiscard]] Pose trailedTo(const Pose& axle, double bumper) const;

    std::shared_ptr<const Course> course_;
    double along_;
    double aside_ = 0, speed_ = 0;
    std::vector<Shift> shifts_;
    /// It keeps its nose on the line while it shifts.
    Course::Span wide_{Box::far, Box::far};
    bool isGuided_ = false;
};

} // namespace muster
