#pragma once

#include "core/systems/traffic/vehicle_reader.h"
#include "editor/kinds/vehicle_painter.h"

namespace muster {

/// Tells vehicles apart, on the plan and in the charts.
QColor vehicleColour(std::size_t vehicle);

/// The vehicles at one moment, and what they have left on the ground.
struct TrafficSnapshot {
    struct Entry {
        /// Among the run's vehicles; and its element, or that of its source.
        std::uint32_t vehicle = 0, element = 0;
        VehicleMark mark;
        Vec2 velocity;
        /// Unknown before a run.
        std::optional<Intent> intent{};
    };

    SignalClock signalClock;
    std::vector<Entry> vehicles;
    QList<QLineF> skidMarks;

    static TrafficSnapshot atStartOf(const Scenario& scenario);
    static TrafficSnapshot of(const Recording& recording, const std::vector<VehicleState>& states,
                              const TrafficEvents& events, double time);

    void shift(Vec2 offset);
    void paintSkidMarks(const Canvas& canvas) const;
    void paintVehicles(const Canvas& canvas) const;
    /// The name, speed and intent of each for which `isNamed` holds.
    void paintTags(const Canvas& canvas, const QStringList& names,
                   const std::function<bool(std::uint32_t element)>& isNamed) const;
};

/// With more vehicles than this, only selected ones show their tags and routes.
constexpr std::size_t fewVehicles = 8;

} // namespace muster
