#pragma once

#include "core/recording/recording.h"
#include "core/routing/exit_distances.h"
#include "core/routing/exit_map.h"
#include "core/simulation/prepared_world.h"

namespace muster {

/// What an attempt lost at one place.
struct Loss {
    enum class Cause : std::uint8_t {
        /// The amounts of these three are seconds, shared out over all who took part.
        WrongWay,
        Queue,
        HeldUp,
        /// These are counts.
        LeftInside,
        Blocked,
        OffRoad,
        Crash,
        SeriousConflict,
        Conflict,
    };

    Cause cause = Cause::WrongWay;
    Vec2 place;
    int level = 0;
    double amount = 0;

    [[nodiscard]] bool isTime() const { return cause <= Cause::HeldUp; }
};

/// Joins those of one cause that lie within a few metres of each other. The largest come first.
std::vector<Loss> gathered(std::vector<Loss> losses);

/// Finds where the people of a scenario's runs lose time.
std::vector<Loss> delaysIn(const std::shared_ptr<const Recording>& recording,
                           const routing::ExitMap& map);

} // namespace muster
