#include "core/systems/crowd/page_codec.h"

#include "core/compression.h"
#include "core/recording/varints.h"

namespace muster {
namespace {

/// Five in the samples, and three for a change of level.
constexpr std::size_t valuesPerSample = 8;

std::size_t mostBytesOf(std::size_t frames, std::size_t people) {
    return (frames * valuesPerSample + 1) * people * longestVarint;
}

/// The frames that someone is in, from `first` up to `end`.
struct Stay {
    static constexpr int firstShift = 16;

    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// The layout, for writing and reading alike: frame by frame, each person who is inside.
template <class Coder, class Frames>
void codeSamples(Coder& coder, Frames frames, PageRange people, const std::vector<Stay>& stays) {
    const auto bits = [](std::int32_t value) { return static_cast<std::uint32_t>(value); };
    PersonSample neighbour;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        auto* now = frames[frame].data() + people.first;
        const PersonSample* last = frames[frame < 1 ? 0 : frame - 1].data() + people.first;
        const PersonSample* older = frames[frame < 2 ? 0 : frame - 2].data() + people.first;
        for (std::size_t i = 0; i < people.count; ++i) {
            const auto [first, end] = stays[i];
            if (frame < first || frame >= end) {
                continue;
            }
            const PersonSample from = frame == first ? neighbour : last[i];
            const PersonSample before = frame <= first + 1 ? from : older[i];
            coder.code(now[i].xMm, 2 * bits(from.xMm) - bits(before.xMm));
            coder.code(now[i].yMm, 2 * bits(from.yMm) - bits(before.yMm));
            coder.code(now[i].speedCmPerS, from.speedCmPerS);
            coder.code(now[i].headingUnits, from.headingUnits);
            coder.code(now[i].densityTenths, from.densityTenths);
            if constexpr (std::is_same_v<Coder, VarintReader>) {
                now[i].level = 0;
            }
            if (frame == first) {
                neighbour = now[i];
            }
        }
    }
}

/// After the samples: each frame in which someone is on another level than before, starting from 0.
void writeLevels(VarintWriter& writer, std::span<const Frame> frames, PageRange people,
                 const std::vector<Stay>& stays) {
    const auto isOffTheGround = [](const PersonSample& sample) { return sample.level != 0; };
    if (std::ranges::none_of(frames, [&](const Frame& frame) {
            return std::ranges::any_of(std::span(frame).subspan(people.first, people.count),
                                       isOffTheGround);
        })) {
        return;
    }
    std::uint32_t lastPerson = 0;
    for (std::uint32_t i = 0; i < people.count; ++i) {
        std::int16_t level = 0;
        for (std::uint32_t frame = stays[i].first; frame < stays[i].end; ++frame) {
            if (const std::int16_t now = frames[frame][people.first + i].level;
                std::exchange(level, now) != now) {
                writer.code(i, std::exchange(lastPerson, i));
                writer.code(frame, 0);
                writer.code(now, 0);
            }
        }
    }
}

void readLevels(VarintReader& reader, std::span<Frame> frames, PageRange people,
                const std::vector<Stay>& stays) {
    std::pair<std::uint32_t, std::uint32_t> change;
    for (bool isFirst = true; !reader.isAtEnd(); isFirst = false) {
        const auto last = change;
        auto& [person, from] = change;
        std::int16_t level = 0;
        reader.code(person, person);
        reader.code(from, 0);
        reader.code(level, 0);
        if (person >= people.count || from < stays[person].first || from >= stays[person].end ||
            (!isFirst && change <= last)) {
            VarintReader::fail();
        }
        for (std::uint32_t frame = from; frame < stays[person].end; ++frame) {
            frames[frame][people.first + person].level = level;
        }
    }
}

} // namespace

QByteArray encodePage(std::span<const Frame> frames, PageRange people) {
    QByteArray bytes(static_cast<qsizetype>(mostBytesOf(frames.size(), people.count)),
                     Qt::Uninitialized);
    VarintWriter writer(bytes.data());
    std::vector<Stay> stays(people.count);
    for (std::size_t i = 0; i < people.count; ++i) {
        const auto isIn = [&](const Frame& frame) { return frame[people.first + i].isPresent(); };
        if (const auto first = std::ranges::find_if(frames, isIn); first != frames.end()) {
            stays[i] = {static_cast<std::uint32_t>(first - frames.begin()),
                        static_cast<std::uint32_t>(std::partition_point(first, frames.end(), isIn) -
                                                   frames.begin())};
        }
        writer.code(stays[i].first << Stay::firstShift | stays[i].end, 0);
    }
    codeSamples(writer, frames, people, stays);
    writeLevels(writer, frames, people, stays);
    return compressed(QByteArrayView(bytes.constData(), writer.end()));
}

void decodePage(const QByteArray& page, std::span<Frame> frames, PageRange into) {
    const QByteArray bytes = decompressed(page, mostBytesOf(frames.size(), into.count));
    VarintReader reader(bytes);
    std::vector<Stay> stays(into.count);
    for (std::size_t i = 0; i < into.count; ++i) {
        std::uint32_t both = 0;
        reader.code(both, 0);
        const Stay stay =
            stays[i] = {both >> Stay::firstShift, both & ((1U << Stay::firstShift) - 1)};
        if (stay.first > stay.end || stay.end > frames.size()) {
            VarintReader::fail();
        }
        for (const std::span<Frame> absent : {frames.first(stay.first), frames.subspan(stay.end)}) {
            for (Frame& frame : absent) {
                frame[into.first + i] = {};
            }
        }
    }
    codeSamples(reader, frames, into, stays);
    readLevels(reader, frames, into, stays);
}

} // namespace muster
