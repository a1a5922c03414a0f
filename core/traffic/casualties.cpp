#include "core/traffic/casualties.h"

#include "core/model/basics/body.h"

namespace muster {
namespace {

/// Of a standing person's height: where their centre of gravity is, and their radius of gyration.
constexpr double cgShare = 0.55, gyrationShare = 0.25;
/// Of the centre of gravity, when they lie and when they ride.
constexpr double lyingHeight = 0.15, seatedHeight = 1.15;
/// These three are fitted to the throws of Toor and Araszewski (2003): the share of the speed that
/// a wrap passes on, its angle upwards, and how long the body is held up while it folds.
constexpr double wrapShare = 0.89;
constexpr double launchAngle = 10 * radiansPerDegree;
constexpr double contactTime = 0.25;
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

/// How a body meets a panel.
struct Blow {
    Trajectory trajectory = Trajectory::Forward;
    /// How much of the closing speed it takes away, and how much of that it turns upwards.
    double share = 1, lift = 0;
};

/// `point` and `normal` are in the vehicle's own coordinates.
Blow blowOf(const VehicleSpec& spec, Vec2 point, Vec2 normal, const Casualty& victim) {
    constexpr double fullWrap = 0.85, noWrap = 1.1, bonnetShare = 0.27;
    const double middle = victim.altitude + lyingHeight;
    const bool isFront = normal.x >= std::abs(normal.y);
    const bool isBonnet = isFront || point.x > spec.cgToFront - bonnetShare * spec.length;
    const double panel = isBonnet ? spec.frontHeight : spec.height;
    const double wrap = std::clamp((noWrap - panel / middle) / (noWrap - fullWrap), 0.0, 1.0);
    if (isFront) {
        // The bonnet and the windscreen catch what the bumper has left.
        return {wrap > 0.5 ? Trajectory::Wrap : Trajectory::Forward,
                std::lerp(1.0, wrapShare, wrap), wrap * std::tan(launchAngle)};
    }
    const double lever = std::max(0.0, middle - panel) / (gyrationShare * victim.height);
    return {wrap > 0.5 ? Trajectory::Vault : Trajectory::Forward, 1 / (1 + lever * lever),
            wrap * std::tan(launchAngle)};
}

/// The panel that has stopped someone goes on holding them off while they fall beside it.
void holdOff(Casualty& casualty, MovingVehicle& vehicle) {
    const Vec2 away = casualty.position - vehicle.outline().closestTo(casualty.position);
    const Vec2 normal = unit(away);
    const double closing =
        dot(vehicle.body.velocityAt(casualty.position) - casualty.velocity, normal);
    if (length(away) < body::radius && dot(casualty.velocity, normal) < 0 && closing > 0) {
        const Vec2 impulse =
            normal *
            (closing / (1 / casualty.mass + vehicle.body.mobilityAt(casualty.position, normal)));
        casualty.velocity = casualty.velocity + impulse / casualty.mass;
        vehicle.body.push(impulse * -1, casualty.position);
    }
}

} // namespace

std::optional<Casualty> Casualties::thrown(Fleet fleet, std::uint32_t unit, Casualty victim,
                                           double time) {
    MovingVehicle& vehicle = fleet[unit];
    RigidBody& body = vehicle.body;
    const Vec2 place = victim.position;
    const Vec2 panel = body.velocityAt(place);
    const Vec2 relative = panel - victim.velocity;
    const OrientedBox outline = vehicle.outline();
    const bool isPinned = length(panel) > 0 && outline.contains(place);
    // One who walks into a vehicle is not struck by it, but one who flies into it is.
    const double pace = victim.struckBy.empty() ? length(panel) : length(relative);
    if ((pace < slowestStrike && !isPinned) ||
        !outline.grown(body::radius + length(relative) * crash::tickTime).contains(place)) {
        return std::nullopt;
    }
    const std::optional<Touch> touch =
        touchOf(outline, {place, place - relative * crash::tickTime});
    if (!touch || dot(relative, touch->normal) <= 0) {
        return std::nullopt;
    }
    const Blow blow =
        blowOf(vehicle.spec, body.toLocal(place), turnedBack(touch->normal, body.forward), victim);
    const Vec2 closing = turnedBack(relative, touch->normal);
    const double across =
        blow.share * closing.x / (1 / victim.mass + body.mobilityAt(place, touch->normal));
    const double along =
        blow.share * closing.y / (1 / victim.mass + body.mobilityAt(place, leftOf(touch->normal)));
    const Vec2 impulse =
        turned({across, std::clamp(along, -clothingFriction * across, clothingFriction * across)},
               touch->normal);
    MovingVehicle& whole = fleet.vehicleOf(unit);
    Impact impact{time + touch->share * crash::tickTime,
                  0,
                  place,
                  {Party{Party::Type::Vehicle, fleet.indexOf(unit)}, victim.party},
                  closing.x};
    impact.trajectory = blow.trajectory;
    impact.effects[0] = {whole.speed(), turnedBack(impulse / -whole.mass(), body.forward)};
    impact.effects[0].isOnTrailer = fleet.isTrailer(unit);
    impact.effects[1] = {length(victim.velocity),
                         turnedBack(impulse / victim.mass, victim.heading)};
    body.push(impulse * -1, place);
    impact.effects[0].spin = body.spin;
    whole.crashedAt = whole.crashedAt.value_or(impact.time);
    if (closing.x > slowestStrike) {
        vehicle.fall(impact.time, impulse * -1);
    }
    victim.velocity = victim.velocity + impulse / victim.mass;
    victim.heading = muster::unit(impulse);
    victim.rise = blow.lift * across / victim.mass;
    victim.movedTo = impact.time;
    victim.fallsFrom = impact.time + (victim.altitude > 0 ? contactTime : 0);
    victim.carrier = blow.trajectory == Trajectory::Forward || vehicle.spec.isTwoWheeler()
                         ? std::nullopt
                         : std::optional(unit);
    victim.impact = impact;
    victim.struckBy.push_back(fleet.indexOf(unit));
    victim.isAtRest = false;
    return victim;
}

bool Casualties::strikes(Fleet fleet, std::uint32_t unit, const Pedestrian& pedestrian,
                         double time) {
    std::optional<Casualty> casualty = thrown(fleet, unit,
                                              {{Party::Type::Person, pedestrian.person},
                                               pedestrian.stature.height,
                                               pedestrian.stature.mass,
                                               pedestrian.position,
                                               pedestrian.velocity,
                                               Mover::of(pedestrian).outline.forward,
                                               cgShare * pedestrian.stature.height - lyingHeight},
                                              time);
    if (casualty) {
        casualties_.push_back(std::move(*casualty));
    }
    return casualty.has_value();
}

void Casualties::followRider(MovingVehicle& vehicle, std::uint32_t index) {
    if (const auto start = std::exchange(vehicle.unseating, std::nullopt)) {
        casualties_.push_back({.party = {Party::Type::Rider, index},
                               .height = PersonType{}.height,
                               .mass = vehicle.spec.riderMass,
                               .position = start->position,
                               .velocity = start->velocity,
                               .heading = vehicle.body.forward,
                               .altitude = seatedHeight - lyingHeight,
                               .movedTo = start->time,
                               .fallsFrom = start->time,
                               .struckBy = {index}});
        vehicle.rider = raised(start->position, casualties_.back().altitude);
    }
}

std::vector<std::array<Party, 2>> Casualties::strikeAgain(Fleet fleet,
                                                          std::span<const std::uint32_t> present,
                                                          const BoxGrid& rooms, double time) {
    std::vector<std::array<Party, 2>> strikes;
    for (Casualty& casualty : casualties_) {
        for (const std::uint32_t room :
             rooms.overlapping(Box{casualty.position, casualty.position}.grown(body::radius))) {
            const std::uint32_t unit = present[room];
            // A two-wheeler that lies is too low to strike anyone.
            const bool mayStrike = !fleet.vehicleOf(unit).isAbsent() && !fleet[unit].rider &&
                                   std::ranges::count(casualty.struckBy, fleet.indexOf(unit)) == 0;
            if (std::optional<Casualty> again =
                    mayStrike ? thrown(fleet, unit, casualty, time) : std::nullopt) {
                finish(casualty);
                casualty = std::move(*again);
                strikes.push_back(casualty.impact->parties);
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

/// Whatever stops their fall, the ground or a bonnet, rubs in proportion.
void Casualties::fly(Casualty& casualty, Fleet fleet, double span) const {
    constexpr double highestStep = 0.4;
    if (casualty.movedTo < casualty.fallsFrom) {
        return;
    }
    MovingVehicle* below = casualty.carrier ? &fleet[*casualty.carrier] : nullptr;
    const bool isOverBonnet = below != nullptr && !below->isAbsent() &&
                              below->outline().contains(casualty.position) &&
                              casualty.altitude > below->spec.frontHeight - highestStep;
    const double floor = isOverBonnet ? below->spec.frontHeight : 0;
    casualty.altitude += (casualty.rise - gravity * span / 2) * span;
    casualty.rise -= gravity * span;
    if (casualty.altitude > floor) {
        return;
    }
    casualty.altitude = floor;
    const double landing = std::max(0.0, -std::exchange(casualty.rise, 0));
    if (isOverBonnet) {
        const Vec2 slip = below->body.velocityAt(casualty.position) - casualty.velocity;
        const double toStop =
            length(slip) /
            (1 / casualty.mass + below->body.mobilityAt(casualty.position, unit(slip)));
        const Vec2 impulse =
            unit(slip) * std::min(toStop, clothingFriction * landing * casualty.mass);
        casualty.velocity = casualty.velocity + impulse / casualty.mass;
        below->body.push(impulse * -1, casualty.position);
        return;
    }
    const Vec2 velocity = casualty.velocity - ground_.slopeAt(casualty.position) * landing;
    const double loss = slidingFrictionOn(ground_.gripAt(casualty.position), friction) * landing;
    casualty.velocity = unit(velocity) * std::max(0.0, length(velocity) - loss);
}

void Casualties::advance(Fleet fleet, double time) {
    constexpr double creep = 0.01;
    // A rider is cleared away with the wreck.
    std::erase_if(casualties_, [&](Casualty& casualty) {
        const bool isCleared =
            casualty.party.type == Party::Type::Rider && fleet[casualty.party.index].isAbsent();
        if (isCleared) {
            finish(casualty);
        }
        return isCleared;
    });
    for (Casualty& casualty : casualties_) {
        if (casualty.isAtRest) {
            continue;
        }
        const double span = time + crash::tickTime - casualty.movedTo;
        if (casualty.impact && casualty.impact->trajectory == Trajectory::Forward) {
            MovingVehicle& vehicle = fleet[casualty.impact->parties[0].index];
            if (!vehicle.isAbsent() && !vehicle.spec.isTwoWheeler()) {
                holdOff(casualty,
                        casualty.impact->effects[0].isOnTrailer ? *vehicle.trailer : vehicle);
            }
        }
        const Vec2 before = casualty.velocity;
        fly(casualty, fleet, span);
        move(casualty, (before + casualty.velocity) * (span / 2));
        casualty.movedTo += span;
        if (casualty.party.type == Party::Type::Rider) {
            fleet[casualty.party.index].rider = raised(casualty.position, casualty.altitude);
        }
        bool comesNearer = false;
        for (const MovingVehicle* unit = casualty.impact ? &fleet[casualty.impact->parties[0].index]
                                                         : nullptr;
             unit != nullptr && !unit->isAbsent() && !unit->spec.isTwoWheeler();
             unit = unit->trailer.get()) {
            const OrientedBox outline = unit->outline();
            casualty.impact->runsOver = casualty.impact->runsOver ||
                                        (casualty.altitude == 0 && unit->speed() > slowestStrike &&
                                         outline.contains(casualty.position));
            comesNearer =
                comesNearer || (!casualty.impact->runsOver && unit->speed() > creep &&
                                dot(unit->body.velocity,
                                    casualty.position - outline.toWorld({-outline.half.x, 0})) > 0);
        }
        if (length(casualty.velocity) < creep && casualty.rise == 0 &&
            casualty.movedTo > casualty.fallsFrom + crash::tickTime && !comesNearer) {
            casualty.velocity = {};
            casualty.isAtRest = true;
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
