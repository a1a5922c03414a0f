#include "core/recording/page_store.h"

#include "core/error.h"
#include "core/text.h"

#include <QDir>
#include <QTemporaryFile>

namespace muster {

class PageStore::SpillFile {
public:
    /// Returns where it begins.
    qint64 append(const QByteArray& page) {
        const std::scoped_lock lock(mutex_);
        // Unbuffered, so that a failed write leaves nothing pending that would fail later reads.
        QIODevice& device = file_;
        const bool ready =
            device.isOpen() || device.open(QIODevice::ReadWrite | QIODevice::Unbuffered);
        if (!ready || !file_.seek(end_) || file_.write(page) != page.size()) {
            throw Error(Text::tr("The recording has outgrown memory and cannot go on in %1: %2")
                            .arg(QDir::toNativeSeparators(QDir::tempPath()), file_.errorString()));
        }
        return std::exchange(end_, end_ + page.size());
    }

    QByteArray read(qint64 offset, qint64 size) {
        const std::scoped_lock lock(mutex_);
        file_.seek(offset);
        return file_.read(size);
    }

private:
    std::mutex mutex_;
    QTemporaryFile file_{QDir::temp().filePath("muster-recording-XXXXXX")};
    qint64 end_ = 0;
};

PageStore::PageStore(std::size_t memoryCap) : memoryCap_(memoryCap) {}

void PageStore::add(Page page) {
    heldBytes_ += static_cast<std::size_t>(page.held.size());
    allBytes_ += static_cast<std::size_t>(page.size);
    pages_.push_back(std::move(page));
}

void PageStore::append(const QByteArray& page) {
    const std::scoped_lock lock(mutex_);
    if (!spill_ && heldBytes_ + static_cast<std::size_t>(page.size()) <= memoryCap_) {
        add({.held = page, .size = page.size()});
        return;
    }
    spill_ = spill_ ? spill_ : std::make_shared<SpillFile>();
    add({{}, spill_, spill_->append(page), page.size()});
}

void PageStore::share(const PageStore& other, std::size_t pages) {
    const std::scoped_lock lock(mutex_, other.mutex_);
    for (std::size_t index = 0; index < pages; ++index) {
        add(other.pages_.at(index));
    }
}

QByteArray PageStore::read(std::size_t index) const {
    const std::scoped_lock lock(mutex_);
    const Page& page = pages_.at(index);
    return page.file ? page.file->read(page.offset, page.size) : page.held;
}

std::size_t PageStore::bytesInMemory() const {
    const std::scoped_lock lock(mutex_);
    return heldBytes_;
}

std::size_t PageStore::bytesInAll() const {
    const std::scoped_lock lock(mutex_);
    return allBytes_;
}

} // namespace muster
