#pragma once

#include "core/model/handed_in.h"
#include "core/systems/deck/drill_score.h"
#include "core/task.h"

namespace muster {

/// A class's drills, each run afresh on the trainer's own deck.
struct DrillMarks {
    struct Entry : HandedIn {
        Drill::Mode mode = Drill::Mode::Guided;
        /// None for a file that does not count.
        std::optional<DrillScore> score{};
    };

    std::vector<Entry> entries{};

    /// Throws InputError if the scenario has no procedure, and Cancelled.
    static DrillMarks of(const Scenario& scenario, const QStringList& files,
                         const HandedIn::Load& load, const Task& task = {});
};

} // namespace muster
