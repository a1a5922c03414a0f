#pragma once

#include "core/recording/recording.h"
#include "core/recording/table_format.h"
#include "core/task.h"

namespace muster {

std::vector<TableFormat> trafficTableFormats();
/// As `SystemType::verify`.
void verifyTraffic(const Recording& recording, const Task& task);

} // namespace muster
