#include "core/systems/crowd/frame_reader.h"
#include "core/systems/crowd/page_codec.h"

#include <tbb/parallel_for.h>

namespace muster {
namespace {

void shapeFor(std::vector<Frame>& frames, const Recording& recording, std::size_t chunk,
              std::size_t people) {
    frames.resize(recording.framesIn(chunk), Frame(people));
}

} // namespace

const Frame& FrameReader::frame(std::size_t index) {
    const std::size_t wanted = index / recording_->framesPerChunk();
    if (chunks_[0].index != wanted) {
        std::swap(chunks_[0], chunks_[1]);
    }
    Chunk& chunk = chunks_[0];
    if (chunk.index != wanted) {
        chunk.index.reset();
        const Channel& channel = *recording_->channel(peopleChannel);
        const std::size_t people = walkersOf(*recording_).size();
        shapeFor(chunk.frames, *recording_, wanted, people);
        tbb::parallel_for(std::size_t{0}, channel.pages, [&](std::size_t page) {
            decodePage(recording_->page(peopleChannel, wanted, page), chunk.frames,
                       PageRange::of(page, channel.itemsPerPage, people));
        });
        chunk.index = wanted;
    }
    return chunk.frames.at(index % recording_->framesPerChunk());
}

std::vector<PersonState> FrameReader::peopleAt(double time) {
    const std::size_t frames = recording_->frameCount();
    if (frames == 0) {
        return {};
    }
    constexpr double roundingSlack = 1e-6;
    const double place = std::clamp(time / frameTime, 0.0, static_cast<double>(frames - 1));
    const auto index = static_cast<std::size_t>(place + roundingSlack);
    const double share = std::max(0.0, place - static_cast<double>(index));
    const Frame& earlier = frame(index);
    const Frame& later = share > roundingSlack ? frame(index + 1) : earlier;
    const Vec2 origin = recording_->origin();

    std::vector<PersonState> people;
    people.reserve(earlier.size());
    for (std::uint32_t person = 0; person < earlier.size(); ++person) {
        const PersonSample& from = earlier[person];
        if (!from.isPresent()) {
            continue;
        }
        const PersonSample& to = later[person].isPresent() ? later[person] : from;
        const double turn = static_cast<std::int8_t>(to.headingUnits - from.headingUnits) *
                            PersonSample::degreesPerUnit;
        const auto between = [share](double a, double b) {
            return static_cast<float>(a + (b - a) * share);
        };
        people.push_back({person, between(from.heading(), from.heading() + turn),
                          between(from.speed(), to.speed()), between(from.density(), to.density()),
                          lerp(from.position(), to.position(), share) + origin, false, from.level});
    }
    return people;
}

std::size_t Track::pointsUpTo(double time) const {
    const auto frames = static_cast<std::size_t>(time / frameTime + 1e-6) + 1;
    return std::min(points.size(), frames - std::min(frames, firstFrame));
}

Track Track::of(const Recording& recording, std::uint32_t person, const Task& task) {
    const std::size_t perPage = recording.channel(peopleChannel)->itemsPerPage;
    const std::size_t page = person / perPage;
    const PageRange people = PageRange::of(page, perPage, walkersOf(recording).size());
    std::vector<Frame> frames;
    Track track;
    for (std::size_t chunk = 0; chunk < recording.chunkCount(); ++chunk) {
        task.throwIfCancelled();
        shapeFor(frames, recording, chunk, people.count);
        decodePage(recording.page(peopleChannel, chunk, page), frames, {0, people.count});
        for (const Frame& frame : frames) {
            const PersonSample& sample = frame[person - people.first];
            if (sample.isPresent()) {
                track.points.push_back(sample.position() + recording.origin());
                track.levels.push_back(sample.level);
            } else if (track.points.empty()) {
                ++track.firstFrame;
            } else {
                return track;
            }
        }
    }
    return track;
}

} // namespace muster
