#include "core/systems/bodies/body_pages.h"

#include "core/compression.h"
#include "core/error.h"
#include "core/text.h"

#include <QDataStream>
#include <QIODevice>

namespace muster {

QByteArray encodeBodyPage(const std::vector<BodyTrack>& tracks) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const BodyTrack& track : tracks) {
        stream << static_cast<quint32>(track.size());
        for (BodySample sample : track) {
            std::apply([&stream](auto... figures) { (stream << ... << figures); },
                       sample.figures());
        }
    }
    return compressed(bytes);
}

std::vector<BodyTrack> decodeBodyPage(const QByteArray& page, std::size_t bodies) {
    constexpr std::size_t mostBytes = std::size_t{256} << 20;
    QDataStream stream(decompressed(page, mostBytes));
    std::vector<BodyTrack> tracks(bodies);
    for (BodyTrack& track : tracks) {
        quint32 count = 0;
        stream >> count;
        track.resize(count <= static_cast<std::size_t>(stream.device()->bytesAvailable()) /
                                  sizeof(BodySample)
                         ? count
                         : 0);
        for (BodySample& sample : track) {
            std::apply([&stream](auto&... figures) { (stream >> ... >> figures); },
                       sample.figures());
        }
        if (track.empty() || !std::ranges::all_of(track, &BodySample::isSound) ||
            !std::ranges::is_sorted(track, {}, &BodySample::time)) {
            throw InputError(Text::tr("a page of loose bodies is damaged"));
        }
    }
    return tracks;
}

std::size_t BodyReader::chunkAt(double time) const {
    const auto frame = static_cast<std::size_t>(std::ceil(std::max(0.0, time) / frameTime - 1e-6));
    return std::min(frame, recording_.frameCount() - 1) / recording_.framesPerChunk();
}

const std::vector<BodyTrack>& BodyReader::chunk(std::size_t index) {
    if (!chunks_.contains(index)) {
        std::erase_if(chunks_, [index](const auto& kept) {
            return kept.first + 1 != index && kept.first != index + 1;
        });
        for (BodyTrack& track : chunks_[index] = decodeBodyPage(recording_.page(bodyChannel, index),
                                                                bodyCountOf(recording_))) {
            for (BodySample& sample : track) {
                sample.position = sample.position + recording_.origin();
            }
        }
    }
    return chunks_[index];
}

std::vector<BodySample> BodyReader::bodiesAt(double time) {
    std::vector<BodySample> samples(recording_.frameCount() > 0 ? bodyCountOf(recording_) : 0);
    if (!samples.empty()) {
        std::ranges::transform(chunk(chunkAt(time)), samples.begin(),
                               [time](const BodyTrack& track) { return sampleAt(track, time); });
    }
    return samples;
}

Points BodyReader::trailOf(std::uint32_t body, double time) {
    constexpr double seconds = 8;
    constexpr std::size_t mostSamples = 150;
    constexpr int pointsBetween = 4;
    const std::size_t last = chunkAt(time);
    BodyTrack track = last > 0 ? chunk(last - 1)[body] : BodyTrack{};
    std::ranges::copy(chunk(last)[body], std::back_inserter(track));
    const auto end = std::ranges::upper_bound(track, time, {}, &BodySample::time);
    const std::span past(
        std::ranges::lower_bound(track.begin(), end, time - seconds, {}, &BodySample::time), end);
    Points trail;
    for (const BodySample& sample : past.last(std::min(past.size(), mostSamples))) {
        const double next = &sample == &past.back() ? time : (&sample + 1)->time;
        for (int point = 0; point < pointsBetween; ++point) {
            trail.push_back(
                sampleAt(track, std::lerp(sample.time, next, 1.0 * point / pointsBetween))
                    .position);
        }
    }
    trail.push_back(sampleAt(track, time).position);
    return trail;
}

std::vector<BodyTrack> BodyReader::tracks(std::size_t most, const Task& task) {
    std::vector<BodyTrack> all(bodyCountOf(recording_));
    std::vector<std::size_t> strides(all.size(), 1);
    for (std::size_t index = 0, last = chunkAt(recording_.duration()); index <= last; ++index) {
        task.throwIfCancelled();
        for (std::size_t body = 0; body < all.size(); ++body) {
            const BodyTrack& some = chunk(index)[body];
            for (std::size_t i = index > 0 ? 1 : 0; i < some.size(); i += strides[body]) {
                all[body].push_back(some[i]);
            }
            if (all[body].size() > most) {
                std::erase_if(all[body], [isOdd = true](const BodySample& /*sample*/) mutable {
                    return isOdd = !isOdd;
                });
                strides[body] *= 2;
            }
        }
    }
    return all;
}

} // namespace muster
