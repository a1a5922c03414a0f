#include "core/systems/traffic/vehicle_reader.h"

#include "core/systems/traffic/traffic_page.h"

namespace muster {
namespace {

/// Positions and angles follow a cubic that has the recorded velocities at both ends.
VehicleSample between(const VehicleSample& from, const VehicleSample& to, double time) {
    const double span = to.time() - from.time();
    const double t = (time - from.time()) / span;
    const double ease = t * t * (3 - 2 * t);
    const double early = t * (1 - t) * (1 - t) * span;
    const double late = -t * t * (1 - t) * span;
    VehicleSample sample = from;
    sample.position =
        lerp(from.position, to.position, ease) + from.velocity * early + to.velocity * late;
    sample.angle = std::lerp(from.angle, to.angle, ease) + from.spin * early + to.spin * late;
    sample.velocity = lerp(from.velocity, to.velocity, t);
    sample.acceleration = to.acceleration;
    sample.steer = std::lerp(from.steer, to.steer, t);
    sample.travelled = std::lerp(from.travelled, to.travelled, t);
    sample.roll = std::lerp(from.roll, to.roll, t);
    sample.trailerAngle = std::lerp(from.trailerAngle, to.trailerAngle, t);
    if (to.rider && from.rider) {
        sample.rider = lerp(*from.rider, *to.rider, t);
    }
    return sample;
}

/// In recordings of version 5, the ends could crush by 27 % of the length, and by 1.5 m at most.
void deepenEnds(VehicleTrack& track, const VehicleSpec& spec) {
    const ShellShape shape(spec);
    const double share = std::min(0.27 * spec.length, 1.5) / shape.depthOf(Face::Front);
    for (Dent& dent : track.dents) {
        for (std::size_t i = 0; i < shape.size(); ++i) {
            if (const Face face = shape.faceOfParticle(i);
                face == Face::Front || face == Face::Rear) {
                dent.travels[i] = static_cast<std::uint16_t>(std::lround(dent.travels[i] * share));
            }
        }
    }
}

} // namespace

VehicleReader::VehicleReader(const Recording& recording) : recording_(recording) {
    particles_.reserve(vehicleElementsOf(recording).size());
    for (std::size_t vehicle = 0; vehicle < vehicleElementsOf(recording).size(); ++vehicle) {
        const Vehicle& settings = vehicleOf(recording, vehicle);
        const std::optional<VehicleSpec> trailer = VehicleSpec::trailerOf(settings);
        particles_.push_back(ShellShape(VehicleSpec::of(settings)).size() +
                             (trailer ? ShellShape(*trailer).size() : 0));
    }
}

const std::vector<VehicleTrack>& VehicleReader::chunk(std::size_t index) {
    if (index_ != index) {
        TrafficPage page = decodeTrafficPage(recording_.page(vehicleChannel, index), particles_);
        tracks_ = std::move(page.tracks);
        for (std::size_t vehicle = 0; vehicle < tracks_.size() && page.isVersion5; ++vehicle) {
            if (!tracks_[vehicle].dents.empty()) {
                deepenEnds(tracks_[vehicle], VehicleSpec::of(vehicleOf(recording_, vehicle)));
            }
        }
        index_ = index;
    }
    return tracks_;
}

std::vector<VehicleState> VehicleReader::vehiclesAt(double time) {
    if (particles_.empty() || recording_.frameCount() == 0) {
        return {};
    }
    constexpr double roundingSlack = 1e-6;
    time = std::clamp(time, 0.0, recording_.duration());
    const auto frame =
        static_cast<std::size_t>(std::max(0.0, std::ceil(time / frameTime - roundingSlack)));
    const double millisecond = (time + roundingSlack) * 1000;
    std::vector<VehicleState> states;
    const std::vector<VehicleTrack>& tracks = chunk(frame / recording_.framesPerChunk());
    for (std::uint32_t vehicle = 0; vehicle < tracks.size(); ++vehicle) {
        const auto& [samples, dents] = tracks[vehicle];
        if (samples.empty() || samples.front().millisecond > millisecond) {
            continue;
        }
        const auto next = std::ranges::upper_bound(samples.begin() + 1, samples.end(), millisecond,
                                                   {}, &VehicleSample::millisecond);
        const VehicleSample& last = *(next - 1);
        if (last.intent == Intent::Gone) {
            continue;
        }
        const bool isExact = next == samples.end() || time < last.time() + roundingSlack;
        VehicleState& state =
            states.emplace_back(VehicleState{vehicle, isExact ? last : between(last, *next, time)});
        state.motion.shift(recording_.origin());
        if (const auto dent = std::ranges::upper_bound(dents, millisecond, {}, &Dent::millisecond);
            dent != dents.begin()) {
            std::ranges::transform((dent - 1)->travels, std::back_inserter(state.travels),
                                   [](std::uint16_t travel) { return travel / Dent::fullTravel; });
        }
    }
    return states;
}

void holdUntilStruck(std::vector<PersonState>& people, std::span<const Impact> impacts,
                     double time) {
    for (const Impact& impact : impacts) {
        const auto person =
            std::ranges::lower_bound(people, impact.parties[1].index, {}, &PersonState::person);
        if (impact.parties[1].type != Party::Type::Person || person == people.end() ||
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

std::vector<std::vector<VehicleSample>>
samplesOf(const Recording& recording, std::span<const std::uint32_t> vehicles, const Task& task) {
    VehicleReader reader(recording);
    std::vector<std::vector<VehicleSample>> found(vehicles.size());
    for (std::size_t chunk = 0;
         !vehicles.empty() && chunk * recording.framesPerChunk() < recording.frameCount();
         ++chunk) {
        task.throwIfCancelled();
        for (std::size_t i = 0; i < vehicles.size(); ++i) {
            for (const VehicleSample& sample : reader.chunk(chunk)[vehicles[i]].samples) {
                if (sample.intent != Intent::Gone &&
                    (found[i].empty() || sample.millisecond > found[i].back().millisecond)) {
                    found[i].push_back(sample);
                }
            }
        }
    }
    return found;
}

} // namespace muster
