#include "core/recording/file/blocks.h"

#include "core/error.h"
#include "core/recording/table_format.h"
#include "core/text.h"

#include <QtEndian>

namespace muster {
namespace {

QByteArray readExactly(QFile& file, qint64 size) {
    if (size > file.bytesAvailable()) {
        throw InputError(Text::tr("it is cut short"));
    }
    requireOfTables(std::cmp_less_equal(size, mostTableBytes));
    return file.read(size);
}

} // namespace

void writeNumber(OutputFile& file, quint32 number) {
    const auto bytes = std::bit_cast<std::array<char, 4>>(qToBigEndian(number));
    file.write(QByteArrayView(bytes.data(), bytes.size()));
}

void writeBlock(OutputFile& file, const QByteArray& block) {
    writeNumber(file, static_cast<quint32>(block.size()));
    file.write(block);
}

quint32 readNumber(QFile& file) {
    return qFromBigEndian<quint32>(readExactly(file, 4).constData());
}

QByteArray readBlock(QFile& file) {
    return readExactly(file, readNumber(file));
}

void requireSound(double figure) {
    constexpr double absurd = 1e18;
    requireOfTables(std::abs(figure) < absurd);
}

} // namespace muster
