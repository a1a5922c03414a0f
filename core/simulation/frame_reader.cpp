#include "core/simulation/frame_reader.h"

#include <tbb/parallel_for.h>

namespace muster {
namespace {

void shapeFor(std::vector<Frame>& frames, const Recording& recording, std::size_t chunk,
              std::size_t people) {
    const std::size_t perChunk = recording.layout().framesPerChunk();
    frames.resize(std::min(perChunk, recording.frameCount() - chunk * perChunk), Frame(people));
}

} // namespace

const Frame& FrameReader::frame(std::size_t index) {
    const ChunkLayout layout = recording_->layout();
    const std::size_t wanted = index / layout.framesPerChunk();
    if (chunks_[0].index != wanted) {
        std::swap(chunks_[0], chunks_[1]);
    }
    Chunk& chunk = chunks_[0];
    if (chunk.index != wanted) {
        chunk.index.reset();
        shapeFor(chunk.frames, *recording_, wanted, layout.people);
        tbb::parallel_for(std::size_t{0}, layout.peoplePages(), [&](std::size_t page) {
            decodePage(recording_->page(wanted, page), chunk.frames, layout.peopleOf(page));
        });
        chunk.index = wanted;
    }
    return chunk.frames.at(index % layout.framesPerChunk());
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
    const Vec2 origin = recording_->cast()->origin;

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

void holdUntilStruck(std::vector<PersonState>& people, std::span<const Impact> impacts,
                     double time) {
    for (const Impact& impact : impacts) {
        const auto person =
            std::ranges::lower_bound(people, impact.parties[1].index, {}, &PersonState::person);
        if (!impact.strikesPerson() || person == people.end() ||
            person->person != impact.parties[1].index) {
            continue;
        }
        person->isDown = person->isDown || time >= impact.time;
        const double frame = std::floor(impact.time / frameTime) * frameTime;
        if (time > frame && time < frame + frameTime) {
            const double flown =
                std::max(0.0, time - impact.time) / (frame + frameTime - impact.time);
            person->position =
                lerp(impact.place, person->position, flown * frameTime / (time - frame));
        }
    }
}

std::size_t Track::pointsUpTo(double time) const {
    const auto frames = static_cast<std::size_t>(time / frameTime + 1e-6) + 1;
    return std::min(points.size(), frames - std::min(frames, firstFrame));
}

Track Track::of(const Recording& recording, std::uint32_t person, const Task& task) {
    const ChunkLayout layout = recording.layout();
    const std::size_t page = person / ChunkLayout::peoplePerPage;
    const PageRange people = layout.peopleOf(page);
    std::vector<Frame> frames;
    Track track;
    for (std::size_t chunk = 0; chunk * layout.framesPerChunk() < recording.frameCount(); ++chunk) {
        task.throwIfCancelled();
        shapeFor(frames, recording, chunk, people.count);
        decodePage(recording.page(chunk, page), frames, {0, people.count});
        for (const Frame& frame : frames) {
            const PersonSample& sample = frame[person - people.first];
            if (sample.isPresent()) {
                track.points.push_back(sample.position() + recording.cast()->origin);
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
