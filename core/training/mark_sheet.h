#pragma once

#include "core/model/handed_in.h"
#include "core/training/score.h"

namespace muster {

/// A class's attempts, scored afresh by the trainer's own copy of the exercise.
struct MarkSheet {
    struct Entry : HandedIn {
        /// In order. One that breaks the rules has no score.
        std::vector<std::optional<Score>> scores{};
        /// An index into `scores`.
        [[nodiscard]] std::optional<std::size_t> best() const;
    };

    Exercise exercise;
    Score idle;
    std::vector<Entry> entries{};

    /// Throws Cancelled.
    static MarkSheet of(const Rules& rules, const QStringList& files, const HandedIn::Load& load,
                        int threads = 0, const Task& task = {});
};

} // namespace muster
