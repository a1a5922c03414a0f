#pragma once

#include <QByteArray>

namespace muster {

/// A zstd frame with a checksum.
QByteArray compressed(QByteArrayView bytes);

/// Throws InputError if the frame is damaged or holds more than `mostBytes`.
QByteArray decompressed(const QByteArray& frame, std::size_t mostBytes);

} // namespace muster
