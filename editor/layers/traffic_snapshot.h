#pragma once

#include "core/geometry/region.h"
#include "core/systems/traffic/vehicle_reader.h"
#include "editor/kinds/vehicle_painter.h"
#include "editor/layers/tag_placer.h"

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

    struct SweptPath {
        std::vector<PolygonWithHoles> ground;
        QColor colour;
    };
    /// A length of guard rail, as it stands now.
    struct Rail {
        Points line;
        double thickness = 0;
        bool isBent = false;
    };

    SignalClock signalClock;
    std::vector<Entry> vehicles;
    QList<QLineF> skidMarks;
    std::vector<SweptPath> sweptPaths{};
    /// Convex areas.
    std::vector<Points> blindSpots{};
    std::vector<Rail> rails{};

    static TrafficSnapshot atStartOf(const Scenario& scenario);
    static TrafficSnapshot of(const Recording& recording, const std::vector<VehicleState>& states,
                              const TrafficEvents& events, double time);

    /// Over all that the recording holds so far, of the vehicles that ask for it.
    static std::vector<SweptPath> sweptPathsOf(const Recording& recording);

    void shift(Vec2 offset);
    /// Skid marks, swept paths, blind spots, and the rails that are bent.
    void paintGround(const Canvas& canvas) const;
    void paintVehicles(const Canvas& canvas) const;
    /// The name, speed and intent of each for which `isNamed` holds, and a tag on each piece of
    /// evidence among the scenario's `elements`.
    void paintTags(TagPlacer placer, const Scenario& scenario,
                   std::span<const std::uint32_t> elements, const QStringList& names,
                   const std::function<bool(std::uint32_t element)>& isNamed) const;
};

/// With more vehicles than this, only selected ones show their tags and routes.
constexpr std::size_t fewVehicles = 8;

} // namespace muster
