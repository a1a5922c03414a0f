#include "editor/charts/body_curves.h"

#include "core/text.h"
#include "editor/layers/body_snapshot.h"
#include "editor/style/units.h"

namespace muster {
namespace {

/// Its own samples in the range, so that a rebound stays sharp; or evenly spread times, if those
/// are too many or too few.
std::vector<BodySample> samplesIn(const BodyTrack& track, TimeRange range) {
    constexpr int fewest = 200;
    constexpr int most = 1500;
    const auto first = std::ranges::lower_bound(track, range.from, {}, &BodySample::time);
    const auto last = std::ranges::upper_bound(track, range.to, {}, &BodySample::time);
    std::vector<BodySample> samples(first, last - first <= most ? last : first);
    const int count = last - first > most ? most : last - first < fewest ? fewest : 0;
    for (int i = 0; i < count; ++i) {
        samples.push_back(
            sampleAt(track, std::lerp(range.from, std::min(range.to, track.back().time),
                                      i / (count - 1.0))));
    }
    std::ranges::stable_sort(samples, {}, &BodySample::time);
    return samples;
}

} // namespace

std::size_t samplesToPlot(std::size_t bodies) {
    return std::max<std::size_t>(400'000 / std::max<std::size_t>(bodies, 1), 1000);
}

BodyCurves BodyCurves::of(const std::vector<BodyTrack>& tracks, const QStringList& names,
                          const std::vector<std::uint32_t>& shown, TimeRange range) {
    if (shown.empty()) {
        return {};
    }
    BodyCurves curves{{{Text::tr("x"), exitColour(0), {}}, {Text::tr("y"), exitColour(1), {}}},
                      {},
                      {{Text::tr("Kinetic"), exitColour(0), {}},
                       {Text::tr("Potential"), exitColour(1), {}},
                       {Text::tr("Total"), exitColour(2), {}}}};
    for (const std::uint32_t body : shown) {
        Curve& curve = curves.speed.emplace_back(
            Curve{shown.size() > 1 ? names[body] : QString(), bodyColour(body), {}});
        for (const BodySample& sample : samplesIn(tracks[body], range)) {
            curve.points.push_back(
                {sample.time, length(sample.velocity) * ShownUnit::factorOf("m/s")});
        }
    }
    for (const BodySample& sample : samplesIn(tracks[shown.front()], range)) {
        const Vec2 position = sample.position * ShownUnit::factorOf("m");
        curves.position[0].points.push_back({sample.time, position.x});
        curves.position[1].points.push_back({sample.time, position.y});
        Vec2 sum;
        for (const BodyTrack& track : tracks) {
            const BodySample each = sampleAt(track, sample.time);
            sum = sum + Vec2{each.kinetic, each.potential};
        }
        curves.energy[0].points.push_back({sample.time, sum.x});
        curves.energy[1].points.push_back({sample.time, sum.y});
        curves.energy[2].points.push_back({sample.time, sum.x + sum.y});
    }
    return curves;
}

} // namespace muster
