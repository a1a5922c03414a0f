#pragma once

#include "core/io/files.h"
#include "core/recording/recording.h"
#include "core/task.h"

namespace muster {

/// Writes a row for each person and vehicle in each frame, and commits the file.
void saveTracks(const std::shared_ptr<const Recording>& recording, OutputFile& file,
                const Task& task = {});

} // namespace muster
