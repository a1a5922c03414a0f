#include "core/export/run_exports.h"

#include "core/export/tracks_csv.h"
#include "core/recording/file/recording_file.h"
#include "core/simulation/system_type.h"
#include "core/text.h"

namespace muster {

std::vector<RunExport> runExports() {
    using Request = const RunExport::Request&;
    const auto always = [](const Recording& /*recording*/) { return true; };
    std::vector<RunExport> all{
        {"record", "mrec", outputs::recording, Text::tr("Recording"),
         Text::tr("Save a recording that the window can play."), always, true,
         [](Request r) { saveRecording(*r.recording, r.file, r.task, r.latest); }},
        {"tracks", "csv", outputs::tracks, Text::tr("Tracks"),
         Text::tr("Write the position of everything that moves, ten times a second."), always, true,
         [](Request r) { saveTracks(r.recording, r.file, r.task); }}};
    for (const SystemType* type : systemTypes()) {
        std::ranges::move(type->exports(), std::back_inserter(all));
    }
    return all;
}

} // namespace muster
