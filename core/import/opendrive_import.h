#pragma once

#include "core/import/map_import.h"

namespace muster {

/// In the file's own coordinates. A side that is given holds for all its roads.
ImportedMap importOpenDrive(const QString& path, std::optional<TrafficSide> side, const Task& task);

} // namespace muster
