#pragma once

#include "core/recording/recording.h"
#include "core/recording/table_format.h"
#include "core/task.h"

namespace muster {

std::vector<TableFormat> crowdTableFormats();
/// As `SystemType::verify`.
void verifyCrowd(const Recording& recording, Tables& derived, const Task& task);

} // namespace muster
