#include "core/traffic/traffic_survey.h"

#include "core/model/kinds/counter.h"
#include "core/model/names.h"
#include "core/roads/compass.h"

#include <QHash>

namespace muster {
namespace {

QString numbered(const QString& name, qsizetype number) {
    return number > 1 ? QStringLiteral("%1 (%2)").arg(name, QString::number(number)) : name;
}

} // namespace

TrafficSurvey::TrafficSurvey(const Scenario& scenario, const Street& street) : street_(street) {
    auto names = std::make_shared<Names>(
        Names{Intersections::of(street.network),
              {},
              street.network.junctions.empty() ? QStringList() : elementNames(scenario)});
    QHash<QString, int> seen;
    for (const Intersections::Intersection& intersection : names->intersections.all) {
        QStringList roads;
        for (const Junction::Arm& arm : intersection.arms) {
            roads << names->elements[street.network.links[arm.outwards.link].element];
        }
        roads.sort();
        roads.removeDuplicates();
        const QString joined = roads.join(" / ");
        names->junctions << numbered(joined, ++seen[joined]);
    }
    names_ = std::move(names);
    for (const std::uint32_t index : scenario.indicesOf<Counter>()) {
        if (scenario.elements[index].level == 0) {
            counters_.emplace_back(index, scenario.elements[index].ends());
        }
    }
}

void TrafficSurvey::noteWait(std::uint32_t vehicle, double due, double time) {
    // A shorter wait is only for the gap to the one ahead.
    constexpr double shortestQueueing = 6;
    if (time > due + shortestQueueing) {
        meters_[vehicle] = {.loss = time - due, .queuedAt = due};
    }
}

/// A place where a road only changes its lanes is passed over, unless it has a stop line.
void TrafficSurvey::findNext(Meter& meter, double along) const {
    const Itinerary& way = meter.course->way;
    const RoadNetwork& network = street_.network;
    const auto liesWithin = [&](std::size_t piece) {
        return Intersections::liesWithinOne(
            network.links[network.lanes[way.pieces[piece].lane].leg.link]);
    };
    meter.first = static_cast<std::size_t>(
        std::ranges::lower_bound(way.turns, along, {}, &Itinerary::Turn::enter) -
        way.turns.begin());
    for (; meter.first < way.turns.size(); ++meter.first) {
        const Itinerary::Turn& turn = way.turns[meter.first];
        meter.last = meter.first;
        while (meter.last + 1 < way.turns.size() && liesWithin(meter.last + 1)) {
            ++meter.last;
        }
        if (!liesWithin(meter.first) && !liesWithin(meter.last + 1) &&
            (turn.halt ||
             names_->intersections.all[names_->intersections.ofJunctions[turn.junction]]
                     .arms.size() > 2)) {
            return;
        }
    }
}

Movement::Arm TrafficSurvey::armOf(const Intersections::Intersection& intersection,
                                   Leg outwards) const {
    const auto plainly = [&](const Junction::Arm& arm) {
        return Movement::Arm{names_->elements[street_.network.links[arm.outwards.link].element],
                             compassIndexOf(arm.mouth.forward)};
    };
    const auto own = std::ranges::find(intersection.arms, outwards, &Junction::Arm::outwards);
    const Movement::Arm arm = plainly(*own);
    return {
        numbered(arm.road, std::ranges::count(intersection.arms.begin(), own + 1, arm, plainly)),
        arm.side};
}

std::uint32_t TrafficSurvey::movementOf(const Meter& meter) {
    const Itinerary& way = meter.course->way;
    const Leg from = street_.network.lanes[way.pieces[meter.first].lane].leg;
    const Leg to = street_.network.lanes[way.pieces[meter.last + 1].lane].leg;
    const auto [known, isNew] = movements_.try_emplace({from, to}, movements_.size());
    if (isNew) {
        const std::uint32_t index =
            names_->intersections.ofJunctions[way.turns[meter.first].junction];
        const Intersections::Intersection& intersection = names_->intersections.all[index];
        const bool hasSignal = std::ranges::any_of(
            std::span(way.turns).subspan(meter.first, meter.last + 1 - meter.first),
            [&](const Itinerary::Turn& turn) {
                return turn.halt &&
                       street_.lines[way.halts[*turn.halt].index].control == Control::Signal;
            });
        fresh_.movements.push_back(
            {names_->junctions[index], armOf(intersection, {from.link, !from.forward}),
             armOf(intersection, to), hasSignal,
             street_.network.lanes[street_.network.laneOf(from, 0)].end().position});
    }
    return known->second;
}

void TrafficSurvey::count(std::uint32_t index, Vec2 from, Vec2 to, double time) {
    for (const auto& [element, line] : counters_) {
        if (const std::optional<double> share = line.metBy({from, to});
            share && counted_.emplace(index, element).second) {
            fresh_.counts.push_back(
                {std::max(0.0, time - (1 - *share) * lookTime), index, element});
        }
    }
}

void TrafficSurvey::settle(Meter& meter) {
    if (meter.current) {
        fresh_.uses.push_back(*meter.current);
        meter.current.reset();
    }
}

void TrafficSurvey::look(std::uint32_t index, const MovingVehicle& vehicle, const Driver* driver,
                         double time) {
    constexpr double queueSpeed = 2, upToSpeed = 0.97, longestRunUp = 200;
    Meter& meter = meters_[index];
    if (!counters_.empty()) {
        count(index, meter.centre.value_or(vehicle.body.position), vehicle.body.position, time);
        meter.centre = vehicle.body.position;
    }
    if (driver == nullptr) {
        settle(meter);
        meter.course.reset();
        return;
    }
    const double along = driver->steering().along();
    if (meter.course != driver->steering().sharedCourse()) {
        meter.course = driver->steering().sharedCourse();
        meter.currentTo = along - longestRunUp / 2;
        findNext(meter, along);
    }
    const Pace& pace = driver->pace();
    const double gain = 2 * pace.habits.speedingUp * pace.speed * lookTime;
    meter.freeSpeed = std::max(
        {standstill, pace.speed,
         std::min(driver->freeSpeed(), std::sqrt(meter.freeSpeed * meter.freeSpeed + gain))});
    (meter.current ? meter.current->delay : meter.loss) +=
        lookTime * (1 - pace.speed / meter.freeSpeed);
    if (!meter.current && pace.speed < queueSpeed && meter.freeSpeed > queueSpeed) {
        meter.queuedAt = std::min(meter.queuedAt, time);
    }
    const std::vector<Itinerary::Turn>& turns = meter.course->way.turns;
    if (along > meter.currentTo &&
        (pace.speed > upToSpeed * meter.freeSpeed || pace.acceleration < 0.05 ||
         along > meter.currentTo + longestRunUp)) {
        settle(meter);
    }
    // One who edges forward to see is still in the queue.
    if (meter.first < turns.size() && along > turns[meter.first].enter &&
        (pace.speed > queueSpeed || along > turns[meter.first].leave)) {
        settle(meter);
        meter.current = {movementOf(meter),
                         index,
                         std::min(time, std::exchange(meter.queuedAt, Box::far)),
                         time,
                         true,
                         std::exchange(meter.loss, 0)};
        meter.currentTo = turns[meter.last].leave;
        findNext(meter, std::max(meter.currentTo - 1e-6, turns[meter.last].enter + 1e-9));
    }
}

void TrafficSurvey::close(std::uint32_t vehicle, double time) {
    const auto found = meters_.find(vehicle);
    if (found == meters_.end()) {
        return;
    }
    Meter& meter = found->second;
    settle(meter);
    if (meter.course && meter.first < meter.course->way.turns.size() && meter.queuedAt < time) {
        fresh_.uses.push_back(
            {movementOf(meter), vehicle, meter.queuedAt, time, false, meter.loss});
    }
    meters_.erase(found);
}

} // namespace muster
