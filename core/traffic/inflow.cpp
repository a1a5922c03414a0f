#include "core/traffic/inflow.h"

#include "core/error.h"
#include "core/model/kinds/traffic_source.h"
#include "core/model/random.h"
#include "core/traffic/pace.h"

#include <numeric>

namespace muster {
namespace {

enum Purpose : std::uint8_t { Times = 8, Choices, Speeds, Reactions };

std::size_t pick(std::span<const double> shares, double chance) {
    double left = chance * std::accumulate(shares.begin(), shares.end(), 0.0);
    std::size_t picked = 0;
    for (std::size_t i = 0; i < shares.size() && left >= 0; ++i) {
        picked = shares[i] > 0 ? i : picked;
        left -= shares[i];
    }
    return picked;
}

/// Drivers change lanes only within junctions, so whoever will turn starts on that side.
std::size_t laneFor(Route route, const Inlet& inlet, const RoadNetwork& network, double chance) {
    if (route == Route::Straight) {
        return static_cast<std::size_t>(chance * static_cast<double>(inlet.lanes.size()));
    }
    return (route == Route::Left) == (network.kerbSide > 0) ? 0 : inlet.lanes.size() - 1;
}

Itinerary wayFrom(const Pose& pose, Route route, const Street& street) {
    return Itinerary::of(
        {Vehicle{.heading = degreesOf(pose.forward), .route = route}, {pose.position}}, street, {});
}

} // namespace

void Inflow::check(const Scenario& scenario, const Street& street, const Inlet& inlet) {
    const TrafficSource& source = *scenario.elements[inlet.element].as<TrafficSource>();
    const std::array routes = source.routeShares();
    if (inlet.lanes.empty()) {
        throw InputError(Text::tr("it is not on a lane"));
    }
    if (std::ranges::max(routes) == 0 || std::ranges::max(source.classShares()) == 0) {
        throw InputError(std::ranges::max(routes) == 0
                             ? Text::tr("all its turning shares are 0")
                             : Text::tr("the shares of all classes of vehicle are 0"));
    }
    if (source.runRed + source.reckless > 100) {
        throw InputError(
            Text::tr("its shares of drivers who break the rules add up to more than 100 %"));
    }
    for (std::size_t route = 0; route < routes.size(); ++route) {
        if (routes.at(route) > 0) {
            wayFrom(inlet.lanes.front(), static_cast<Route>(route), street);
        }
    }
}

Inflow::Inflow(const Scenario& scenario, const Street& street) : grip_(scenario.settings.grip()) {
    for (std::uint32_t source = 0; source < street.inlets.size(); ++source) {
        addVehiclesOf(scenario, street, source);
    }
}

/// The numbers follow a source's place among the sources, so two layouts get the same traffic.
void Inflow::addVehiclesOf(const Scenario& scenario, const Street& street, std::uint32_t source) {
    const Inlet& inlet = street.inlets[source];
    const TrafficSource& settings = *scenario.elements[inlet.element].as<TrafficSource>();
    const auto randomFor = [&](Purpose purpose) {
        return Random(scenario.settings.seed, source, purpose);
    };
    std::vector<double> times(settings.count(scenario.settings.duration));
    std::ranges::generate(times, [&, random = randomFor(Times)]() mutable {
        return settings.start + random.share() * settings.secondsOpen(scenario.settings.duration);
    });
    std::ranges::sort(times);
    const std::size_t firstGate = gates_.size();
    for (const Pose& pose : inlet.lanes) {
        gates_.push_back({pose});
    }
    const Distribution speed = settings.speed.value_or(
        Distribution{Distribution::Form::Normal, inlet.speedLimit, inlet.speedLimit / 10});
    Random choices = randomFor(Choices);
    Random speeds = randomFor(Speeds);
    Random reactions = randomFor(Reactions);
    std::uint32_t number = 0;
    for (const double due : times) {
        Vehicle vehicle{static_cast<VehicleClass>(pick(settings.classShares(), choices.share()))};
        vehicle.route = static_cast<Route>(pick(settings.routeShares(), choices.share()));
        const double percent = 100 * choices.share();
        vehicle.driver = percent < settings.runRed            ? Conduct::RunsRed
                         : percent >= 100 - settings.reckless ? Conduct::Reckless
                                                              : Conduct::Careful;
        vehicle.cruiseSpeed = speeds.draw(speed, TrafficSource::speedField, speeds.rank());
        vehicle.reaction =
            reactions.draw(settings.reaction, TrafficSource::reactionField, reactions.rank());
        gateOf_.push_back(firstGate +
                          laneFor(vehicle.route, inlet, street.network, choices.share()));
        Gate& gate = gates_[gateOf_.back()];
        vehicle.heading = degreesOf(gate.pose.forward);
        if (!gate.ways.contains(vehicle.route)) {
            gate.ways.emplace(vehicle.route, wayFrom(gate.pose, vehicle.route, street));
        }
        gate.queue.push_back(static_cast<std::uint32_t>(vehicles_->size()));
        vehicles_->push_back({++number, due, std::move(vehicle)});
        lastDue_ = std::max(lastDue_, due);
    }
}

std::vector<Box> Inflow::approaches() const {
    constexpr double reach = 60;
    std::vector<Box> areas;
    for (const Gate& gate : gates_) {
        if (!gate.queue.empty()) {
            areas.push_back(
                Box::around({gate.pose.position, gate.pose.position + gate.pose.forward * reach}));
        }
    }
    return areas;
}

bool Inflow::isAnyDue(double time) const {
    return std::ranges::any_of(gates_, [&](const Gate& gate) {
        return !gate.queue.empty() && vehicles()[gate.queue.front()].due <= time;
    });
}

/// As fast as a driver would be who had come from afar and seen all that is ahead.
std::optional<double> Inflow::speedFor(const Vehicle& vehicle, const Gate& gate,
                                       const std::vector<Mover>& others) const {
    constexpr double gapAtEntry = 2.5;
    constexpr double secondsBehind = 4;
    constexpr double berth = 0.4;
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const Itinerary& way = gate.ways.at(vehicle.route);
    const double slowing = 0.8 * Habits::on(grip_, 1).slowing;
    const double lag = std::max(vehicle.timeGap, vehicle.reaction + 0.5);
    double speed = vehicle.cruiseSpeed.value_or(0);
    const double range = spec.length + 20 + speed * lag + speed * speed / (2 * slowing);
    const double toFirstLine =
        std::min(way.halts.empty() ? Box::far : way.halts.front().along,
                 way.passages.empty() ? Box::far : way.passages.front().enter);
    speed =
        std::min(speed, std::sqrt(2 * slowing * std::max(0.0, toFirstLine - spec.cgToFront - 1)));
    for (const Mover& other : others) {
        const Vec2 local = turnedBack(other.outline.centre - gate.pose.position, gate.pose.forward);
        const Polyline::Foot foot = local.x > 0 ? way.line.footOf(other.outline.centre, 0, range)
                                                : Polyline::Foot{local.x, local.y};
        const Vec2 forward = way.line.directionAt(foot.along);
        if (std::abs(foot.aside) >
            spec.width / 2 + berth + other.outline.reachAlong(leftOf(forward))) {
            continue;
        }
        const double pace = std::max(0.0, dot(other.velocity, forward));
        const double gap = std::abs(foot.along) - other.outline.reachAlong(forward) - gapAtEntry -
                           (local.x > 0 ? spec.cgToFront : spec.cgToRear());
        // Nobody cuts in before another, or comes in much slower than the one ahead.
        if (gap < (local.x > 0 ? 0.8 * lag * std::min(pace, speed) : pace * secondsBehind)) {
            return std::nullopt;
        }
        if (local.x > 0) {
            speed = std::min(
                speed, std::sqrt(slowing * slowing * lag * lag + pace * pace + 2 * slowing * gap) -
                           slowing * lag);
        }
    }
    return speed;
}

std::vector<Inflow::Entry> Inflow::admit(double time, std::vector<Mover> others) {
    std::vector<Entry> entries;
    for (Gate& gate : gates_) {
        if (gate.queue.empty() || vehicles()[gate.queue.front()].due > time) {
            continue;
        }
        const Vehicle& vehicle = vehicles()[gate.queue.front()].settings;
        if (const std::optional<double> speed = speedFor(vehicle, gate, others)) {
            entries.push_back({gate.queue.front(), *speed, gate.ways.at(vehicle.route)});
            others.push_back(
                {{}, VehicleSpec::of(vehicle).outlineAt(gate.pose), gate.pose.forward * *speed});
            gate.queue.pop_front();
        }
    }
    return entries;
}

} // namespace muster
