#pragma once

#include "core/io/files.h"

namespace muster {

constexpr std::size_t mostTableBytes = std::size_t{512} << 20;

// A recording's file is made of big-endian numbers, and of blocks that follow their lengths.

void writeNumber(OutputFile& file, quint32 number);
void writeBlock(OutputFile& file, const QByteArray& block);
/// These throw InputError.
quint32 readNumber(QFile& file);
QByteArray readBlock(QFile& file);
/// No run has a NaN, or a figure whose square overflows.
void requireSound(double figure);

} // namespace muster
