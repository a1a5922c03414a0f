#pragma once

#include "core/systems/crowd/frame_reader.h"
#include "core/systems/traffic/traffic_record.h"
#include "core/task.h"

namespace muster {

/// A vehicle that is on the plan at some moment, in the scenario's coordinates.
struct VehicleState {
    /// Among the recording's vehicles.
    std::uint32_t vehicle = 0;
    VehicleSample motion;
    /// By particle of its `ShellShape`, and then of its trailer's: the share of its track. Empty
    /// while it is undamaged.
    std::vector<double> travels{};
};

/// Reads a recording's vehicles, finished or not, and keeps the last chunk at hand.
class VehicleReader {
public:
    explicit VehicleReader(const Recording& recording);

    /// By vehicle, interpolated between samples. The time is held to what exists.
    std::vector<VehicleState> vehiclesAt(double time);
    /// By vehicle, relative to the run's origin. Throws InputError if its page is damaged.
    const std::vector<VehicleTrack>& chunk(std::size_t index);

private:
    const Recording& recording_;
    std::vector<std::size_t> particles_;
    std::optional<std::size_t> index_;
    std::vector<VehicleTrack> tracks_;
};

/// Marks those who have been struck by this time. Between two frames, it keeps them from setting
/// off before they are. The impacts are in the scenario's coordinates.
void holdUntilStruck(std::vector<PersonState>& people, std::span<const Impact> impacts,
                     double time);

/// All the samples so far of each of some vehicles, until it has gone.
std::vector<std::vector<VehicleSample>> samplesOf(const Recording& recording,
                                                  std::span<const std::uint32_t> vehicles,
                                                  const Task& task = {});

} // namespace muster
