#include "core/traffic/casualties.h"

#include "core/model/basics/body.h"

namespace muster {
namespace {

constexpr double personMass = 75;
constexpr double launchAngle = 12 * radiansPerDegree;
/// A slower vehicle only pushes people aside, unless they cannot give way.
constexpr double slowestStrike = 1;
constexpr double clothingFriction = 0.5;

struct Touch {
    double share;
    /// Out of the vehicle.
    Vec2 normal;
};

std::optional<Touch> touchOf(const OrientedBox& outline, const Segment& move) {
    constexpr double longestStride = body::radius / 4;
    const int strides = static_cast<int>(move.length() / longestStride) + 1;
    for (int stride = 0; stride <= strides; ++stride) {
        const double share = static_cast<double>(stride) / strides;
        const Vec2 away = move.at(share) - outline.closestTo(move.at(share));
        if (length(away) <= body::radius) {
            return Touch{share, length(away) > 1e-9 ? unit(away) : move.direction() * -1};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Casualty> Casualties::thrown(std::uint32_t index, MovingVehicle& vehicle,
                                           const Pedestrian& pedestrian, double time) {
    RigidBody& body = vehicle.body;
    const Vec2 panel = body.velocityAt(pedestrian.position);
    const Vec2 relative = panel - pedestrian.velocity;
    const OrientedBox outline = vehicle.outline();
    const bool isPinned = length(panel) > 0 && outline.contains(pedestrian.position);
    if ((length(panel) < slowestStrike && !isPinned) ||
        !outline.grown(body::radius + length(relative) * crash::tickTime)
             .contains(pedestrian.position)) {
        return std::nullopt;
    }
    const std::optional<Touch> touch =
        touchOf(outline, {pedestrian.position, pedestrian.position - relative * crash::tickTime});
    if (!touch || dot(relative, touch->normal) <= 0) {
        return std::nullopt;
    }
    const Vec2 closing = turnedBack(relative, touch->normal);
    const double across =
        closing.x / (1 / personMass + body.mobilityAt(pedestrian.position, touch->normal));
    const double along =
        closing.y / (1 / personMass + body.mobilityAt(pedestrian.position, leftOf(touch->normal)));
    const Vec2 impulse =
        turned({across, std::clamp(along, -clothingFriction * across, clothingFriction * across)},
               touch->normal);
    Impact impact{
        time + touch->share * crash::tickTime,
        0,
        pedestrian.position,
        {Party{Party::Type::Vehicle, index}, Party{Party::Type::Person, pedestrian.person}},
        closing.x};
    impact.effects[0] = {vehicle.speed(), turnedBack(impulse / -body.mass, body.forward)};
    impact.effects[1] = {length(pedestrian.velocity),
                         turnedBack(impulse / personMass, Mover::of(pedestrian).outline.forward)};
    body.push(impulse * -1, pedestrian.position);
    impact.effects[0].spin = body.spin;
    vehicle.crashedAt = vehicle.crashedAt.value_or(impact.time);
    const double rise = across / personMass * std::tan(launchAngle);
    return Casualty{pedestrian.person,
                    pedestrian.position,
                    pedestrian.velocity + impulse / personMass,
                    unit(impulse),
                    rise,
                    impact.time + 2 * rise / gravity,
                    impact,
                    {index}};
}

bool Casualties::strikes(std::uint32_t index, MovingVehicle& vehicle, const Pedestrian& pedestrian,
                         double time) {
    std::optional<Casualty> casualty = thrown(index, vehicle, pedestrian, time);
    if (casualty) {
        casualties_.push_back(std::move(*casualty));
    }
    return casualty.has_value();
}

std::vector<std::array<Party, 2>> Casualties::strikeAgain(std::span<MovingVehicle> vehicles,
                                                          std::span<const std::uint32_t> present,
                                                          const BoxGrid& rooms, double time) {
    std::vector<std::array<Party, 2>> strikes;
    for (Casualty& casualty : casualties_) {
        for (const std::uint32_t room :
             rooms.overlapping(Box{casualty.position, casualty.position}.grown(body::radius))) {
            const std::uint32_t index = present[room];
            const bool mayStrike =
                !vehicles[index].isAbsent() && std::ranges::count(casualty.struckBy, index) == 0;
            if (std::optional<Casualty> again =
                    mayStrike
                        ? thrown(index, vehicles[index],
                                 {casualty.person, casualty.position, casualty.velocity, {}}, time)
                        : std::nullopt) {
                finish(casualty);
                std::ranges::copy(casualty.struckBy, std::back_inserter(again->struckBy));
                casualty = std::move(*again);
                strikes.push_back({Party{Party::Type::Vehicle, index},
                                   Party{Party::Type::Person, casualty.person}});
            }
        }
    }
    return strikes;
}

/// A wall takes away the part of the velocity that leads into it.
void Casualties::move(Casualty& casualty, Vec2 offset) const {
    const Scenery::Nearby nearby = scenery_.around(
        Box{casualty.position, casualty.position}.grown(length(offset) + body::radius));
    const int strides = static_cast<int>(length(offset) / (body::wallRadius / 4)) + 1;
    Vec2 stride = offset / strides;
    for (int i = 0; i < strides; ++i) {
        const auto turnAside = [&](Vec2 closest, double room) {
            const Vec2 away = unit(casualty.position - closest);
            if (distance(casualty.position, closest) < room + length(stride) &&
                dot(stride, away) < -1e-9) {
                stride = stride - away * dot(stride, away);
                casualty.velocity = casualty.velocity - away * dot(casualty.velocity, away);
                return true;
            }
            return false;
        };
        const auto isTurned = [&] {
            return std::ranges::any_of(nearby.edges,
                                       [&](const Segment& edge) {
                                           return turnAside(edge.closestTo(casualty.position),
                                                            body::wallRadius);
                                       }) ||
                   std::ranges::any_of(nearby.poles, [&](const Disc& pole) {
                       return turnAside(pole.centre, pole.radius + body::wallRadius);
                   });
        };
        // Turned twice, they are in a corner.
        if (isTurned() && std::invoke(isTurned)) {
            casualty.velocity = {};
            return;
        }
        casualty.position = casualty.position + stride;
    }
}

void Casualties::advance(std::span<const MovingVehicle> vehicles, double time) {
    for (Casualty& casualty : casualties_) {
        if (!casualty.impact) {
            continue;
        }
        const double span =
            std::min(crash::tickTime, time + crash::tickTime - casualty.impact->time);
        const Vec2 before = casualty.velocity;
        if (time + crash::tickTime / 2 >= casualty.landsAt) {
            // The landing takes its share of the speed at once.
            const double loss = slidingFrictionOn(scenery_.gripAt(casualty.position)) *
                                (gravity * span + std::exchange(casualty.rise, 0));
            casualty.velocity = unit(before) * std::max(0.0, length(before) - loss);
        }
        move(casualty, (before + casualty.velocity) * (span / 2));
        const MovingVehicle& vehicle = vehicles[casualty.impact->parties[0].index];
        const OrientedBox outline = vehicle.outline();
        const bool isUnder =
            casualty.rise == 0 && !vehicle.isAbsent() && outline.contains(casualty.position);
        casualty.impact->runsOver = casualty.impact->runsOver || isUnder;
        const bool comesNearer = !vehicle.isAbsent() && !vehicle.isStill() &&
                                 dot(vehicle.body.velocity,
                                     casualty.position - outline.toWorld({-outline.half.x, 0})) > 0;
        if (casualty.velocity == Vec2{} && (casualty.impact->runsOver || !comesNearer)) {
            finish(casualty);
        }
    }
}

void Casualties::finish(Casualty& casualty) {
    if (casualty.impact) {
        casualty.impact->throwDistance = distance(casualty.impact->place, casualty.position);
        finished_->push_back(*std::exchange(casualty.impact, std::nullopt));
    }
}

void Casualties::finishAll() {
    for (Casualty& casualty : casualties_) {
        finish(casualty);
    }
}

} // namespace muster
