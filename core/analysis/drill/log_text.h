#pragma once

#include "core/simulation/recording.h"

namespace muster {

/// Puts a run's log into words.
class LogText {
public:
    explicit LogText(const Recording& recording);

    /// A sentence, without its time.
    [[nodiscard]] QString of(const LogEntry& entry) const;
    /// Empty if it has none.
    [[nodiscard]] QString subjectOf(const LogEntry& entry) const;
    [[nodiscard]] QString personOf(const LogEntry& entry) const;
    /// Its name in JSON.
    static const char* keyOf(Happening what);

private:
    const Recording& recording_;
    QStringList names_;
};

} // namespace muster
