#include "core/crowd/strip_sort.h"

#include "core/model/basics/body.h"

namespace muster {
namespace {

using Entry = StripSort::Entry;

/// A hair over the awareness, so that rounding cannot put a neighbour two strips away.
constexpr auto stripHeight = static_cast<float>(body::awareness + 0.001);

/// A page of each column, so that one core's prefetching never takes another's cache lines.
constexpr std::size_t slotsBetweenBands = 1024;

std::size_t mostBandsFor(std::size_t people) {
    constexpr std::size_t fewestPerBand = 1000;
    constexpr std::size_t mostBands = 64;
    return std::clamp(people / fewestPerBand, std::size_t{1}, mostBands);
}

void insertSorted(Entry* first, Entry* end, Entry entry) {
    for (; end != first && end[-1].x > entry.x; --end) {
        *end = end[-1];
    }
    *end = entry;
}

void mergeInto(std::vector<Entry>& sorted, const std::vector<Entry>& arrivals) {
    auto unmoved = static_cast<std::ptrdiff_t>(sorted.size());
    sorted.resize(sorted.size() + arrivals.size());
    auto out = sorted.end();
    for (std::size_t i = arrivals.size(); i-- > 0;) {
        const auto oldEnd = sorted.begin() + unmoved;
        const auto place =
            std::ranges::upper_bound(sorted.begin(), oldEnd, arrivals[i].x, {}, &Entry::x);
        out = std::move_backward(place, oldEnd, out);
        *--out = arrivals[i];
        unmoved = place - sorted.begin();
    }
}

} // namespace

StripSort::StripSort(const Box& bounds)
    : bottom_(static_cast<float>(bounds.min.y) - stripHeight),
      strips_(stripOf(static_cast<float>(bounds.max.y)) + 2), moves_(strips_.size()),
      counts_(strips_.size()) {}

std::size_t StripSort::slotsFor(std::size_t people) const {
    return people + strips_.size() * widestVector + (mostBandsFor(people) - 1) * slotsBetweenBands;
}

inline std::size_t StripSort::stripOf(float y) const {
    return static_cast<std::size_t>(static_cast<int>((y - bottom_) * (1 / stripHeight)));
}

std::pair<std::size_t, std::size_t> StripSort::stripsOver(const Box& area) const {
    const auto stripAt = [this](double y) {
        return static_cast<std::size_t>(
            std::clamp((y - bottom_) / stripHeight, 1.0, static_cast<double>(count())));
    };
    return area.isEmpty() ? std::pair<std::size_t, std::size_t>(1, 0)
                          : std::pair(stripAt(area.min.y - 1e-3), stripAt(area.max.y + 1e-3));
}

void StripSort::start(const Motion& motion, std::size_t count) {
    for (std::uint32_t slot = 0; slot < count; ++slot) {
        const std::size_t strip = stripOf(motion.y[slot]);
        moves_[strip].stayed.push_back({motion.x[slot], slot});
        ++counts_[strip].stayed;
    }
    for (Moves& moves : moves_) {
        std::ranges::stable_sort(moves.stayed, {}, &Entry::x);
    }
}

void StripSort::noteMoves(std::size_t strip, const Motion& motion,
                          std::span<const std::uint32_t> gone) {
    Moves& moves = moves_[strip];
    const auto [begin, end] = strips_[strip];
    moves.wentDown.clear();
    moves.wentUp.clear();
    moves.stayed.resize(end - begin);
    Entry* const stayed = moves.stayed.data();
    std::size_t stayers = 0;
    for (auto slot = static_cast<std::uint32_t>(begin); slot < end; ++slot) {
        const Entry entry{motion.x[slot], slot};
        const std::size_t now = stripOf(motion.y[slot]);
        if (!gone.empty() && gone.front() == slot) {
            gone = gone.subspan(1);
        } else if (now == strip) {
            insertSorted(stayed, stayed + stayers++, entry);
        } else {
            std::vector<Entry>& leavers = now < strip ? moves.wentDown : moves.wentUp;
            leavers.push_back(entry);
            insertSorted(leavers.data(), &leavers.back(), entry);
        }
    }
    moves.stayed.resize(stayers);
    counts_[strip] = {static_cast<std::uint32_t>(stayers),
                      static_cast<std::uint32_t>(moves.wentDown.size()),
                      static_cast<std::uint32_t>(moves.wentUp.size())};
}

void StripSort::add(const Motion& motion, std::size_t slot) {
    const std::size_t strip = stripOf(motion.y[slot]);
    moves_[strip].added.push_back({motion.x[slot], static_cast<std::uint32_t>(slot)});
    ++counts_[strip].added;
}

bool StripSort::anyNear(Vec2 spot, const std::function<bool(std::size_t)>& test) const {
    const auto passes = [&](const Entry& entry) {
        return std::abs(entry.x - spot.x) < body::awareness && test(entry.slot);
    };
    // Those who have changed strip are still listed in the one that they left.
    const auto [first, last] = stripsOver(Box{spot, spot}.grown(body::awareness));
    return std::any_of(&moves_[first], &moves_[last] + 1, [&](const Moves& moves) {
        return std::ranges::any_of(
            std::array{&moves.stayed, &moves.wentDown, &moves.wentUp, &moves.added},
            [&](const std::vector<Entry>* entries) {
                return std::ranges::any_of(*entries, passes);
            });
    });
}

std::size_t StripSort::peopleIn(std::size_t strip) const {
    return counts_[strip].stayed + counts_[strip].added + counts_[strip - 1].wentUp +
           counts_[strip + 1].wentDown;
}

void StripSort::layOut(std::size_t threads) {
    std::size_t total = 0;
    for (std::size_t strip = 1; strip <= count(); ++strip) {
        total += peopleIn(strip);
    }
    const std::size_t bands = std::min(threads, mostBandsFor(total));
    bandStarts_.assign(1, 1);
    std::size_t placed = 0;
    std::size_t slot = 0;
    for (std::size_t strip = 1; strip <= count(); ++strip) {
        const std::size_t people = peopleIn(strip);
        if (bandStarts_.size() < bands &&
            (placed + people / 2) * bands > total * bandStarts_.size()) {
            bandStarts_.push_back(strip);
            slot += slotsBetweenBands;
        }
        strips_[strip] = {slot, slot + people};
        placed += people;
        slot += (people + widestVector - 1) / widestVector * widestVector;
    }
    bandStarts_.push_back(count() + 1);
}

std::span<const Entry> StripSort::orderOf(std::size_t strip) {
    std::vector<Entry>& order = moves_[strip].stayed;
    mergeInto(order, moves_[strip - 1].wentUp);
    mergeInto(order, moves_[strip + 1].wentDown);
    if (std::vector<Entry>& added = moves_[strip].added; !added.empty()) {
        std::ranges::sort(added, {},
                          [](const Entry& entry) { return std::pair(entry.x, entry.slot); });
        mergeInto(order, added);
        added.clear();
    }
    return order;
}

} // namespace muster
