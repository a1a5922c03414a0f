#pragma once

#include "core/analysis/maps/crowd_maps.h"
#include "core/recording/recording.h"
#include "core/traffic/events.h"

namespace muster {

/// Something in a run that a viewer would want to jump to.
struct KeyMoment {
    double time = 0;
    QString icon, text;
    std::optional<Vec2> place{};
    int level = 0;
    /// What it tells of, if that is shown in a way of its own.
    std::variant<std::monostate, Impact, Congestion> subject{};
};

/// Of a finished run, in order of time. Of each sort there are only the few that matter most.
std::vector<KeyMoment> keyMomentsOf(const Recording& recording,
                                    const std::vector<Bookmark>& bookmarks,
                                    std::span<const Congestion> congestion);

} // namespace muster
