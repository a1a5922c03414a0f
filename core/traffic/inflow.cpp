#include "core/traffic/inflow.h"

#include "core/error.h"
#include "core/model/random.h"
#include "core/roads/lane_routes.h"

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

/// Of its destinations, or else in the order of `Route`.
std::vector<double> sharesOf(const TrafficSource& source) {
    const std::array turns = source.routeShares();
    std::vector<double> shares(turns.begin(),
                               source.destinations.empty() ? turns.end() : turns.begin());
    for (const std::vector<double>& row : source.destinations) {
        shares.push_back(row[TrafficSource::Share]);
    }
    return shares;
}

/// One for each share.
std::vector<std::vector<Leg>> waysOf(const TrafficSource& source, const LanePlace& start,
                                     const RoadNetwork& network) {
    std::vector<std::vector<Leg>> ways;
    for (const double share : sharesOf(source)) {
        const std::size_t index = ways.size();
        if (share == 0) {
            ways.emplace_back();
        } else if (source.destinations.empty()) {
            ways.push_back(legsFor({.route = static_cast<Route>(index)}, start, network));
        } else {
            const Vec2 goal{source.destinations[index][TrafficSource::ToX],
                            source.destinations[index][TrafficSource::ToY]};
            try {
                ways.push_back(legsFor({.destination = {goal}}, start, network));
            } catch (const InputError& error) {
                throw InputError(Text::tr("in row %1 of its destinations, %2")
                                     .arg(QString::number(index + 1), error.message()));
            }
        }
    }
    return ways;
}

} // namespace

void Inflow::check(const Element& source, const RoadNetwork& network) {
    const TrafficSource& settings = *source.as<TrafficSource>();
    const std::optional<LanePlace> start = network.laneAt(source.points.front());
    if (!start) {
        throw InputError(Text::tr("it is not on a lane"));
    }
    if (std::ranges::max(sharesOf(settings)) == 0) {
        throw InputError(settings.destinations.empty()
                             ? Text::tr("all its turning shares are 0")
                             : Text::tr("the shares of all its destinations are 0"));
    }
    if (std::ranges::max(settings.classShares()) == 0) {
        throw InputError(Text::tr("the shares of all classes of vehicle are 0"));
    }
    if (settings.runRed + settings.reckless > 100) {
        throw InputError(
            Text::tr("its shares of drivers who break the rules add up to more than 100 %"));
    }
    waysOf(settings, *start, network);
}

Inflow::Inflow(const Scenario& scenario, const Street& street) : grip_(scenario.settings.grip()) {
    auto demand = std::make_shared<Demand>();
    for (const Inlet& inlet : street.inlets) {
        addSource(*demand, scenario, scenario.elements[inlet.element], street.network);
        demand->origins.back().firstQueue = queues_.size();
        queues_.resize(queues_.size() + demand->origins.back().gates.size());
    }
    demand->order.resize(demand->vehicles.size());
    std::iota(demand->order.begin(), demand->order.end(), 0U);
    std::ranges::stable_sort(demand->order, {},
                             [&](std::uint32_t vehicle) { return demand->vehicles[vehicle].due; });
    demand_ = std::move(demand);
}

/// The numbers follow a source's place among the sources, so two layouts get the same traffic.
void Inflow::addSource(Demand& demand, const Scenario& scenario, const Element& source,
                       const RoadNetwork& network) {
    const TrafficSource& settings = *source.as<TrafficSource>();
    const auto index = static_cast<std::uint32_t>(demand.origins.size());
    const LanePlace start = network.laneAt(source.points.front()).value_or(LanePlace{});
    Origin& origin = demand.origins.emplace_back(Origin{
        &settings, {}, 0, network.roadOf(start.lane).speedLimit, waysOf(settings, start, network)});
    const Leg leg = network.lanes[start.lane].leg;
    const std::uint32_t forCyclists = network.laneForCyclists(start.lane);
    for (int number = 0; number < network.laneCount(leg) + (forCyclists != start.lane ? 1 : 0);
         ++number) {
        const std::uint32_t lane =
            number < network.laneCount(leg) ? network.laneOf(leg, number) : forCyclists;
        const Polyline& line = network.lanes[lane].line;
        const double along = std::clamp(line.footOf(source.points.front()).along, 0.0,
                                        std::max(0.0, line.length() - 0.1));
        origin.gates.push_back({lane, along, {line.at(along), line.directionAt(along)}});
    }
    const auto randomFor = [&](Purpose purpose) {
        return Random(scenario.settings.seed, index, purpose);
    };
    std::vector<double> times(settings.count(scenario.settings.duration));
    std::ranges::generate(times, [&, random = randomFor(Times)]() mutable {
        return settings.start + random.share() * settings.secondsOpen(scenario.settings.duration);
    });
    std::ranges::sort(times);
    const Distribution speed = settings.speed.value_or(
        Distribution{Distribution::Form::Normal, origin.speedLimit, origin.speedLimit / 10});
    const std::vector<double> shares = sharesOf(settings);
    Random choices = randomFor(Choices);
    Random speeds = randomFor(Speeds);
    Random reactions = randomFor(Reactions);
    std::uint32_t number = 0;
    for (const double due : times) {
        Vehicle vehicle{static_cast<VehicleClass>(pick(settings.classShares(), choices.share()))};
        const std::size_t way = pick(shares, choices.share());
        vehicle.route = settings.destinations.empty() ? static_cast<Route>(way) : Route::Straight;
        const double percent = 100 * choices.share();
        vehicle.driver = percent < settings.runRed            ? Conduct::RunsRed
                         : percent >= 100 - settings.reckless ? Conduct::Reckless
                                                              : Conduct::Careful;
        const Random::Rank rank = speeds.rank();
        vehicle.cruiseSpeed = speeds.draw(speed, TrafficSource::speedField, rank);
        if (vehicle.vehicleClass == VehicleClass::Bicycle) {
            constexpr double spread = 0.15;
            vehicle.cruiseSpeed =
                std::min(*vehicle.cruiseSpeed, cyclingSpeed * std::exp(spread * rank.deviations));
        }
        vehicle.reaction =
            reactions.draw(settings.reaction, TrafficSource::reactionField, reactions.rank());
        demand.tickets.push_back({index, static_cast<std::uint32_t>(way), choices.share()});
        demand.vehicles.push_back({++number, due, std::move(vehicle)});
        demand.lastDue = std::max(demand.lastDue, due);
    }
}

bool Inflow::isExhausted() const {
    return linedUp_ == demand_->order.size() && waiting_ == 0;
}

std::vector<Box> Inflow::approaches() const {
    constexpr double reach = 60;
    std::vector<Box> areas;
    for (const Origin& origin : isExhausted() ? std::span<const Origin>() : demand_->origins) {
        for (const auto& [lane, along, pose] : origin.gates) {
            areas.push_back(Box::around({pose.position, pose.position + pose.forward * reach}));
        }
    }
    return areas;
}

/// Each takes one of the lanes that serve its trip best, and of those the shortest queue.
bool Inflow::lineUp(double time, Atlas& atlas) {
    for (; linedUp_ < demand_->order.size() && vehicles()[demand_->order[linedUp_]].due <= time;
         ++linedUp_) {
        const std::uint32_t vehicle = demand_->order[linedUp_];
        const Origin& origin = sourceOf(vehicle);
        const Ticket& ticket = demand_->tickets[vehicle];
        const auto trip =
            atlas.tripOver(origin.ways[ticket.way], Chassis::of(vehicles()[vehicle].settings));
        std::vector<std::pair<long, std::size_t>> costs;
        costs.reserve(origin.gates.size());
        for (std::size_t gate = 0; gate < origin.gates.size(); ++gate) {
            // Cyclists take the cycle lane, or else keep to the kerb.
            const bool isCycleLane =
                atlas.street().network.lanes[origin.gates[gate].lane].isCycleLane;
            const long cost = vehicles()[vehicle].settings.vehicleClass == VehicleClass::Bicycle
                                  ? (isCycleLane ? -1 : static_cast<long>(gate))
                              : isCycleLane
                                  ? std::numeric_limits<long>::max()
                                  : std::lround(trip->costIn(0, static_cast<int>(gate)) / 3);
            costs.emplace_back(cost, queues_[origin.firstQueue + gate].vehicles.size());
        }
        std::vector<double> isBest(costs.size());
        std::ranges::transform(costs, isBest.begin(),
                               [least = std::ranges::min(costs)](const auto& cost) {
                                   return cost == least ? 1.0 : 0.0;
                               });
        queues_[origin.firstQueue + pick(isBest, ticket.chance)].vehicles.push_back(vehicle);
        ++waiting_;
    }
    return waiting_ > 0;
}

Driver::Errand Inflow::errandOf(std::uint32_t vehicle, const Gate& gate, Atlas& atlas) const {
    const Origin& origin = sourceOf(vehicle);
    const Vehicle& settings = vehicles()[vehicle].settings;
    const RoadNetwork& network = atlas.street().network;
    const Chassis chassis = Chassis::of(settings);
    const std::vector<Leg>& legs = origin.ways[demand_->tickets[vehicle].way];
    if (settings.vehicleClass == VehicleClass::Bicycle) {
        return {atlas.courseOver(
                    Itinerary::lanesToCycle(network, legs, network.lanes[gate.lane].number),
                    gate.along, chassis),
                nullptr, origin.settings->timeGap, origin.settings->criticalGap};
    }
    const auto courseOf = [&](const Trip& trip) {
        return atlas.courseOver(trip.lanesFrom(network, 0, network.lanes[gate.lane].number),
                                gate.along, chassis);
    };
    auto trip = atlas.tripOver(legs, chassis);
    auto course = courseOf(*trip);
    // One that does not get round a turn goes another way, and failing that to another exit.
    for (const std::optional<Leg> goal : {std::optional(legs.back()), std::optional<Leg>()}) {
        const std::optional<std::size_t> piece = course->tooTightPiece();
        const std::vector<Leg> detour =
            piece ? legsAvoiding(network, legs.front(), goal,
                                 network.lanes[course->way.pieces[*piece].lane].leg)
                  : std::vector<Leg>();
        if (const auto other = detour.empty() ? nullptr : atlas.tripOver(detour, chassis);
            other && !courseOf(*other)->tooTightPiece()) {
            trip = other;
            course = courseOf(*other);
        }
    }
    return {std::move(course),
            std::move(trip),
            origin.settings->timeGap,
            origin.settings->criticalGap,
            origin.settings->speed
                ? std::nullopt
                : std::optional(settings.cruiseSpeed.value_or(0) / origin.speedLimit),
            !origin.settings->destinations.empty()};
}

/// As fast as a driver would be who had come from afar and seen all that is ahead.
std::optional<double> Inflow::speedFor(const Vehicle& vehicle, const Driver::Errand& errand,
                                       const Pose& pose, const std::vector<Mover>& others) const {
    constexpr double gapAtEntry = 2.5;
    constexpr double secondsBehind = 4;
    constexpr double berth = 0.2;
    const VehicleSpec spec = VehicleSpec::of(vehicle);
    const Course& course = *errand.course;
    const Itinerary& way = course.way;
    const Habits habits = Habits::on(grip_, 1);
    const double slowing = 0.8 * habits.slowing;
    double speed = vehicle.cruiseSpeed.value_or(0);
    const double range = spec.length + 20 + speed * (errand.timeGap + vehicle.reaction) +
                         speed * speed / (2 * slowing);
    const double toFirstLine =
        std::min({way.halts.empty() ? Box::far : way.halts.front().along,
                  way.crosswalks.empty() ? Box::far : way.crosswalks.front().along - 3,
                  course.passages.empty() ? Box::far : course.passages.front().waitAt});
    speed =
        std::min(speed, std::sqrt(2 * slowing * std::max(0.0, toFirstLine - spec.cgToFront - 1)));
    for (auto bend = course.bends.begin(); bend != course.bends.end() && bend->from < range;
         ++bend) {
        speed = std::min(speed, std::sqrt(habits.cornering * bend->radius + slowing * bend->from));
    }
    for (const Mover& other : others) {
        if (squaredLength(other.outline.centre - pose.position) >
                std::pow(range + secondsBehind * std::abs(dot(other.velocity, pose.forward)), 2) ||
            !other.layers.meets(course.layersAt(0))) {
            continue;
        }
        const Vec2 local = turnedBack(other.outline.centre - pose.position, pose.forward);
        const Polyline::Foot foot = local.x > 0 ? way.line.footOf(other.outline.centre, 0, range)
                                                : Polyline::Foot{local.x, local.y};
        const Vec2 forward = way.line.directionAt(foot.along);
        if (std::abs(foot.aside) > spec.width / 2 +
                                       (other.isOrderly && !other.changesLane ? 0
                                        : other.changesLane                   ? 10 * berth
                                                                              : 2 * berth) +
                                       other.outline.reachAlong(leftOf(forward))) {
            continue;
        }
        const double lag =
            other.isOrderly ? errand.timeGap : std::max(errand.timeGap, vehicle.reaction + 0.5);
        const double pace = std::max(0.0, dot(other.velocity, forward));
        const double gap = std::abs(foot.along) - other.outline.reachAlong(forward) - gapAtEntry -
                           (local.x > 0 ? spec.cgToFront : course.chassis.length - spec.cgToFront);
        // Nobody cuts in before another, or comes in much slower than the one ahead.
        if (gap < (local.x > 0
                       ? 0.9 * lag * std::min(pace, speed)
                       : pace * (secondsBehind + std::max(0.0, pace - speed) / (2 * slowing)))) {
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

std::vector<Inflow::Entry> Inflow::admit(const std::vector<Mover>& others, Roadway& road) {
    constexpr double apart = 40;
    std::vector<Entry> entries;
    for (const Origin& origin : demand_->origins) {
        const std::size_t earlier = entries.size();
        for (std::size_t index = 0; index < origin.gates.size(); ++index) {
            const Gate& gate = origin.gates[index];
            Queue& queue = queues_[origin.firstQueue + index];
            // Those that have just come in from another source are not among the others yet.
            if (queue.vehicles.empty() ||
                std::ranges::any_of(std::span(entries).first(earlier), [&](const Entry& entry) {
                    return distance(entry.pose.position, gate.pose.position) < apart;
                })) {
                continue;
            }
            const std::uint32_t vehicle = queue.vehicles.front();
            const Vehicle& settings = vehicles()[vehicle].settings;
            const Driver::Errand& errand =
                queue.errand ? *queue.errand
                             : queue.errand.emplace(errandOf(vehicle, gate, road.atlas));
            const std::optional<double> speed = speedFor(settings, errand, gate.pose, others);
            const Vec2 front =
                gate.pose.position + gate.pose.forward * VehicleSpec::of(settings).cgToFront;
            const Chassis& chassis = errand.course->chassis;
            if (speed && road.rightOfWay.isUnclaimed(
                             OrientedBox::along({front - gate.pose.forward * chassis.length, front},
                                                chassis.width),
                             errand.course->layersAt(0))) {
                entries.push_back({vehicle, gate.pose, *speed, errand});
                queue.errand.reset();
                queue.vehicles.pop_front();
                --waiting_;
            }
        }
    }
    return entries;
}

} // namespace muster
