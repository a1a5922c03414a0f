#pragma once

#include <cstdint>

namespace muster {

/// Why someone goes where they do. The order is that of recording files.
enum class Reason : std::uint8_t {
    /// The subject of these is an exit.
    QuickestWay,
    DoorsChanged,
    AvoidsSmoke,
    Entrance,
    SawExit,
    /// A door, an exit or a flight.
    ShorterQueue,
    /// A flight.
    SawStair,
    /// These have no subject.
    FollowsOthers,
    Explores,
    TurnsBack,
    WithFamily,
    NoWayOut,
    ToRefuge,
    /// A refuge.
    InRefuge,
    RefugeFull,
    /// A sign.
    FollowsSign,
    /// These three tell of a sign that came into view, and change nobody's course themselves.
    OverlookedSign,
    DisregardedSign,
    HeededSign,
};

struct Decision {
    static constexpr std::uint32_t noSubject = 0xFFFFFFFF;

    double time = 0;
    std::uint32_t person = 0;
    Reason reason = Reason::QuickestWay;
    /// An element.
    std::uint32_t subject = noSubject;

    [[nodiscard]] bool isSighting() const { return reason >= Reason::OverlookedSign; }
    bool operator==(const Decision&) const = default;
};

} // namespace muster
