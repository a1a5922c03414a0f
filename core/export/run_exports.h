#pragma once

#include "core/io/files.h"
#include "core/io/output_kinds.h"
#include "core/simulation/recording.h"
#include "core/task.h"

namespace muster {

/// A file that can be written from a finished run. The window's menu and the options of `run` both
/// come from this list.
struct RunExport {
    struct Request {
        std::shared_ptr<const Recording> recording;
        /// For the formats that hold only one.
        std::optional<int> level;
        OutputFile& file;
        Task task;
        /// See `saveRecording`.
        const Scenario* latest = nullptr;
    };
    enum class Needs : std::uint8_t { Anything, People, PeopleOfALevel, Vehicles, Alarms };

    const char* option;
    const char* suffix;
    OutputKind kind;
    QString label;
    QString help;
    Needs needs;
    bool needsFrames;
    /// Throws Error.
    void (*write)(const Request&);
};

/// The recording comes first.
std::vector<RunExport> runExports();

} // namespace muster
