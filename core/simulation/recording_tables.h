#pragma once

#include "core/simulation/recording.h"

namespace muster {

constexpr quint32 recordingVersion = 5;
constexpr std::size_t mostTableBytes = std::size_t{512} << 20;

/// All of a recording's file but its frames.
struct RecordingTables {
    QByteArray scenario;
    quint32 frames = 0;
    Cast cast;
    std::vector<Crossing> crossings;
    Outcome outcome;
    TrafficEvents events{};
    std::vector<Decision> decisions{};
    Log log{};
};

/// Throws InputError, which says that they are damaged, unless it holds.
void requireOfTables(bool holds);

/// It leaves them as they are.
QByteArray encodeTables(RecordingTables& tables);
RecordingTables decodeTables(const QByteArray& bytes);

} // namespace muster
