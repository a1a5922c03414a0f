#include "core/systems/traffic/traffic_page.h"

#include "core/compression.h"
#include "core/error.h"
#include "core/recording/varints.h"

namespace muster {
namespace {

constexpr std::size_t mostPageBytes = std::size_t{1} << 30;

/// A sample in whole units: millimetres, and 1/10,000 of a radian.
using Units = std::array<std::int32_t, 13>;
constexpr double perMetre = 1e3;
constexpr double perRadian = 1e4;

std::int32_t whole(double value, double scale) {
    return static_cast<std::int32_t>(std::clamp(std::round(value * scale), -2e9, 2e9));
}

Units unitsOf(const VehicleSample& sample) {
    return {sample.millisecond,
            whole(sample.position.x, perMetre),
            whole(sample.position.y, perMetre),
            whole(sample.angle, perRadian),
            whole(sample.travelled, 100),
            whole(sample.velocity.x, perMetre),
            whole(sample.velocity.y, perMetre),
            whole(sample.spin, 1e3),
            whole(sample.acceleration.x, 100),
            whole(sample.acceleration.y, 100),
            whole(sample.steer, 1e3),
            sample.brakes ? 1 : 0,
            static_cast<std::int32_t>(sample.intent)};
}

VehicleSample sampleOf(const Units& units) {
    const auto value = [&](std::size_t index, double scale) { return units.at(index) / scale; };
    if (units[12] < 0 || units[12] > static_cast<int>(Intent::Gone)) {
        VarintReader::fail();
    }
    return {units[0],
            {value(1, perMetre), value(2, perMetre)},
            {value(5, perMetre), value(6, perMetre)},
            value(3, perRadian),
            value(7, 1e3),
            {value(8, 100), value(9, 100)},
            value(10, 1e3),
            value(4, 100),
            units[11] != 0,
            static_cast<Intent>(units[12])};
}

/// What most vehicles never have, in the same units.
using Extras = std::array<std::int32_t, 6>;

Extras extrasOf(const VehicleSample& sample) {
    const Vec3 rider = sample.rider.value_or(Vec3{});
    return {whole(sample.roll, perRadian), whole(sample.trailerAngle, perRadian),
            sample.rider ? 1 : 0,          whole(rider.x, perMetre),
            whole(rider.y, perMetre),      whole(rider.z, perMetre)};
}

void writeExtras(VarintWriter& writer, const VehicleTrack& track) {
    const bool hasAny = std::ranges::any_of(track.samples, [](const VehicleSample& sample) {
        return sample.roll != 0 || sample.trailerAngle != 0 || sample.rider;
    });
    writer.code(hasAny ? 1U : 0U, 0);
    Extras last{};
    for (const VehicleSample& sample :
         std::span(track.samples).first(hasAny ? track.samples.size() : 0)) {
        const Extras now = extrasOf(sample);
        for (std::size_t i = 0; i < now.size(); ++i) {
            writer.code(now[i], static_cast<std::uint32_t>(last[i]));
        }
        last = now;
    }
}

void readExtras(VarintReader& reader, VehicleTrack& track) {
    std::uint32_t hasAny = 0;
    reader.code(hasAny, 0);
    Extras now{};
    for (VehicleSample& sample :
         std::span(track.samples).first(hasAny != 0 ? track.samples.size() : 0)) {
        for (std::int32_t& value : now) {
            reader.code(value, static_cast<std::uint32_t>(value));
        }
        sample.roll = now[0] / perRadian;
        sample.trailerAngle = now[1] / perRadian;
        sample.rider =
            now[2] != 0
                ? std::optional(Vec3{now[3] / perMetre, now[4] / perMetre, now[5] / perMetre})
                : std::nullopt;
    }
}

/// The first five run on as they did; the others stay as they were.
template <class Coder, class Sample>
void codeSample(Coder& coder, Sample& now, const Units& last, const Units& older) {
    constexpr std::size_t running = 5;
    for (std::size_t i = 0; i < now.size(); ++i) {
        const auto before = static_cast<std::uint32_t>(last[i]);
        coder.code(now[i],
                   i < running ? 2 * before - static_cast<std::uint32_t>(older[i]) : before);
    }
}

std::size_t readCount(VarintReader& reader, std::size_t valuesEach) {
    std::uint32_t count = 0;
    reader.code(count, 0);
    if (count > reader.bytesLeft() / valuesEach) {
        VarintReader::fail();
    }
    return count;
}

} // namespace

QByteArray encodeTrafficPage(std::span<const VehicleTrack> tracks) {
    std::size_t values = 0;
    for (const VehicleTrack& track : tracks) {
        values +=
            3 + track.samples.size() * (Units().size() + Extras().size()) +
            (track.dents.empty() ? 0
                                 : track.dents.size() * (track.dents.front().travels.size() + 1));
    }
    QByteArray bytes(static_cast<qsizetype>(values * longestVarint), Qt::Uninitialized);
    VarintWriter writer(bytes.data());
    for (const VehicleTrack& track : tracks) {
        writer.code(static_cast<std::uint32_t>(track.samples.size()), 0);
        Units last{};
        Units older{};
        for (const VehicleSample& sample : track.samples) {
            const Units now = unitsOf(sample);
            codeSample(writer, now, last, older);
            older = std::exchange(last, now);
        }
        writer.code(static_cast<std::uint32_t>(track.dents.size()), 0);
        for (std::size_t i = 0; i < track.dents.size(); ++i) {
            writer.code(track.dents[i].millisecond, 0);
            for (std::size_t particle = 0; particle < track.dents[i].travels.size(); ++particle) {
                writer.code(track.dents[i].travels[particle],
                            i == 0 ? 0 : track.dents[i - 1].travels[particle]);
            }
        }
    }
    for (const VehicleTrack& track : tracks) {
        writeExtras(writer, track);
    }
    return compressed(QByteArrayView(bytes.constData(), writer.end()));
}

TrafficPage decodeTrafficPage(const QByteArray& page, std::span<const std::size_t> particles) {
    const QByteArray bytes = decompressed(page, mostPageBytes);
    VarintReader reader(bytes);
    std::vector<VehicleTrack> tracks;
    for (const std::size_t size : particles) {
        VehicleTrack& track = tracks.emplace_back();
        track.samples.resize(readCount(reader, Units().size()));
        Units last{};
        Units older{};
        for (VehicleSample& sample : track.samples) {
            Units now{};
            codeSample(reader, now, last, older);
            sample = sampleOf(now);
            older = std::exchange(last, now);
        }
        track.dents.resize(readCount(reader, size));
        for (std::size_t i = 0; i < track.dents.size(); ++i) {
            reader.code(track.dents[i].millisecond, 0);
            track.dents[i].travels.resize(size);
            for (std::size_t particle = 0; particle < size; ++particle) {
                reader.code(track.dents[i].travels[particle],
                            i == 0 ? 0 : track.dents[i - 1].travels[particle]);
            }
        }
        if (std::ranges::adjacent_find(track.samples, std::greater_equal{},
                                       &VehicleSample::millisecond) != track.samples.end()) {
            VarintReader::fail();
        }
    }
    const bool isVersion5 = reader.isAtEnd();
    for (VehicleTrack& track : std::span(tracks).first(isVersion5 ? 0 : tracks.size())) {
        readExtras(reader, track);
    }
    if (!reader.isAtEnd()) {
        VarintReader::fail();
    }
    return {std::move(tracks), isVersion5};
}

} // namespace muster
