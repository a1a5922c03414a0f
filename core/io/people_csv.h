#pragma once

#include "core/io/files.h"
#include "core/simulation/recording.h"

namespace muster {

/// A row for each person of a finished run: who they were, and how they fared. Throws Error.
void savePeople(const Recording& recording, OutputFile& file);

/// A row for each time that someone changed their mind or came upon a sign. Throws Error.
void saveDecisions(const Recording& recording, OutputFile& file);

} // namespace muster
