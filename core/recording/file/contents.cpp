#include "core/recording/file/contents.h"

#include "core/compression.h"
#include "core/io/scenario_file.h"
#include "core/recording/file/blocks.h"
#include "core/recording/file/columns.h"
#include "core/simulation/system_type.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace muster {
namespace {

constexpr std::size_t mostDescriptionBytes = std::size_t{16} << 20;

std::vector<TableFormat> allTableFormats() {
    std::vector<TableFormat> formats;
    for (const SystemType* type : systemTypes()) {
        std::ranges::move(type->tableFormats(), std::back_inserter(formats));
    }
    return formats;
}

QJsonValue counted(std::size_t count) {
    return static_cast<qint64>(count);
}

std::size_t countIn(const QJsonValue& value) {
    const int count = value.toInt(-1);
    requireOfTables(count >= 0);
    return static_cast<std::size_t>(count);
}

double numberIn(const QJsonValue& value) {
    const double number = value.toDouble(std::nan(""));
    requireSound(number);
    return number;
}

QJsonObject describe(const Outcome& outcome) {
    QJsonArray inVain;
    std::ranges::transform(outcome.inVain, std::back_inserter(inVain), counted);
    return {{"ending", keyOf(outcome.ending)},
            {"time", outcome.time},
            {"failure", outcome.failure},
            {"interventions_in_vain", inVain}};
}

Outcome outcomeIn(const QJsonValue& described) {
    const auto* const ending = std::ranges::find_if(
        endingKeys, [&](const char* key) { return described["ending"] == key; });
    Outcome outcome{static_cast<Ending>(ending - endingKeys.begin()), numberIn(described["time"]),
                    described["failure"].toString()};
    for (const QJsonValue index : described["interventions_in_vain"].toArray()) {
        outcome.inVain.push_back(countIn(index));
    }
    return outcome;
}

void readTable(const QJsonValue& described, QFile& file, Tables& tables) {
    static const std::vector<TableFormat> formats = allTableFormats();
    std::vector<StoredColumn> columns;
    for (const QJsonValue column : described["columns"].toArray()) {
        columns.push_back({column["name"].toString(), column["type"].toString(), readBlock(file)});
    }
    const std::string name = described["name"].toString().toStdString();
    if (const auto format = std::ranges::find(formats, name, &TableFormat::name);
        format != formats.end()) {
        decodeTable(*format, countIn(described["rows"]), columns, tables);
    }
}

} // namespace

void writeContents(RecordingContents contents, OutputFile& file) {
    QByteArrayList blocks{compressed(formatScenario(*contents.scenario))};
    QJsonArray tables;
    for (const TableFormat& format : allTableFormats()) {
        QJsonArray columns;
        for (const StoredColumn& column : encodeTable(format, contents.tables)) {
            columns.push_back(QJsonObject{{"name", column.name}, {"type", column.type}});
            blocks.push_back(column.bytes);
        }
        if (!columns.isEmpty()) {
            tables.push_back(QJsonObject{
                {"name", QString::fromUtf8(format.name.data(), std::ssize(format.name))},
                {"rows", counted(contents.tables.sizes()[format.name])},
                {"columns", columns}});
        }
    }
    QJsonArray channels;
    for (const auto& [name, pages, itemsPerPage] : contents.layout.channels) {
        channels.push_back(QJsonObject{
            {"name", name}, {"pages", counted(pages)}, {"items_per_page", counted(itemsPerPage)}});
    }
    const QJsonObject description{
        {"muster", MUSTER_VERSION},
        {"frame_time", frameTime},
        {"frames", counted(contents.frames)},
        {"frames_per_chunk", counted(contents.layout.framesPerChunk)},
        {"origin", QJsonArray{contents.layout.origin.x, contents.layout.origin.y}},
        {"outcome", describe(contents.outcome)},
        {"tables", tables},
        {"channels", channels}};
    blocks.prepend(compressed(QJsonDocument(description).toJson(QJsonDocument::Compact)));
    for (const QByteArray& block : std::as_const(blocks)) {
        writeBlock(file, block);
    }
}

RecordingContents readContents(QFile& file) {
    const QJsonValue described =
        QJsonDocument::fromJson(decompressed(readBlock(file), mostDescriptionBytes)).object();
    requireOfTables(described["frame_time"] == frameTime);
    RecordingContents contents{
        std::make_shared<const Scenario>(
            parseScenario(decompressed(readBlock(file), mostTableBytes), Text::tr("its scenario"))),
        countIn(described["frames"]),
        {{numberIn(described["origin"][0]), numberIn(described["origin"][1])},
         countIn(described["frames_per_chunk"])},
        outcomeIn(described["outcome"])};
    std::vector<Channel>& channels = contents.layout.channels;
    for (const QJsonValue channel : described["channels"].toArray()) {
        constexpr std::size_t mostChannels = 64;
        const QString name = channel["name"].toString();
        requireOfTables(channels.size() < mostChannels && name == QLatin1String(name.toLatin1()) &&
                        std::ranges::count(channels, name, &Channel::name) == 0);
        channels.push_back({name, countIn(channel["pages"]), countIn(channel["items_per_page"])});
    }
    for (const QJsonValue table : described["tables"].toArray()) {
        readTable(table, file, contents.tables);
    }
    return contents;
}

} // namespace muster
