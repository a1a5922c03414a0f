#pragma once

#include "core/model/kinds/danger_zone.h"
#include "core/recording/recording.h"
#include "core/zones/log_entry.h"

namespace muster {

namespace tables {
constexpr TableKey<LogEntry> log{"log"};
} // namespace tables

/// Without the first `skipped`.
inline Log logOf(const Recording& recording, std::size_t skipped = 0) {
    return recording.rows(tables::log, skipped);
}

/// Whether it has anything in its log, or could have had.
inline bool keepsLog(const Recording& recording) {
    return recording.scenario().has<DangerZone>() || !logOf(recording).empty();
}

} // namespace muster
