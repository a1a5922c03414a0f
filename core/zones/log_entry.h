#pragma once

#include "core/model/deck/job.h"

namespace muster {

/// The order is that of recording files.
enum class Happening : std::uint8_t {
    ZoneLive,
    ZoneQuiet,
    PersonInZone,
    CrewInZone,
    /// A job has been carried out.
    Done,
    // Why one was not.
    NoWay,
    StillRunning,
    StopperLoaded,
    NotHoused,
    NotFlaked,
    AlreadyOut,
    // What the gear and the ship do.
    LetGo,
    OnBottom,
    BroughtUp,
    Drags,
    Aweigh,
    Housed,
    Slips,
    FellShort,
    EyeOn,
    Alongside,
    // Faults.
    Unwarned,
    AgainstStopper,
    AgainstLashings,
    AgainstBrake,
    Runaway,
    RanOut,
    Parted,
    Struck,
    /// At the last step of a procedure: a machine is not set as that leaves it, or never did what a
    /// step waits for.
    Unsecured,
    Unfinished,
};

/// One line of a run's log.
struct LogEntry {
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    double time = 0;
    Happening what = Happening::Done;
    /// The element of the zone or the machine.
    std::uint32_t subject = none;
    /// The element of one of the crew, or for `PersonInZone` a person.
    std::uint32_t who = none;
    Job job = Job::Walk;
    /// For `Done`, a bit for each step of the procedure that it is, and whose time had come.
    std::uint64_t steps = 0;

    [[nodiscard]] bool isAlarm() const {
        return what == Happening::PersonInZone || what == Happening::CrewInZone;
    }
    [[nodiscard]] bool isRefusal() const {
        return what >= Happening::NoWay && what <= Happening::AlreadyOut;
    }
    [[nodiscard]] bool isFault() const { return what >= Happening::Unwarned || isAlarm(); }

    bool operator==(const LogEntry&) const = default;
};

using Log = std::vector<LogEntry>;

} // namespace muster
