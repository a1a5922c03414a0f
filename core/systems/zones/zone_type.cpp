#include "core/systems/zones/zone_type.h"

#include "core/io/csv.h"
#include "core/io/json_number.h"
#include "core/systems/crowd/crowd_record.h"
#include "core/systems/zones/log_text.h"
#include "core/systems/zones/zone_system.h"
#include "core/text.h"

namespace muster {
namespace {

void transferEntry(LogEntry& entry, RowCodec& codec) {
    codec("time", entry.time);
    codec("what", entry.what);
    codec("subject", entry.subject);
    codec("who", entry.who);
    codec("job", entry.job);
    codec("steps", entry.steps);
}

OrderedJson logJson(const Recording& recording) {
    const LogText text(recording);
    OrderedJson entries = OrderedJson::array();
    for (const LogEntry& entry : logOf(recording)) {
        entries.push_back({{"time", jsonNumber(entry.time)},
                           {"event", LogText::keyOf(entry.what)},
                           {"of", textOrNull(text.subjectOf(entry))},
                           {"who", textOrNull(text.personOf(entry))},
                           {"job", textOrNull(LogText::jobKeyOf(entry))},
                           {"fault", entry.isFault()}});
    }
    return entries;
}

/// A row for each entry of the log.
void saveLog(const Recording& recording, OutputFile& file) {
    const LogText text(recording);
    file.write(outputs::log.start);
    for (const LogEntry& entry : logOf(recording)) {
        file.write(csvRow({csvFigure(entry.time), LogText::keyOf(entry.what),
                           csvCell(text.subjectOf(entry)), csvCell(text.personOf(entry)),
                           LogText::jobKeyOf(entry), entry.isFault() ? "1" : "0"}));
    }
    file.commit();
}

class ZoneType : public SystemType {
public:
    [[nodiscard]] QLatin1String name() const override { return QLatin1String("zones"); }

    [[nodiscard]] std::unique_ptr<System> start(Simulation& simulation, Validation& /*validation*/,
                                                const Task& /*task*/) const override {
        return std::make_unique<ZoneSystem>(simulation);
    }

    [[nodiscard]] std::vector<TableFormat> tableFormats() const override {
        return {{tables::log, transferEntry}};
    }

    void verify(const Recording& recording, Tables& /*derived*/,
                const Task& /*task*/) const override {
        const Scenario& scenario = recording.scenario();
        const Log& log = recording.whole(tables::log);
        const auto isAmong = [](std::uint32_t index, std::size_t count) {
            return index == LogEntry::none || index < count;
        };
        requireOfTables(log.size() <= limits::logEntries);
        for (const LogEntry& entry : log) {
            requireOfTables(isRunTime(entry.time) && entry.what <= Happening::Unfinished &&
                            static_cast<std::size_t>(entry.job) < jobChoices.size() &&
                            isAmong(entry.subject, scenario.elements.size()) &&
                            isAmong(entry.who, entry.what == Happening::PersonInZone
                                                   ? walkersOf(recording).size()
                                                   : scenario.elements.size()));
        }
    }

    void addVerdict(const Recording& recording, VerdictText& verdict) const override {
        if (const auto alarms = std::ranges::count_if(logOf(recording), &LogEntry::isAlarm);
            alarms > 0) {
            verdict.findings << Text::tr("The danger zones raised %n alarm(s).", nullptr,
                                         static_cast<int>(alarms));
        }
    }

    void addJson(const Recording& recording, OrderedJson& json) const override {
        json["log"] = logJson(recording);
    }

    [[nodiscard]] std::vector<RunExport> exports() const override {
        using Request = const RunExport::Request&;
        return {{"log", "csv", outputs::log, Text::tr("Log"),
                 Text::tr("Write each alarm of a danger zone, and all that happened on deck."),
                 keepsLog, false, [](Request r) { saveLog(*r.recording, r.file); }}};
    }
};

} // namespace

const SystemType& zoneType() {
    static const ZoneType type;
    return type;
}

} // namespace muster
