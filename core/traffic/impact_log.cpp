#include "core/traffic/impact_log.h"

#include <numeric>

namespace muster {
namespace {

constexpr double spentShare = 0.02;
/// A dip in the force that is shorter than this does not end an impact.
constexpr double longestDip = 0.015;
/// Wedged vehicles, and one that scrapes along a wall, have had their impact once they have not
/// closed for this long.
constexpr double longestLinger = 0.1;
/// A guard rail flies ahead of a vehicle and is caught up with, all in one impact.
constexpr double longerOnRail = 0.25;
constexpr double slowestClosing = 0.5;
constexpr double slowestAftershock = 1;
/// After this long apart, the lightest touch is a new impact.
constexpr double longestParting = 1;

} // namespace

void ImpactLog::note(const Shove& shove, double time) {
    const auto [entry, isNew] = episodes_.try_emplace(shove.pairing);
    Episode& episode = entry->second;
    if (isNew || (!episode.isOpen && shove.closingSpeed > slowestAftershock)) {
        begin(episode, shove, time);
    }
    const double force = length(shove.force);
    if (force > episode.peakForce) {
        episode.peakForce = force;
        episode.peakPoint = shove.point;
    }
    episode.lastTouch = time;
    episode.grace = shove.isOnRail ? longerOnRail : 0;
    episode.lastClosing = shove.closingSpeed > slowestClosing ? time : episode.lastClosing;
    episode.lastPress = force >= spentShare * episode.peakForce ? time : episode.lastPress;
    for (std::size_t side = 0; side < episode.sides.size(); ++side) {
        std::array<double, 4>& work = episode.sides[side].work;
        std::ranges::transform(work, shove.work.at(side), work.begin(), std::plus{});
    }
}

void ImpactLog::begin(Episode& episode, const Shove& shove, double time) {
    const auto [first, second, pole] = shove.pairing;
    episode = {{time, 0, shove.point}, {}, 0, {}, time, time, time, true};
    Impact& impact = episode.impact;
    const Fleet fleet(*vehicles_);
    impact.parties = {Party{Party::Type::Vehicle, fleet.indexOf(first)},
                      second ? Party{Party::Type::Vehicle, fleet.indexOf(*second)}
                             : Party{Party::Type::Scenery}};
    impact.closingSpeed = std::max(0.0, shove.closingSpeed);
    starts_.push_back(impact.parties);
    episode.pairing = shove.pairing;
    if (second) {
        impact.angle = degreesApart(fleet[first].body.forward, fleet[*second].body.forward);
    }
    for (std::size_t side = 0; side < (second ? 2U : 1U); ++side) {
        const std::uint32_t unit = side == 0 ? first : *second;
        MovingVehicle& vehicle = fleet.vehicleOf(unit);
        episode.sides.push_back(
            {unit, fleet[unit].body.forward, fleet[unit].shell().yieldsBeforeLastStep()});
        impact.effects.at(side).speed = vehicle.speed();
        impact.effects.at(side).isOnTrailer = fleet.isTrailer(unit);
        vehicle.crashedAt = vehicle.crashedAt.value_or(time);
        if (std::max(impact.closingSpeed, vehicle.speed() / 4) > slowestClosing) {
            vehicle.fall(time, side == 0 ? shove.force : shove.force * -1);
        }
        open_[fleet.indexOf(unit)].emplace_back(episode.pairing, side);
    }
}

void ImpactLog::noteExchange(const Pairing& pairing, const Exchange& exchange) {
    Episode& episode = episodes_.at(pairing);
    episode.energy += exchange.energy;
    episode.tearing += exchange.tearing;
    for (std::size_t side = 0; side < episode.sides.size(); ++side) {
        const double mass = (*vehicles_)[episode.impact.parties.at(side).index].mass();
        episode.sides[side].deltaV =
            episode.sides[side].deltaV + exchange.impulse / (side == 0 ? mass : -mass);
    }
}

void ImpactLog::noteCoreImpact(std::uint32_t unit, Vec2 impulse, double energy) {
    const std::uint32_t vehicle = Fleet(*vehicles_).indexOf(unit);
    const Vec2 deltaV = impulse / (*vehicles_)[vehicle].mass();
    const auto best =
        std::ranges::max_element(open_[vehicle], {}, [this, deltaV](const auto& open) {
            return dot(muster::unit(episodes_.at(open.first).sides[open.second].deltaV), deltaV);
        });
    if (best != open_[vehicle].end()) {
        const auto& [pairing, side] = *best;
        Episode& episode = episodes_.at(pairing);
        episode.sides[side].deltaV = episode.sides[side].deltaV + deltaV;
        episode.impact.effects.at(side).energy += energy;
    }
}

void ImpactLog::review(double time) {
    for (auto& [pairing, episode] : episodes_) {
        for (std::size_t index = 0; index < episode.sides.size() && episode.isOpen; ++index) {
            // The mean over a tick, since a core is stopped in no time.
            Side& side = episode.sides[index];
            double& peak = episode.impact.effects.at(index).peakAcceleration;
            peak = std::max(
                peak, distance(std::exchange(side.deltaVAtLastTick, side.deltaV), side.deltaV) /
                          crash::tickTime);
        }
        if (episode.isOpen &&
            time - episode.grace >
                std::min(episode.lastPress + longestDip, episode.lastClosing + longestLinger)) {
            finish(episode);
        }
    }
    std::erase_if(episodes_, [time](const auto& entry) {
        return time > entry.second.lastTouch + longestParting;
    });
}

void ImpactLog::finishAll() {
    review(Box::far);
}

void ImpactLog::finish(Episode& episode) {
    Impact& impact = episode.impact;
    episode.isOpen = false;
    impact.duration = episode.lastPress + crash::stepTime - impact.time;
    if (impact.parties[1].type == Party::Type::Scenery) {
        impact.parties[1].index = scenery_.elementAt(episode.peakPoint);
    }
    // The parties share the energy as they shared the crushing; evenly if there was none.
    const auto workOf = [](const Side& side) {
        return std::max(1e-9, std::accumulate(side.work.begin(), side.work.end(), 0.0));
    };
    const double allWork = workOf(episode.sides.front()) +
                           (episode.sides.size() > 1 ? workOf(episode.sides.back()) : 0);
    for (std::size_t index = 0; index < episode.sides.size(); ++index) {
        const std::uint32_t party = impact.parties.at(index).index;
        const Side& side = episode.sides[index];
        MovingVehicle& vehicle = Fleet(*vehicles_)[side.unit];
        ImpactEffect& effect = impact.effects.at(index);
        effect.deltaV = turnedBack(side.deltaV, side.forward);
        effect.spin = vehicle.body.spin;
        // So far, its energy is what its core has taken.
        const double crushing = effect.energy + workOf(side) +
                                episode.tearing / static_cast<double>(episode.sides.size());
        effect.energy += episode.energy * workOf(side) / allWork;
        effect.ees = std::sqrt(2 * std::max(0.0, std::min(crushing, effect.energy)) /
                               (*vehicles_)[party].mass());
        effect.crush = vehicle.shell().crushOf(
            static_cast<Face>(std::ranges::max_element(side.work) - side.work.begin()),
            side.yields);
        // In a small overlap the side is torn open too, and may take more of the work.
        if (const Vec2 push = effect.deltaV; std::abs(push.x) > std::abs(push.y)) {
            const Crush ofEnd =
                vehicle.shell().crushOf(push.x < 0 ? Face::Front : Face::Rear, side.yields);
            effect.crush = ofEnd.residual > effect.crush.residual ? ofEnd : effect.crush;
        }
        vehicle.takeDamage(length(effect.deltaV));
        std::erase(open_[party], std::pair(episode.pairing, index));
    }
    // Brushing the loose end of a rail is not worth a line.
    constexpr double slightest = 0.03;
    if (episode.grace == 0 || length(impact.effects[0].deltaV) > slightest ||
        impact.effects[0].crush.residual > 0) {
        finished_->push_back(impact);
    }
}

} // namespace muster
