#pragma once

#include "core/crowd/decision.h"
#include "core/model/scenario.h"
#include "core/simulation/outcome.h"
#include "core/simulation/page_codec.h"
#include "core/simulation/page_store.h"
#include "core/traffic/events.h"
#include "core/zones/log_entry.h"

#include <memory>

namespace muster {

constexpr double frameTime = 0.1;

/// How frames are cut up: into chunks by time, and each chunk into pages by people. A seek reads
/// one chunk; one person's path reads one page of each. Vehicles have a page after the people's,
/// then comes a deck's, and last that of loose bodies.
struct ChunkLayout {
    static constexpr std::size_t peoplePerPage = 2048;

    std::size_t people = 0;
    std::size_t vehicles = 0;
    /// How many of them come from sources. Only a few of those are on the plan at a time.
    std::size_t sourced = 0;
    std::size_t bodies = 0;
    bool hasDeck = false;

    /// Few enough to read between two pictures; enough to spread the cost of a chunk's first frame.
    [[nodiscard]] std::size_t framesPerChunk() const {
        const std::size_t atOnce =
            bodies + vehicles - sourced + std::min<std::size_t>(sourced, 100);
        return std::clamp<std::size_t>(600'000 / std::max<std::size_t>(people + 50 * atOnce, 1), 8,
                                       512);
    }
    [[nodiscard]] std::size_t peoplePages() const {
        return (people + peoplePerPage - 1) / peoplePerPage;
    }
    [[nodiscard]] std::size_t pagesPerChunk() const {
        return deckPage() + (hasDeck ? 1 : 0) + (bodies > 0 ? 1 : 0);
    }
    [[nodiscard]] std::size_t deckPage() const { return peoplePages() + (vehicles > 0 ? 1 : 0); }
    [[nodiscard]] PageRange peopleOf(std::size_t page) const {
        return {page * peoplePerPage, std::min(peoplePerPage, people - page * peoplePerPage)};
    }
};

/// A run as it was or is being simulated. It only grows; one thread writes while others read.
class Recording {
public:
    static constexpr std::size_t defaultMemoryCap = std::size_t{256} << 20;

    explicit Recording(std::shared_ptr<const Scenario> scenario,
                       std::size_t memoryCap = defaultMemoryCap);

    void begin(Cast cast);
    /// Every chunk but the last is full. Throws Error if there is no room.
    void append(std::span<const QByteArray> pages, std::size_t frames,
                std::span<const Crossing> crossings, std::span<const Decision> decisions = {},
                const TrafficEvents& events = {});
    /// Before the frames that it tells of.
    void note(const Log& entries);
    void finish(Outcome outcome);

    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] ChunkLayout layout() const { return layout_; }
    /// Each vehicle's index among the scenario's elements, or that of its source.
    [[nodiscard]] const std::vector<std::uint32_t>& vehicleElements() const {
        return vehicleElements_;
    }
    /// These two need the cast. The second is null for a vehicle that is drawn.
    [[nodiscard]] const Vehicle& vehicle(std::size_t index) const;
    [[nodiscard]] const SourcedVehicle* sourcedVehicle(std::size_t index) const;
    /// Null until the run is prepared.
    [[nodiscard]] const Cast* cast() const;
    /// Null until the run is over.
    [[nodiscard]] const Outcome* outcome() const;
    [[nodiscard]] std::size_t frameCount() const;
    /// The time of the last frame so far.
    [[nodiscard]] double duration() const;
    /// In order of time, without the first `skipped`.
    [[nodiscard]] std::vector<Crossing> crossings(std::size_t skipped = 0) const;
    [[nodiscard]] std::vector<Decision> decisions(std::size_t skipped = 0) const;
    /// Without as many of each kind as `known` has.
    [[nodiscard]] TrafficEvents events(const TrafficEvents& known = {}) const;
    [[nodiscard]] Log log(std::size_t skipped = 0) const;
    [[nodiscard]] QByteArray page(std::size_t chunk, std::size_t page) const;
    [[nodiscard]] const PageStore& store() const { return pages_; }

private:
    std::shared_ptr<const Scenario> scenario_;
    std::vector<std::uint32_t> vehicleElements_;
    ChunkLayout layout_;
    PageStore pages_;

    mutable std::mutex mutex_;
    std::unique_ptr<const Cast> cast_;
    std::unique_ptr<const Outcome> outcome_;
    std::size_t frames_ = 0;
    std::vector<Crossing> crossings_;
    std::vector<Decision> decisions_;
    TrafficEvents events_;
    Log log_;
};

} // namespace muster
