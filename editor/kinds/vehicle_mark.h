#pragma once

#include "core/model/vehicle_spec.h"
#include "core/traffic/shell_shape.h"
#include "core/traffic/vehicle_track.h"

#include <QColor>

namespace muster {

/// A vehicle as it is painted.
struct VehicleMark {
    VehicleClass vehicleClass = VehicleClass::Car;
    VehicleSpec spec;
    Pose pose;
    QColor colour;
    double steer = 0;
    bool brakes = false;
    /// By particle of its `ShellShape`; empty while it is undamaged.
    std::vector<double> travels{};
    /// These two are as in `VehicleSample`.
    double roll = 0;
    std::optional<Vec3> rider{};
    /// One, or none.
    std::vector<VehicleMark> trailers{};

    /// Of a tractor.
    static constexpr double cabLength = 2.3;

    /// As it starts.
    static VehicleMark of(const Vehicle& vehicle, Vec2 position, const QColor& colour);
    static VehicleMark of(const Vehicle& vehicle, const VehicleSample& motion,
                          std::span<const double> travels, const QColor& colour);

    void shift(Vec2 offset);
    /// Without its trailer.
    [[nodiscard]] OrientedBox outline() const { return spec.outlineAt(pose); }
    /// With its trailer, and with a rider who has come off.
    [[nodiscard]] std::vector<OrientedBox> outlines() const;
    [[nodiscard]] Box bounds() const;
    [[nodiscard]] bool contains(Vec2 point, double margin) const;
    /// Of its wheels, in its own coordinates.
    [[nodiscard]] Points hubs() const;
    /// Where the dents have moved a point of it, in its own coordinates. It must be damaged.
    [[nodiscard]] Vec2 dented(const ShellShape& shape, Vec2 point) const;
};

} // namespace muster
