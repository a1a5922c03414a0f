#pragma once

#include <QByteArray>

#include <memory>
#include <mutex>
#include <vector>

namespace muster {

/// An append-only list of byte strings for any number of threads. The first ones stay in memory,
/// up to a cap; the rest go to a temporary file.
class PageStore {
public:
    explicit PageStore(std::size_t memoryCap);

    /// Throws Error if the temporary file cannot take it. What was stored before stays readable.
    void append(const QByteArray& page);
    /// Begins with the other's first pages, which the two then share. It must be empty.
    void share(const PageStore& other, std::size_t pages);
    [[nodiscard]] QByteArray read(std::size_t index) const;

    [[nodiscard]] std::size_t bytesInMemory() const;
    [[nodiscard]] std::size_t bytesInAll() const;

private:
    class SpillFile;
    struct Page {
        QByteArray held{};
        /// If it is not held.
        std::shared_ptr<SpillFile> file{};
        qint64 offset = 0, size = 0;
    };

    void add(Page page);

    std::size_t memoryCap_;
    mutable std::mutex mutex_;
    std::vector<Page> pages_;
    std::size_t heldBytes_ = 0, allBytes_ = 0;
    std::shared_ptr<SpillFile> spill_;
};

} // namespace muster
