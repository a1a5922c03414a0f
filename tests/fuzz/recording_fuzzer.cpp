#include "core/compression.h"
#include "core/recording/file/recording_file.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/scenario_mutator.h"
#include "tests/fuzz/text_mutator.h"

#include <QDataStream>
#include <QtEndian>

using namespace muster;
using namespace muster::fuzz;

namespace {

/// The signature and the version.
constexpr qsizetype headerBytes = 21;

/// Each has its length before it, as QDataStream writes an array of bytes.
QByteArrayList blocksOf(const QByteArray& file) {
    QDataStream stream(file.mid(headerBytes));
    QByteArrayList blocks;
    for (QByteArray block; (stream >> block).status() == QDataStream::Ok;) {
        blocks.push_back(block);
    }
    return blocks;
}

QByteArray joined(const QByteArrayList& blocks) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const QByteArray& block : blocks) {
        stream << block;
    }
    return bytes;
}

/// Mostly in place, since a shift spoils all that follows.
QByteArray withFiguresMutated(QByteArray bytes, Chance& chance) {
    constexpr qsizetype width = sizeof(double);
    if (bytes.size() < width || chance.oneIn(10)) {
        return withBytesMutated(bytes, 64);
    }
    const qsizetype place = chance.below(bytes.size() - width + 1);
    if (chance.oneIn(2)) {
        const QByteArray other = withBytesMutated(bytes.mid(place, width), 0);
        return bytes.replace(place, other.size(), other);
    }
    // The next byte that looks like the start of an everyday double.
    char* const last = bytes.end() - width;
    char* const figure = std::find_if(bytes.begin() + place, last, [](char byte) {
        return (byte & 0x7F) == 0x3F || (byte & 0x7F) == 0x40;
    });
    using Limits = std::numeric_limits<double>;
    const double changed = mutatedNumber(qFromBigEndian<double>(figure), chance);
    qToBigEndian(
        chance.among(std::array{changed, changed, Limits::quiet_NaN(), Limits::infinity()}),
        figure);
    return bytes;
}

/// JSON, the first block of version 5, which begins with the scenario's text, or figures.
QByteArray withBlockMutated(const QByteArray& block, bool isFirst, Chance& chance) {
    if (block.startsWith('{')) {
        return isFirst ? withBytesMutated(block, 64) : mutatedScenario(block, chance);
    }
    if (!isFirst) {
        return withFiguresMutated(block, chance);
    }
    QByteArray scenario;
    QDataStream stream(block);
    stream >> scenario;
    const QByteArray rest = block.mid(4 + scenario.size());
    if (chance.oneIn(3)) {
        return joined({mutatedScenario(scenario, chance)}) + rest;
    }
    return joined({scenario}) + withFiguresMutated(rest, chance);
}

/// Changes a block inside its compression, whose checksum would refuse any other change.
QByteArray mutatedRecording(const QByteArray& file, Chance chance) {
    constexpr std::size_t largestBlock = 4 << 20;
    QByteArrayList blocks = blocksOf(file);
    if (blocks.isEmpty() || chance.oneIn(20)) {
        return withBytesMutated(file, 64);
    }
    const qsizetype index = chance.oneIn(3) ? 0 : chance.below(blocks.size());
    try {
        const QByteArray plain = decompressed(blocks[index], largestBlock);
        blocks[index] = compressed(withBlockMutated(plain, index == 0, chance));
    } catch (const InputError&) {
        blocks.removeAt(index);
    }
    return file.left(headerBytes) + joined(blocks);
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    readAsFile(bytesOf(data, size), "run.mrec",
               [](const QString& path) { readThrough(loadRecording(path)); });
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    return handBack(mutatedRecording(bytesOf(data, size), Chance(seed)), data, room);
}
