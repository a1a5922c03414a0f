#pragma once

#include "core/systems/zones/log_text.h"
#include "editor/text/table.h"

namespace muster {

/// Without the jobs that were done, and the zones that went live or quiet; and no more than `most`.
Table logTable(const Recording& recording, std::size_t most);
/// Whether it is worth a trainee's notice.
bool isNews(const LogEntry& entry);

} // namespace muster
