#pragma once

#include "core/io/files.h"
#include "core/recording/recording.h"

namespace muster {

// Each is for a finished run, and throws Error.

/// A row for each person: who they were, and how they fared.
void savePeople(const Recording& recording, OutputFile& file);
/// A row for each time that someone changed their mind or came upon a sign.
void saveDecisions(const Recording& recording, OutputFile& file);
/// A row for each exit, door, flight and counter.
void saveLines(const Recording& recording, OutputFile& file);

} // namespace muster
