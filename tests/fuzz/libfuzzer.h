#pragma once

#include <QByteArray>

#include <algorithm>
#include <cstdint>
#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer sets these names.
extern "C" {
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed);
std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t firstSize,
                                      const std::uint8_t* second, std::size_t secondSize,
                                      std::uint8_t* out, std::size_t room, unsigned seed);
std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);
}
// NOLINTEND(readability-identifier-naming)

namespace muster::fuzz {

inline QByteArray bytesOf(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

/// As much as there is room for. Returns how much that is.
inline std::size_t handBack(const QByteArray& bytes, std::uint8_t* data, std::size_t room) {
    const std::size_t size = std::min(room, static_cast<std::size_t>(bytes.size()));
    std::copy_n(bytes.constData(), size, data);
    return size;
}

/// By libFuzzer's own mutations.
inline QByteArray withBytesMutated(QByteArray bytes, qsizetype mostGrowth) {
    const qsizetype size = bytes.size();
    bytes.append(mostGrowth, '\0');
    if (!bytes.isEmpty()) {
        bytes.resize(static_cast<qsizetype>(LLVMFuzzerMutate(
            reinterpret_cast<std::uint8_t*>(bytes.data()), static_cast<std::size_t>(size),
            static_cast<std::size_t>(bytes.size()))));
    }
    return bytes;
}

/// The choices of one mutation.
class Chance {
public:
    explicit Chance(unsigned seed) : engine_(seed) {}

    /// 0 if the count is.
    qsizetype below(qsizetype count) {
        return static_cast<qsizetype>(engine_() / 16) % std::max<qsizetype>(count, 1);
    }
    bool oneIn(int count) { return below(count) == 0; }
    template <class List>
    auto among(const List& list) {
        return *(std::begin(list) + below(std::ssize(list)));
    }

private:
    std::minstd_rand engine_;
};

} // namespace muster::fuzz
