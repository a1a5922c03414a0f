#pragma once

#include "core/model/scenario.h"
#include "core/recording/outcome.h"
#include "core/recording/page_store.h"
#include "core/recording/tables.h"

namespace muster {

class Checkpoints;

constexpr double frameTime = 0.1;

/// What one system keeps of its frames: so many pages for each chunk of them.
struct Channel {
    QString name;
    std::size_t pages = 1;
    /// Where its pages divide a list among them, such as the people.
    std::size_t itemsPerPage = 0;

    bool operator==(const Channel&) const = default;
};

/// A run as it was or is being simulated. It only grows; one thread writes while others read. Its
/// frames are cut into chunks by time, so that a seek reads one. All else is rows in tables.
class Recording {
public:
    static constexpr std::size_t defaultMemoryCap = std::size_t{256} << 20;

    struct Layout {
        /// What recorded positions are relative to.
        Vec2 origin{};
        std::size_t framesPerChunk = 1;
        std::vector<Channel> channels{};
    };
    /// How far it has got, at the end of a chunk.
    struct Mark {
        std::size_t frames = 0;
        Tables::Sizes rows{};
    };

    explicit Recording(std::shared_ptr<const Scenario> scenario,
                       std::size_t memoryCap = defaultMemoryCap);

    void begin(Layout layout, const Tables& rows);
    /// In place of `begin`: it shares all that the other had at that mark.
    void beginAs(const Recording& other, const Mark& mark);
    /// The pages are those of each channel in turn. Every chunk but the last is full. Throws Error
    /// if there is no room.
    void append(std::span<const QByteArray> pages, std::size_t frames, const Tables& rows);
    void finish(Outcome outcome, const Tables& rows = {});

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const std::shared_ptr<const Scenario>& sharedScenario() const {
        return scenario_;
    }
    /// These four hold once it has frames or an outcome.
    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] Vec2 origin() const { return layout_.origin; }
    [[nodiscard]] std::size_t framesPerChunk() const { return layout_.framesPerChunk; }
    /// Null if it has none of that name.
    [[nodiscard]] const Channel* channel(QLatin1String name) const;

    /// Null until the run is over.
    [[nodiscard]] const Outcome* outcome() const;
    [[nodiscard]] std::size_t frameCount() const;
    [[nodiscard]] std::size_t chunkCount() const;
    [[nodiscard]] std::size_t framesIn(std::size_t chunk) const;
    /// The time of the last frame so far.
    [[nodiscard]] double duration() const;
    [[nodiscard]] Mark mark() const;

    /// Those so far, without the first `skipped`.
    template <class Row>
    [[nodiscard]] std::vector<Row> rows(TableKey<Row> key, std::size_t skipped = 0) const {
        const std::scoped_lock lock(mutex_);
        const std::vector<Row>& all = tables_.of(key);
        return {all.begin() + static_cast<std::ptrdiff_t>(skipped), all.end()};
    }
    /// For a table that is written all at once, at the start or at the end.
    template <class Row>
    [[nodiscard]] const std::vector<Row>& whole(TableKey<Row> key) const {
        const std::scoped_lock lock(mutex_);
        return tables_.of(key);
    }
    [[nodiscard]] Tables tables() const;
    [[nodiscard]] QByteArray page(QLatin1String channel, std::size_t chunk,
                                  std::size_t page = 0) const;
    [[nodiscard]] const PageStore& store() const { return pages_; }

    /// Null unless its run keeps them. Files hold none.
    [[nodiscard]] std::shared_ptr<const Checkpoints> checkpoints() const;
    void setCheckpoints(std::shared_ptr<const Checkpoints> checkpoints);

private:
    [[nodiscard]] std::size_t pagesPerChunk() const;

    std::shared_ptr<const Scenario> scenario_;
    Layout layout_;
    PageStore pages_;

    mutable std::mutex mutex_;
    std::unique_ptr<const Outcome> outcome_;
    std::size_t frames_ = 0;
    Tables tables_;
    std::shared_ptr<const Checkpoints> checkpoints_;
};

} // namespace muster
