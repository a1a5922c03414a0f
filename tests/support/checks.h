#pragma once

#include "core/error.h"

#include <QTest>

#include <functional>

namespace muster::checks {

/// The message of the Error that the work throws; empty if it throws none.
inline QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

/// While it lives, this process and its children can write no file past a size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(std::size_t bytesLeft);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    std::uint64_t before_ = 0;
};

} // namespace muster::checks

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& checkedText = (text);                                                       \
        QVERIFY2(checkedText.contains(part), qPrintable("the text is: " + checkedText));           \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const double checkedValue = (actual);                                                      \
        QVERIFY2(std::abs(checkedValue - (expected)) <= (tolerance),                               \
                 qPrintable("it is " + QString::number(checkedValue)));                            \
    } while (false)

#define VERIFY_BETWEEN(actual, low, high)                                                          \
    VERIFY_NEAR(actual, ((low) + (high)) / 2.0, ((high) - (low)) / 2.0)
