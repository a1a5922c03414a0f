#pragma once

#include "core/model/kinds/danger_zone.h"
#include "core/systems/zones/log_record.h"

namespace muster {

/// With its machine, if it needs one.
QString describeJob(Job job, const QString& machine);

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
    /// Empty unless it tells of a job.
    static const char* jobKeyOf(const LogEntry& entry);

private:
    const Recording& recording_;
    QStringList names_;
};

} // namespace muster
