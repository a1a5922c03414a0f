#pragma once

#include "core/systems/bodies/body_record.h"
#include "core/task.h"

namespace muster {

/// The tracks of all loose bodies over one chunk, from the last frame of the chunk before.
QByteArray encodeBodyPage(const std::vector<BodyTrack>& tracks);
/// Throws InputError if it is damaged.
std::vector<BodyTrack> decodeBodyPage(const QByteArray& page, std::size_t bodies);

/// Reads the loose bodies of a recording, in the scenario's coordinates. It keeps the chunks that
/// it last read.
class BodyReader {
public:
    explicit BodyReader(const Recording& recording) : recording_(recording) {}

    std::vector<BodySample> bodiesAt(double time);
    /// Where one has been in the last few seconds, ending where it is.
    Points trailOf(std::uint32_t body, double time);
    /// All their samples, thinned to about `most` for each.
    std::vector<BodyTrack> tracks(std::size_t most, const Task& task = {});

private:
    [[nodiscard]] std::size_t chunkAt(double time) const;
    const std::vector<BodyTrack>& chunk(std::size_t index);

    const Recording& recording_;
    std::map<std::size_t, std::vector<BodyTrack>> chunks_;
};

} // namespace muster
