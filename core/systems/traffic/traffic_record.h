#pragma once

#include "core/recording/recording.h"
#include "core/traffic/events.h"
#include "core/traffic/movement.h"
#include "core/traffic/sourced_vehicle.h"
#include "core/traffic/vehicle_track.h"

namespace muster {

constexpr QLatin1String vehicleChannel("vehicles");

namespace tables {
constexpr TableKey<std::uint32_t> vehicles{"vehicles"};
constexpr TableKey<SourcedVehicle> sourcedVehicles{"sourced_vehicles"};
constexpr TableKey<Impact> impacts{"impacts"};
constexpr TableKey<NearMiss> nearMisses{"near_misses"};
constexpr TableKey<SkidMark> skidMarks{"skid_marks"};
constexpr TableKey<VehicleSample> vehicleEnds{"vehicle_ends"};
constexpr TableKey<SignalShift> signalShifts{"signal_shifts"};
constexpr TableKey<RailBend> railBends{"rail_bends"};
constexpr TableKey<Movement> movements{"movements"};
constexpr TableKey<MovementUse> movementUses{"movement_uses"};
constexpr TableKey<VehicleCount> vehicleCounts{"vehicle_counts"};
constexpr TableKey<Gridlock> gridlock{"gridlock"};
} // namespace tables

/// Each vehicle's index among the scenario's elements, or that of its source.
inline const std::vector<std::uint32_t>& vehicleElementsOf(const Recording& recording) {
    return recording.whole(tables::vehicles);
}
/// They come after those that are drawn.
inline const std::vector<SourcedVehicle>& sourcedVehiclesOf(const Recording& recording) {
    return recording.whole(tables::sourcedVehicles);
}
/// Null for a vehicle that is drawn.
const SourcedVehicle* sourcedVehicleOf(const Recording& recording, std::size_t index);
const Vehicle& vehicleOf(const Recording& recording, std::size_t index);

/// Without as many of each kind as `known` has.
TrafficEvents eventsOf(const Recording& recording, const TrafficEvents& known = {});
/// Each as it was at the end, or when it drove off the plan. Empty until the run is over.
inline const std::vector<VehicleSample>& vehicleEndsOf(const Recording& recording) {
    return recording.whole(tables::vehicleEnds);
}

} // namespace muster
