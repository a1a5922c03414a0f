#pragma once

#include "core/io/files.h"
#include "core/recording/recording.h"

namespace muster {

/// All of a recording's file but its pages. It is not yet checked against its scenario.
struct RecordingContents {
    std::shared_ptr<const Scenario> scenario{};
    std::size_t frames = 0;
    Recording::Layout layout{};
    Outcome outcome{};
    Tables tables{};
};

constexpr quint32 recordingVersion = 6;

/// In the present version, from just after its number.
void writeContents(RecordingContents contents, OutputFile& file);
/// Throws InputError.
RecordingContents readContents(QFile& file);

} // namespace muster
