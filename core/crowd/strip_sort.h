#pragma once

#include "core/crowd/columns.h"
#include "core/geometry/box.h"

#include <functional>
#include <span>

namespace muster {

/// Keeps people sorted into horizontal strips as high as their awareness, and by x within each,
/// so that everyone's neighbours lie in three short runs of slots. People move little in a step,
/// so each strip mends its own order, and strips can be handled side by side.
class StripSort {
public:
    explicit StripSort(const Box& bounds);

    [[nodiscard]] std::size_t slotsFor(std::size_t people) const;
    [[nodiscard]] const Strip& operator[](std::size_t strip) const { return strips_[strip]; }
    /// Strips are numbered from 1 to this; the ones just outside are always empty.
    [[nodiscard]] std::size_t count() const { return strips_.size() - 2; }
    /// The first and the last that reach into an area.
    [[nodiscard]] std::pair<std::size_t, std::size_t> stripsOver(const Box& area) const;

    /// Takes in everyone, from the first `count` slots.
    void start(const Motion& motion, std::size_t count);
    /// Notes where the people of a strip have gone. Those in `gone`, ascending slots, are dropped.
    void noteMoves(std::size_t strip, const Motion& motion, std::span<const std::uint32_t> gone);
    /// Takes in someone who is in no strip yet, once all moves are noted.
    void add(const Motion& motion, std::size_t slot);
    /// Whether any slot that has ended its step within the awareness of a spot passes a test.
    [[nodiscard]] bool anyNear(Vec2 spot, const std::function<bool(std::size_t slot)>& test) const;
    /// Gives each strip its slots, once all moves are noted, and groups the strips into bands of
    /// equally many people: at most one for each thread.
    void layOut(std::size_t threads);
    /// The first strip of each band, and then the one after the last.
    [[nodiscard]] const std::vector<std::size_t>& bandStarts() const { return bandStarts_; }

    struct Entry {
        float x;
        std::uint32_t slot;
    };
    /// The slots that a strip's people had when their moves were noted, in their new order.
    std::span<const Entry> orderOf(std::size_t strip);

private:
    /// Aligned, so that two threads never write to one cache line.
    struct alignas(64) Moves {
        std::vector<Entry> stayed, wentDown, wentUp, added;
    };

    /// Their sizes, packed apart, so that laying out reads few of other threads' cache lines.
    struct Counts {
        std::uint32_t stayed = 0, wentDown = 0, wentUp = 0, added = 0;
    };

    [[nodiscard]] std::size_t stripOf(float y) const;
    [[nodiscard]] std::size_t peopleIn(std::size_t strip) const;

    float bottom_ = 0;
    std::vector<Strip> strips_;
    std::vector<Moves> moves_;
    std::vector<Counts> counts_;
    std::vector<std::size_t> bandStarts_;
};

} // namespace muster
