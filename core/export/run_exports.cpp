#include "core/export/run_exports.h"

#include "core/export/jupedsim_files.h"
#include "core/export/run_tables.h"
#include "core/export/tracks_csv.h"
#include "core/simulation/recording_file.h"

namespace muster {

std::vector<RunExport> runExports() {
    using enum RunExport::Needs;
    using Request = const RunExport::Request&;
    return {{"record", "mrec", outputs::recording, Text::tr("Recording"),
             Text::tr("Save a recording that the window can play."), Anything, true,
             [](Request r) { saveRecording(*r.recording, r.file, r.task, r.latest); }},
            {"tracks", "csv", outputs::tracks, Text::tr("Tracks"),
             Text::tr("Write the position of all that moves, ten times a second."), Anything, true,
             [](Request r) { saveTracks(r.recording, r.file, r.task); }},
            {"people", "csv", outputs::people, Text::tr("People", "not their number"),
             Text::tr("Write who each person was, and where and when they left."), People, false,
             [](Request r) { savePeople(*r.recording, r.file); }},
            {"decisions", "csv", outputs::decisions, Text::tr("Decisions"),
             Text::tr("Write each time that someone chose another way or came upon a sign."),
             People, false, [](Request r) { saveDecisions(*r.recording, r.file); }},
            {"lines", "csv", outputs::lines, Text::tr("Exits and Doors"),
             Text::tr("Write the count and the flow of each exit, door, flight and counter."),
             People, false, [](Request r) { saveLines(*r.recording, r.file); }},
            {"incidents", "csv", outputs::incidents, Text::tr("Crashes and Conflicts"),
             Text::tr("Write each crash and near miss, with its place and kind."), Vehicles, false,
             [](Request r) { saveIncidents(*r.recording, r.file); }},
            {"log", "csv", outputs::log, Text::tr("Log"),
             Text::tr("Write each alarm of a danger zone, and all that happened on deck."), Alarms,
             false, [](Request r) { saveLog(*r.recording, r.file); }},
            {"jupedsim", "sqlite", outputs::jupedsimDatabase, Text::tr("JuPedSim Database"),
             Text::tr("Write the people's trajectories in JuPedSim's SQLite format."),
             PeopleOfALevel, true,
             [](Request r) { saveJupedsimDatabase(r.recording, r.level, r.file, r.task); }},
            {"jupedsim-text", "txt", outputs::jupedsimText, Text::tr("JuPedSim Text"),
             Text::tr("Write the people's trajectories in JuPedSim's text format."), PeopleOfALevel,
             true, [](Request r) { saveJupedsimText(r.recording, r.level, r.file, r.task); }}};
}

} // namespace muster
