#include "core/traffic/close_group.h"

#include "core/physics/rigid_contacts.h"
#include "core/traffic/body_friction.h"
#include "core/traffic/crush_solver.h"

namespace muster {
namespace {

using namespace crash;

Box coreOf(MovingVehicle& vehicle) {
    return vehicle.shell().shape().cell.grown(coreReach);
}

/// Metal that was bent in an earlier impact gives little back, or wrecks would bounce for ever.
double dampingOf(const ShellContact& contact, const Shove& shove) {
    constexpr double deadParting = 0.2;
    const bool wasBent = std::ranges::any_of(contact.parts, [](const ShellContact::Part& part) {
        return part.shell != nullptr && part.shell->springs()[part.particle].sprungBack > 0;
    });
    const double least = wasBent ? 0.1 : std::clamp(1 - shove.overlap / deadOverlap, 0.0, 1.0);
    return std::clamp(1 + shove.closingSpeed / deadParting, least, 1.0);
}

/// The fastest that it could shake on its springs, in radians per second.
double naturalFrequencyOf(const VehicleSpec& spec) {
    constexpr double leverage = 4;
    const double b = std::ranges::max(spec.stiffness, {}, &Stiffness::b).b;
    return std::sqrt(leverage * residualShare * residualShare * b * spec.width / elasticGive /
                     (spec.mass - spec.riderMass));
}

} // namespace

int CloseGroup::partsPerStep() const {
    constexpr double mostRadiansPerPart = 0.7;
    double closing = 0;
    double frequency = 0;
    for (const Member& member : members_) {
        closing = std::max(closing, member.nearby.isEmpty() && member.rails.empty()
                                        ? 0
                                        : vehicleOf(member).topSpeed());
        frequency = std::max(frequency, naturalFrequencyOf(vehicleOf(member).spec));
    }
    for (const auto& [first, second] : pairs_) {
        const MovingVehicle& a = vehicles_[first];
        const MovingVehicle& b = vehicles_[second];
        closing =
            std::max(closing, distance(a.body.velocity, b.body.velocity) +
                                  std::max(a.topSpeed() - a.speed(), b.topSpeed() - b.speed()));
    }
    return static_cast<int>(
        std::ceil(stepTime * std::max(closing / longestStride, frequency / mostRadiansPerPart)));
}

void CloseGroup::advance(double time, int stepDivisor) {
    constexpr double farthestInATick = 2 * limits::vehicleSpeed * tickTime;
    for (Member& member : members_) {
        MovingVehicle& vehicle = vehicles_.vehicleOf(member.index);
        member.isAwake = !vehicle.isStill() || log_.isInImpact(vehicles_.indexOf(member.index));
        if (!member.isAwake) {
            vehicle.comeToRest();
        }
    }
    if (std::ranges::none_of(members_, &Member::isAwake)) {
        return;
    }
    for (Member& member : members_) {
        const Box reach = vehicleOf(member).outline().bounds().grown(farthestInATick);
        if (vehicleOf(member).layers.isGround()) {
            member.nearby = scenery_.rigidAround(reach);
            member.rails = rails_.around(reach);
        }
    }
    const int parts = partsPerStep() * stepDivisor;
    const double span = stepTime / parts;
    for (int step = 0; step < stepsPerTick; ++step) {
        for (int part = 0; part < parts; ++part) {
            const double now = time + step * stepTime + part * span;
            settle(span);
            for (const Touch& touch : touches_) {
                if (touch.shove.force != Vec2{}) {
                    log_.note(touch.shove, now);
                }
            }
            if (part == 0) {
                recordMoment(now, step == 0);
            }
            push(now, span);
            move(span);
        }
        for (const Member& member : members_) {
            vehicleOf(member).acceleration =
                (vehicleOf(member).body.velocity - member.velocityBefore) / stepTime;
        }
    }
    for (const Member& member : members_) {
        if (MovingVehicle& vehicle = vehicles_.vehicleOf(member.index);
            member.isAwake && vehicle.crashedAt && !vehicleOf(member).isDeforming) {
            vehicle.recordDent(time + tickTime);
        }
    }
}

/// Outside an impact, a tick is often enough to show a dent easing.
void CloseGroup::recordMoment(double time, bool startsTick) {
    for (Member& member : members_) {
        MovingVehicle& vehicle = vehicles_.vehicleOf(member.index);
        member.velocityBefore = vehicleOf(member).body.velocity;
        if (log_.isInImpact(vehicles_.indexOf(member.index)) ||
            (member.isAwake && vehicleOf(member).isDeforming && vehicle.crashedAt && startsTick)) {
            vehicle.record(time);
            vehicle.recordDent(time);
        }
    }
}

void CloseGroup::wake(std::uint32_t unit) {
    const std::uint32_t vehicle = vehicles_.indexOf(unit);
    memberOf(vehicle).isAwake = true;
    if (vehicles_[vehicle].trailer) {
        memberOf(vehicles_.trailerOf(vehicle)).isAwake = true;
    }
}

void CloseGroup::findTouches() {
    contacts_.clear();
    touches_.clear();
    const auto shelled = [this](std::uint32_t vehicle) {
        return ShelledBody{vehicles_[vehicle].body, vehicles_[vehicle].shell()};
    };
    const auto note = [this](bool isClose, const Pairing& pairing,
                             const GuardRails::Stretch* rail = nullptr) {
        const bool presses = contacts_.size() > (touches_.empty() ? 0 : touches_.back().end);
        if (presses) {
            touches_.push_back({{pairing}, contacts_.size(), rail});
        }
        for (const std::uint32_t vehicle :
             {pairing.first, pairing.second.value_or(pairing.first)}) {
            if (isClose) {
                Member& member = memberOf(vehicle);
                member.isTouching = true;
                member.isPressed = member.isPressed || presses;
            }
            if (isClose && presses) {
                wake(vehicle);
            }
        }
    };
    for (Member& member : members_) {
        member.isTouching = member.isPressed = false;
    }
    for (const auto& [first, second] : pairs_) {
        if ((memberOf(first).isAwake || memberOf(second).isAwake) &&
            separation(vehicles_[first].outline(), vehicles_[second].outline()) < contactMargin) {
            note(findContacts(shelled(first), shelled(second), contacts_), {first, second});
        }
    }
    for (const Member& member : members_) {
        if (member.isAwake) {
            note(findWallContacts(shelled(member.index), member.nearby, contacts_), {member.index});
            for (const Disc& pole : member.nearby.poles) {
                note(findPoleContacts(shelled(member.index), pole, contacts_),
                     {member.index, std::nullopt, pole.centre});
            }
            for (const GuardRails::Stretch& rail : member.rails) {
                note(findWallContacts(shelled(member.index),
                                      rails_.facing(rail, vehicleOf(member).body), contacts_),
                     {member.index, std::nullopt, rails_.startOf(rail)}, &rail);
            }
        }
    }
}

/// Finds the shapes and the forces of this moment.
void CloseGroup::settle(double span) {
    findTouches();
    for (const Member& member : members_) {
        if (member.isAwake && !member.isPressed) {
            vehicleOf(member).shell().unload();
        }
    }
    yieldTo(contacts_);
    for (const Member& member : members_) {
        if (MovingVehicle& vehicle = vehicleOf(member); member.isAwake) {
            vehicle.isDeforming =
                member.isTouching || (vehicle.isDeforming && vehicle.shell().springBack(span));
            vehicle.elasticEnergy = 0;
        }
    }
    for (std::size_t i = 0; i < touches_.size(); ++i) {
        touches_[i].shove.isOnRail = touches_[i].rail != nullptr;
        weigh(touches_[i].shove, contactsOf(i));
    }
}

void CloseGroup::weigh(Shove& shove, std::span<const ShellContact> contacts) {
    MovingVehicle& first = vehicles_[shove.pairing.first];
    double total = 0;
    for (const ShellContact& contact : contacts) {
        shove.force = shove.force + contact.normal * contact.force();
        shove.point = shove.point + contact.point * contact.force();
        total += contact.force();
        first.elasticEnergy += contact.force() * contact.depth / 2;
        for (const auto& [shell, particle, relief] : contact.parts) {
            if (shell != nullptr) {
                const Face face = shell->shape().faceOfParticle(particle);
                shove.work.at(shell == &first.shell() ? 0 : 1).at(static_cast<std::size_t>(face)) +=
                    contact.force() * relief * shell->springs()[particle].flow;
            }
        }
    }
    if (total > 0) {
        shove.point = shove.point / total;
        const Vec2 other = shove.pairing.second
                               ? vehicles_[*shove.pairing.second].body.velocityAt(shove.point)
                               : Vec2{};
        shove.overlap =
            shove.pairing.second
                ? -separation(first.outline(), vehicles_[*shove.pairing.second].outline())
                : 0;
        shove.closingSpeed = dot(other - first.body.velocityAt(shove.point), unit(shove.force));
    }
}

void CloseGroup::apply(std::size_t touch, Vec2 impulse, Vec2 point, Exchange& exchange) {
    const Pairing& pairing = touches_[touch].shove.pairing;
    exchange.impulse = exchange.impulse + impulse;
    exchange.energy -=
        vehicles_[pairing.first].body.push(impulse, point) +
        (pairing.second ? vehicles_[*pairing.second].body.push(impulse * -1, point) : 0);
}

void CloseGroup::rub(std::size_t touch, Exchange& exchange, double span) {
    const Shove& shove = touches_[touch].shove;
    const auto [first, second, pole] = shove.pairing;
    const Friction friction = frictionOf(
        shove, contactsOf(touch), vehicles_[first], second ? &vehicles_[*second] : nullptr, span,
        touches_[touch].rail != nullptr ? railFriction : bodyFriction);
    const double before = exchange.energy;
    apply(touch, friction.impulse, shove.point, exchange);
    exchange.tearing = friction.tearingShare * (exchange.energy - before);
    for (const std::uint32_t index : {first, second.value_or(first)}) {
        if (MovingVehicle& vehicle = vehicles_[index]; exchange.tearing > 0) {
            vehicle.shell().tear(vehicle.body.toLocal(shove.point),
                                 deepeningShare * exchange.tearing / 2);
        }
    }
}

void CloseGroup::push(double now, double span) {
    for (const Member& member : members_) {
        if (member.isAwake && !vehicles_.isTrailer(member.index)) {
            vehicleOf(member).useTyres(ground_, now, span);
        }
    }
    std::vector<Exchange> exchanges(touches_.size());
    for (std::size_t i = 0; i < touches_.size(); ++i) {
        for (const ShellContact& contact : contactsOf(i)) {
            const Vec2 force =
                contact.normal * (contact.force() * dampingOf(contact, touches_[i].shove));
            apply(i, force * span, contact.point, exchanges[i]);
            if (touches_[i].rail != nullptr) {
                rails_.press(*touches_[i].rail, contact.point, force * -1);
            }
        }
    }
    for (std::size_t i = 0; i < touches_.size(); ++i) {
        if (touches_[i].shove.force != Vec2{}) {
            rub(i, exchanges[i], span);
            log_.noteExchange(touches_[i].shove.pairing, exchanges[i]);
        }
    }
    for (const Member& member : members_) {
        if (const std::optional<Hitch> hitch = vehicleOf(member).hitch()) {
            hitch->matchVelocities();
        }
    }
    if (std::ranges::any_of(members_, [](const Member& member) { return !member.rails.empty(); })) {
        rails_.advance(span);
    }
}

std::span<const ShellContact> CloseGroup::contactsOf(std::size_t touch) const {
    return std::span(contacts_)
        .first(touches_[touch].end)
        .subspan(touch == 0 ? 0 : touches_[touch - 1].end);
}

/// The vehicles whose cores may meet something within the span, in ascending order.
std::vector<std::uint32_t> CloseGroup::meetingCores(double span) {
    constexpr double box2dSkin = 0.03;
    const auto sweptCoreOf = [&](std::uint32_t index) {
        MovingVehicle& vehicle = vehicles_[index];
        const Box core = coreOf(vehicle);
        return OrientedBox{vehicle.body.toWorld(core.centre()), vehicle.body.forward,
                           core.size() / 2}
            .grown(box2dSkin + vehicle.topSpeed() * span);
    };
    std::vector<std::uint32_t> meeting;
    for (const Touch& touch : touches_) {
        const auto [first, second, pole] = touch.shove.pairing;
        if (second ? separation(sweptCoreOf(first), sweptCoreOf(*second)) < 0
                   : memberOf(first).nearby.touches(sweptCoreOf(first))) {
            meeting.insert(meeting.end(), {first, second.value_or(first)});
        }
    }
    std::ranges::sort(meeting);
    meeting.erase(std::ranges::unique(meeting).begin(), meeting.end());
    return meeting;
}

void CloseGroup::moveCores(const std::vector<std::uint32_t>& meeting, double span) {
    std::vector<RigidBox> cores;
    std::vector<RigidBody> before;
    Scenery::Nearby fixed;
    for (const std::uint32_t index : meeting) {
        cores.push_back({&vehicles_[index].body, coreOf(vehicles_[index])});
        before.push_back(vehicles_[index].body);
        std::ranges::copy(memberOf(index).nearby.edges, std::back_inserter(fixed.edges));
        std::ranges::copy(memberOf(index).nearby.poles, std::back_inserter(fixed.poles));
    }
    moveWithContacts(cores, fixed.edges, fixed.poles, bodyFriction, span);
    double lost = 0;
    for (std::size_t i = 0; i < cores.size(); ++i) {
        lost += before[i].kineticEnergy() - cores[i].body->kineticEnergy();
    }
    for (std::size_t i = 0; i < cores.size(); ++i) {
        log_.noteCoreImpact(meeting[i],
                            (cores[i].body->velocity - before[i].velocity) * before[i].mass,
                            lost / static_cast<double>(cores.size()));
    }
}

void CloseGroup::move(double span) {
    const std::vector<std::uint32_t> meeting = meetingCores(span);
    if (!meeting.empty()) {
        moveCores(meeting, span);
    }
    for (const Member& member : members_) {
        if (RigidBody& body = vehicleOf(member).body;
            member.isAwake && !std::ranges::binary_search(meeting, member.index)) {
            body.move(body.velocity * span, body.spin * span);
        }
    }
    for (const Member& member : members_) {
        if (const std::optional<Hitch> hitch = vehicleOf(member).hitch()) {
            hitch->closeGap();
        }
    }
}

} // namespace muster
