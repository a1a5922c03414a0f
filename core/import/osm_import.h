#pragma once

#include "core/import/map_import.h"

namespace muster {

/// In metres east and north of the extract's middle.
ImportedMap importOsm(const QString& path, std::optional<TrafficSide> side, const Task& task);

} // namespace muster
