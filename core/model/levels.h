#pragma once

#include "core/model/scenario.h"

namespace muster {

/// The numbers of the levels that are declared or have an element, ascending. Never empty.
std::vector<int> levelsOf(const Scenario& scenario);

double elevationOf(int level, const Settings& settings);

/// Its name, or else "Level 2".
QString levelName(int level, const Settings& settings);

/// Such as `on level 2` or `on "Ground floor"`.
QString onLevel(int level, const Settings& settings);

/// That, or nothing if the scenario has only one level.
QString onLevelIfSeveral(int level, const Scenario& scenario);

/// What shows on a level: its own elements, and the stairs and ramps that arrive there.
struct LevelPart {
    Scenario scenario;
    /// Each element's index in the whole scenario.
    std::vector<std::uint32_t> indices{};

    static LevelPart of(const Scenario& whole, int level);
};

} // namespace muster
