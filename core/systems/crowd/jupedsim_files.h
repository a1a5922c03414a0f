#pragma once

#include "core/io/files.h"
#include "core/recording/recording.h"
#include "core/task.h"

namespace muster {

/// The people of one level of a finished run, as JuPedSim writes them: in its SQLite format, with
/// the walkable area, and in its text format. Neither knows of levels, so a scenario with several
/// needs one named. Both throw InputError if it has nobody to write, and Error.
void saveJupedsimDatabase(const std::shared_ptr<const Recording>& recording,
                          std::optional<int> level, OutputFile& file, const Task& task = {});
void saveJupedsimText(const std::shared_ptr<const Recording>& recording, std::optional<int> level,
                      OutputFile& file, const Task& task = {});

/// The level that those two write. Throws InputError.
int levelToExport(const Scenario& scenario, std::optional<int> level);

} // namespace muster
