#include "core/recording/file/recording_file.h"

#include "core/io/output_kinds.h"
#include "core/model/checks.h"
#include "core/recording/file/blocks.h"
#include "core/recording/file/version5.h"
#include "core/simulation/system_type.h"
#include "core/text.h"

#include <QFileInfo>

namespace muster {
namespace {

constexpr QByteArrayView signature(outputs::recording.start);

RecordingContents readAnyContents(QFile& file) {
    if (file.read(signature.size()) != signature) {
        throw InputError(Text::tr("it is not a Muster recording"));
    }
    const quint32 found = readNumber(file);
    if (found < 5) {
        throw InputError(
            Text::tr("it has version %1, which is too old. Run its scenario again").arg(found));
    }
    if (found > recordingVersion) {
        throw InputError(Text::tr("it has version %1, and this Muster reads up to version %2. Open "
                                  "it with a newer Muster")
                             .arg(found)
                             .arg(recordingVersion));
    }
    return found == 5 ? readContentsOfVersion5(file) : readContents(file);
}

/// Whatever shows a recording counts on the limits that a run keeps to.
void checkThatItCouldRun(const RecordingContents& contents) {
    constexpr std::size_t longestChunk = 4096;
    Scenario scenario = *contents.scenario;
    // These may have been changed since the run.
    std::erase_if(scenario.elements, std::mem_fn(&Element::isAnnotation));
    const Outcome& outcome = contents.outcome;
    requireOfTables(!anyBlocking(checkModel(scenario)) && contents.frames > 0 &&
                    isRunTime(static_cast<double>(contents.frames) * frameTime) &&
                    contents.layout.framesPerChunk > 0 &&
                    contents.layout.framesPerChunk <= longestChunk &&
                    length(contents.layout.origin) <= 2 * limits::coordinate &&
                    isRunTime(outcome.time) && outcome.ending <= Ending::Gridlock &&
                    std::ranges::all_of(outcome.inVain, [&](std::size_t index) {
                        return index < scenario.settings.interventions.size();
                    }));
}

std::shared_ptr<Recording> readRecording(QFile& file, const Task& task) {
    RecordingContents contents = readAnyContents(file);
    checkThatItCouldRun(contents);
    auto recording = std::make_shared<Recording>(contents.scenario);
    recording->begin(contents.layout, contents.tables);
    for (std::size_t done = 0; done < contents.frames; done += recording->framesPerChunk()) {
        task.throwIfCancelled();
        std::vector<QByteArray> pages;
        for (const Channel& channel : contents.layout.channels) {
            std::generate_n(std::back_inserter(pages), channel.pages,
                            [&file] { return readBlock(file); });
        }
        recording->append(pages, std::min(recording->framesPerChunk(), contents.frames - done), {});
    }
    Tables derived;
    for (const SystemType* type : systemTypes()) {
        type->verify(*recording, derived, task);
    }
    recording->finish(std::move(contents.outcome), derived);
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
    file.write(signature);
    writeNumber(file, recordingVersion);
    writeContents(
        {latest != nullptr ? std::make_shared<const Scenario>(*latest) : recording.sharedScenario(),
         recording.frameCount(), recording.layout(), *recording.outcome(), recording.tables()},
        file);
    for (std::size_t chunk = 0; chunk < recording.chunkCount(); ++chunk) {
        task.report(chunk, recording.chunkCount());
        for (const Channel& channel : recording.layout().channels) {
            for (std::size_t page = 0; page < channel.pages; ++page) {
                writeBlock(file,
                           recording.page(QLatin1String(channel.name.toLatin1()), chunk, page));
            }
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
