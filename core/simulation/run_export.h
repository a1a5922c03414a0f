#pragma once

#include "core/io/files.h"
#include "core/io/output_kinds.h"
#include "core/recording/recording.h"
#include "core/task.h"

namespace muster {

/// A file that can be written from a finished run. The window's menu and the options of `run` both
/// come from a list of these.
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

    const char* option;
    const char* suffix;
    OutputKind kind;
    QString label;
    QString help;
    /// Whether a run has anything for it.
    bool (*appliesTo)(const Recording&);
    bool needsFrames;
    /// Throws Error.
    void (*write)(const Request&);
    /// Null unless it holds one level. It gives that level, or throws InputError.
    int (*levelIn)(const Scenario&, std::optional<int> asked) = nullptr;
};

} // namespace muster
