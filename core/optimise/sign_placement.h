#pragma once

#include "core/model/kinds/sign.h"
#include "core/study/study.h"

namespace muster {

/// Signs that make an evacuation of unfamiliar occupants quick, and the proof that they do.
struct SignPlacement {
    struct Options {
        int count = 1;
        /// What each is like.
        std::optional<Sign> model{};
        /// They take the place of the signs that are there.
        bool replaces = false;
        /// How many runs the search may use. By default, fewer for a larger scenario.
        std::optional<int> effort{};
        int threads = 0;
    };

    /// Fewer than were asked for, if there is no place for more to help.
    std::vector<Element> signs;
    Scenario scenario;
    std::size_t searchRuns = 0;
    /// The scenario as it was and as it is, on its own seeds. The search never uses those.
    Study proof;

    /// As the scenario's first sign, or else flashing.
    static Sign usualModelFor(const Scenario& scenario);
    /// Throws InputError if nobody needs signs, and Cancelled.
    static SignPlacement of(const Scenario& scenario, const Options& options,
                            const Task& task = {});
};

} // namespace muster
