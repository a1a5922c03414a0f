#include "core/systems/traffic/traffic_record.h"

namespace muster {

const SourcedVehicle* sourcedVehicleOf(const Recording& recording, std::size_t index) {
    const std::vector<SourcedVehicle>& sourced = sourcedVehiclesOf(recording);
    const std::size_t drawn = vehicleElementsOf(recording).size() - sourced.size();
    return index < drawn ? nullptr : &sourced[index - drawn];
}

const Vehicle& vehicleOf(const Recording& recording, std::size_t index) {
    const SourcedVehicle* sourced = sourcedVehicleOf(recording, index);
    return sourced != nullptr
               ? sourced->settings
               : *recording.scenario().elements[vehicleElementsOf(recording)[index]].as<Vehicle>();
}

TrafficEvents eventsOf(const Recording& recording, const TrafficEvents& known) {
    return {recording.rows(tables::impacts, known.impacts.size()),
            recording.rows(tables::nearMisses, known.nearMisses.size()),
            recording.rows(tables::skidMarks, known.skidMarks.size()),
            recording.rows(tables::signalShifts, known.signalShifts.size()),
            recording.rows(tables::railBends, known.railBends.size())};
}

} // namespace muster
