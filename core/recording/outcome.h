#pragma once

#include <QString>

#include <array>
#include <vector>

namespace muster {

/// The order is that of recording files.
enum class Ending : std::uint8_t {
    EveryoneOut,
    /// All who have a way out have left.
    Trapped,
    /// People who have a way out have stopped getting anywhere.
    Stuck,
    TimeUp,
    /// The user stopped it.
    Stopped,
    Failed,
    /// Nobody was to leave, and all that moved has stopped or gone.
    AtRest,
    /// All have left who were not struck by a vehicle.
    Struck,
    /// All have left but those who wait in a refuge.
    InRefuge,
    /// Drivers wait for each other, or for something in the road, for good.
    Gridlock,
};

/// As JSON has them.
inline constexpr std::array endingKeys{"everyone_out", "trapped", "stuck",         "time_up",
                                       "stopped",      "failed",  "traffic_ended", "struck",
                                       "in_refuge",    "gridlock"};

inline const char* keyOf(Ending ending) {
    return endingKeys.at(static_cast<std::size_t>(ending));
}

struct Outcome {
    Ending ending = Ending::Stopped;
    double time = 0;
    /// Why it failed, if it did.
    QString failure{};
    /// Of the scenario's interventions, ascending: those that came too late or found no target.
    std::vector<std::size_t> inVain{};

    bool operator==(const Outcome&) const = default;
};

} // namespace muster
