#pragma once

#include "core/error.h"

#include <QByteArray>

namespace muster {

constexpr std::size_t longestVarint = 5;

/// Zigzag varints. Sums wrap, so that no input overflows.
class VarintWriter {
public:
    explicit VarintWriter(char* start) : next_(start) {}
    [[nodiscard]] const char* end() const { return next_; }

    template <class Value>
    void code(const Value& value, std::uint32_t expected) {
        const auto difference =
            static_cast<std::make_signed_t<Value>>(static_cast<std::uint32_t>(value) - expected);
        std::uint32_t bits =
            static_cast<std::uint32_t>(difference) << 1 ^ (difference < 0 ? ~0U : 0U);
        for (; bits >= 0x80; bits >>= 7) {
            *next_++ = static_cast<char>(bits | 0x80);
        }
        *next_++ = static_cast<char>(bits);
    }

private:
    char* next_;
};

class VarintReader {
public:
    explicit VarintReader(const QByteArray& bytes)
        : next_(bytes.constBegin()), end_(bytes.constEnd()) {}
    [[nodiscard]] std::size_t bytesLeft() const { return static_cast<std::size_t>(end_ - next_); }
    [[nodiscard]] bool isAtEnd() const { return next_ == end_; }

    template <class Value>
    void code(Value& value, std::uint32_t expected) {
        std::uint32_t bits = 0;
        for (int shift = 0;; shift += 7) {
            if (next_ == end_ || shift > 28) {
                fail();
            }
            const auto byte = static_cast<std::uint8_t>(*next_++);
            bits |= (byte & 0x7FU) << shift;
            if (byte < 0x80) {
                break;
            }
        }
        value = static_cast<Value>(expected + (bits >> 1 ^ (0 - (bits & 1))));
    }

    [[noreturn]] static void fail() { throw InputError(Text::tr("its frames are damaged")); }

private:
    const char* next_;
    const char* end_;
};

} // namespace muster
