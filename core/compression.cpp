#include "core/compression.h"

#include "core/error.h"
#include "core/text.h"

#include <zstd.h>

#include <memory>

namespace muster {

QByteArray compressed(QByteArrayView bytes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(
        ZSTD_createCCtx(), &ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    // Frames are noise round a trend: short repeats are chance, and cost more than they save.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_minMatch, 7);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    const auto size = static_cast<std::size_t>(bytes.size());
    const std::size_t bound = ZSTD_compressBound(size);
    QByteArray frame(static_cast<qsizetype>(bound), Qt::Uninitialized);
    const std::size_t used = ZSTD_compress2(context.get(), frame.data(), bound, bytes.data(), size);
    if (ZSTD_isError(used) != 0) {
        throw Error(ZSTD_getErrorName(used));
    }
    return {frame.constData(), static_cast<qsizetype>(used)};
}

QByteArray decompressed(const QByteArray& frame, std::size_t mostBytes) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(
        ZSTD_createDCtx(), &ZSTD_freeDCtx);
    const auto frameSize = static_cast<std::size_t>(frame.size());
    // zstd's codes for an unknown size and for an error are both larger than any limit.
    const auto size = ZSTD_getFrameContentSize(frame.constData(), frameSize);
    if (size <= mostBytes) {
        QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
        if (ZSTD_decompressDCtx(context.get(), bytes.data(), size, frame.constData(), frameSize) ==
            size) {
            return bytes;
        }
    }
    throw InputError(Text::tr("its data is damaged"));
}

} // namespace muster
