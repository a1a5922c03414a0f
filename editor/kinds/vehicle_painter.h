#pragma once

#include "core/model/vehicle_spec.h"
#include "core/traffic/shell_shape.h"
#include "editor/paint/canvas.h"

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

    [[nodiscard]] OrientedBox outline() const { return spec.outlineAt(pose); }
    /// Where the dents have moved a point of it, in its own coordinates. It must be damaged.
    [[nodiscard]] Vec2 dented(const ShellShape& shape, Vec2 point) const;
};

/// From above, with every part squeezed as far as the dent beside it goes.
void paintVehicle(const Canvas& canvas, const VehicleMark& vehicle);

} // namespace muster
