#include "core/simulation/recording_file.h"

#include "core/compression.h"
#include "core/io/output_kinds.h"
#include "core/io/scenario_file.h"
#include "core/simulation/body_pages.h"
#include "core/simulation/deck_pages.h"
#include "core/simulation/recording_checks.h"
#include "core/simulation/smoke_watch.h"
#include "core/simulation/vehicle_reader.h"
#include "core/text.h"

#include <QFileInfo>
#include <QtEndian>

namespace muster {
namespace {

constexpr QByteArrayView signature(outputs::recording.start);

void writeNumber(OutputFile& file, quint32 number) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(qToBigEndian(number));
    file.write(QByteArrayView(bytes.data(), bytes.size()));
}

void writeBlock(OutputFile& file, const QByteArray& block) {
    writeNumber(file, static_cast<quint32>(block.size()));
    file.write(block);
}

QByteArray readExactly(QFile& file, qint64 size) {
    if (size > file.bytesAvailable()) {
        throw InputError(Text::tr("it is cut short"));
    }
    requireOfTables(std::cmp_less_equal(size, mostTableBytes));
    return file.read(size);
}

quint32 readNumber(QFile& file) {
    return qFromBigEndian<quint32>(readExactly(file, 4).constData());
}

QByteArray readBlock(QFile& file) {
    return readExactly(file, readNumber(file));
}

std::shared_ptr<Recording> readRecording(QFile& file, const Task& task) {
    if (file.read(signature.size()) != signature) {
        throw InputError(Text::tr("it is not a Muster recording"));
    }
    const quint32 found = readNumber(file);
    if (found < recordingVersion) {
        throw InputError(
            Text::tr("it has version %1, which is too old. Run its scenario again").arg(found));
    }
    if (found > recordingVersion) {
        throw InputError(Text::tr("it has version %1, and this Muster reads up to version %2. Open "
                                  "it with a newer Muster")
                             .arg(found)
                             .arg(recordingVersion));
    }
    RecordingTables tables = decodeTables(decompressed(readBlock(file), mostTableBytes));
    auto recording = std::make_shared<Recording>(
        std::make_shared<const Scenario>(parseScenario(tables.scenario, Text::tr("its scenario"))));
    checkTables(tables, recording->scenario());
    recording->begin(std::move(tables.cast));
    recording->note(tables.log);

    const ChunkLayout layout = recording->layout();
    const VehicleReader vehicles(*recording);
    const auto ship = layout.hasDeck ? DeckReader(*recording).layout() : nullptr;
    // The file does not hold the exposure, so it is measured again from the frames.
    SmokeWatch smoke(recording->scenario(), recording->cast()->origin);
    std::vector<Frame> trial;
    for (std::size_t done = 0; done < tables.frames; done += trial.size()) {
        task.report(done, tables.frames);
        trial.resize(std::min(layout.framesPerChunk(), tables.frames - done),
                     Frame(ChunkLayout::peoplePerPage));
        std::vector<QByteArray> pages;
        for (std::size_t page = 0; page < layout.peoplePages(); ++page) {
            const auto [first, count] = layout.peopleOf(page);
            decodePage(pages.emplace_back(readBlock(file)), trial, {0, count});
            for (std::size_t frame = 0; frame < trial.size(); ++frame) {
                smoke.look(done + frame, std::span(trial[frame]).first(count), first);
            }
        }
        if (layout.vehicles > 0) {
            std::ignore = vehicles.decode(pages.emplace_back(readBlock(file)));
        }
        if (ship) {
            decodeDeckPage(pages.emplace_back(readBlock(file)), *ship, trial.size());
        }
        if (layout.bodies > 0) {
            decodeBodyPage(pages.emplace_back(readBlock(file)), layout.bodies);
        }
        recording->append(pages, trial.size(), {});
    }
    recording->append({}, 0, tables.crossings, tables.decisions, tables.events);
    tables.outcome.smoke = smoke.exposure();
    recording->finish(std::move(tables.outcome));
    return recording;
}

} // namespace

bool isRecordingFile(const QString& path) {
    QFile file(path);
    // Peeking into a pipe would take bytes from its real reader.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(signature.size()) == signature;
}

void saveRecording(const Recording& recording, OutputFile& file, const Task& task,
                   const Scenario* latest) {
    RecordingTables tables{formatScenario(latest != nullptr ? *latest : recording.scenario()),
                           static_cast<quint32>(recording.frameCount()),
                           *recording.cast(),
                           recording.crossings(),
                           *recording.outcome(),
                           recording.events(),
                           recording.decisions(),
                           recording.log()};
    file.write(signature);
    writeNumber(file, recordingVersion);
    writeBlock(file, compressed(encodeTables(tables)));
    const ChunkLayout layout = recording.layout();
    for (std::size_t chunk = 0; chunk * layout.framesPerChunk() < tables.frames; ++chunk) {
        task.report(chunk * layout.framesPerChunk(), tables.frames);
        for (std::size_t page = 0; page < layout.pagesPerChunk(); ++page) {
            writeBlock(file, recording.page(chunk, page));
        }
    }
    file.commit();
}

std::shared_ptr<Recording> loadRecording(const QString& path, const Task& task) {
    QFile file(path);
    openToRead(file);
    try {
        return readRecording(file, task);
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1, byte %2: the recording cannot be opened: %3.")
                             .arg(path, QString::number(file.pos()), error.message()));
    }
}

} // namespace muster
