#pragma once

#include "core/analysis/exercise/score.h"

namespace muster {

/// A class's attempts, scored afresh by the trainer's own copy of the exercise.
struct MarkSheet {
    /// One trainee's file.
    struct Entry {
        QString file;
        QString trainee{};
        /// In order. One that breaks the rules has no score.
        std::vector<std::optional<Score>> scores{};
        /// What is amiss with the file, or with its attempts.
        QStringList remarks{};

        /// An index into `scores`.
        [[nodiscard]] std::optional<std::size_t> best() const;
    };

    Exercise exercise;
    Score idle;
    std::vector<Entry> entries{};

    /// `load` throws InputError for a file that cannot be read, which then gets a remark. Throws
    /// Cancelled.
    static MarkSheet of(const Rules& rules, const QStringList& files,
                        const std::function<Scenario(const QString&)>& load, int threads = 0,
                        const Task& task = {});
};

} // namespace muster
