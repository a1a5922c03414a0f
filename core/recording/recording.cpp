#include "core/recording/recording.h"

namespace muster {

Recording::Recording(std::shared_ptr<const Scenario> scenario, std::size_t memoryCap)
    : scenario_(std::move(scenario)), pages_(memoryCap) {}

void Recording::begin(Layout layout, const Tables& rows) {
    const std::scoped_lock lock(mutex_);
    layout_ = std::move(layout);
    tables_.append(rows);
}

void Recording::beginAs(const Recording& other, const Mark& mark) {
    const std::scoped_lock lock(mutex_, other.mutex_);
    layout_ = other.layout_;
    pages_.share(other.pages_, mark.frames / framesPerChunk() * pagesPerChunk());
    tables_ = other.tables_.first(mark.rows);
    frames_ = mark.frames;
}

void Recording::append(std::span<const QByteArray> pages, std::size_t frames, const Tables& rows) {
    for (const QByteArray& page : pages) {
        pages_.append(page);
    }
    const std::scoped_lock lock(mutex_);
    frames_ += frames;
    tables_.append(rows);
}

void Recording::finish(Outcome outcome, const Tables& rows) {
    const std::scoped_lock lock(mutex_);
    tables_.append(rows);
    outcome_ = std::make_unique<const Outcome>(std::move(outcome));
}

const Channel* Recording::channel(QLatin1String name) const {
    const auto found = std::ranges::find_if(
        layout_.channels, [name](const Channel& each) { return each.name == name; });
    return found != layout_.channels.end() ? &*found : nullptr;
}

const Outcome* Recording::outcome() const {
    const std::scoped_lock lock(mutex_);
    return outcome_.get();
}

std::size_t Recording::frameCount() const {
    const std::scoped_lock lock(mutex_);
    return frames_;
}

std::size_t Recording::chunkCount() const {
    return (frameCount() + framesPerChunk() - 1) / framesPerChunk();
}

std::size_t Recording::framesIn(std::size_t chunk) const {
    return std::min(framesPerChunk(), frameCount() - chunk * framesPerChunk());
}

double Recording::duration() const {
    return static_cast<double>(std::max<std::size_t>(frameCount(), 1) - 1) * frameTime;
}

Recording::Mark Recording::mark() const {
    const std::scoped_lock lock(mutex_);
    return {frames_, tables_.sizes()};
}

Tables Recording::tables() const {
    const std::scoped_lock lock(mutex_);
    return tables_;
}

std::size_t Recording::pagesPerChunk() const {
    std::size_t pages = 0;
    for (const Channel& each : layout_.channels) {
        pages += each.pages;
    }
    return pages;
}

QByteArray Recording::page(QLatin1String channel, std::size_t chunk, std::size_t page) const {
    for (const Channel& each : layout_.channels) {
        if (each.name == channel) {
            break;
        }
        page += each.pages;
    }
    return pages_.read(chunk * pagesPerChunk() + page);
}

std::shared_ptr<const Checkpoints> Recording::checkpoints() const {
    const std::scoped_lock lock(mutex_);
    return checkpoints_;
}

void Recording::setCheckpoints(std::shared_ptr<const Checkpoints> checkpoints) {
    const std::scoped_lock lock(mutex_);
    checkpoints_ = std::move(checkpoints);
}

} // namespace muster
