#pragma once

#include "core/crowd/person_sample.h"
#include "core/systems/crowd/crowd_record.h"
#include "core/task.h"

#include <array>

namespace muster {

/// A person who is inside at some moment, in the scenario's coordinates.
struct PersonState {
    std::uint32_t person = 0;
    float heading = 0;
    float speed = 0;
    float density = 0;
    Vec2 position;
    /// They have been struck by a vehicle.
    bool isDown = false;
    std::int16_t level = 0;
};

/// Reads a recording's frames, finished or not, and keeps the last two chunks at hand.
class FrameReader {
public:
    explicit FrameReader(std::shared_ptr<const Recording> recording)
        : recording_(std::move(recording)) {}

    /// The reference holds until frames of two other chunks have been asked for.
    const Frame& frame(std::size_t index);
    /// Everyone inside, by person, interpolated between frames. The time is held to what exists.
    std::vector<PersonState> peopleAt(double time);

private:
    struct Chunk {
        std::optional<std::size_t> index;
        std::vector<Frame> frames;
    };

    std::shared_ptr<const Recording> recording_;
    /// The one last used comes first.
    std::array<Chunk, 2> chunks_;
};

/// Where one person is in every frame so far that has them.
struct Track {
    std::size_t firstFrame = 0;
    Points points;
    std::vector<std::int16_t> levels;

    /// Reads only their pages.
    static Track of(const Recording& recording, std::uint32_t person, const Task& task = {});

    /// How many of its points are not later than this.
    [[nodiscard]] std::size_t pointsUpTo(double time) const;
};

} // namespace muster
