#pragma once

#include "core/io/files.h"
#include "core/recording/recording.h"
#include "core/task.h"

namespace muster {

/// By its first bytes, whatever its name.
bool isRecordingFile(const QString& path);

/// Writes a finished recording, with its scenario, and commits the file.
/// `latest` runs like the recording's scenario, but may have other bookmarks or labels.
void saveRecording(const Recording& recording, OutputFile& file, const Task& task = {},
                   const Scenario* latest = nullptr);

/// Reads and checks all of it. Throws InputError if it is cut short, damaged or too new.
std::shared_ptr<Recording> loadRecording(const QString& path, const Task& task = {});

} // namespace muster
