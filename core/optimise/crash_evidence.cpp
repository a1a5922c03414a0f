#include "core/optimise/crash_evidence.h"

#include "core/model/evidence.h"
#include "core/model/names.h"

#include <numeric>

namespace muster {
namespace {

/// The point nearest to `target` that one point of a vehicle passes over, and the vehicle's way
/// then.
Pose passingOf(const std::vector<Pose>& path, Vec2 local, Vec2 target) {
    const auto placeAt = [local](const Pose& pose) {
        return pose.position + turned(local, pose.forward);
    };
    Pose nearest{placeAt(path.front()), path.front().forward};
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Segment move{placeAt(path[step - 1]), placeAt(path[step])};
        if (squaredLength(move.closestTo(target) - target) <
            squaredLength(nearest.position - target)) {
            nearest = {move.closestTo(target),
                       unit(lerp(path[step - 1].forward, path[step].forward,
                                 std::clamp(move.shareOf(target), 0.0, 1.0)))};
        }
    }
    return nearest;
}

/// Of a line through depths at even steps.
double meanDepthOf(std::span<const double> depths) {
    return (std::accumulate(depths.begin(), depths.end(), 0.0) -
            (depths.front() + depths.back()) / 2) /
           static_cast<double>(depths.size() - 1);
}

/// For evidence that is now and then far off: a large error counts for less than its square.
double softened(double residual, double weight) {
    return std::copysign(std::sqrt(weight * std::log1p(residual * residual)), residual);
}

void addFigure(CrashEvidence::Comparison& result, const Deviation& deviation) {
    result.deviations.push_back(deviation);
    result.residuals.push_back(deviation.error / deviation.tolerance);
}

/// The deviation's error is the root of their mean square.
void addOffsets(CrashEvidence::Comparison& result, Deviation deviation, const Points& offsets) {
    const double count = std::sqrt(static_cast<double>(offsets.size()));
    for (const Vec2 offset : offsets) {
        deviation.error = std::hypot(deviation.error, length(offset) / count);
        result.residuals.insert(result.residuals.end(), {offset.x / deviation.tolerance / count,
                                                         offset.y / deviation.tolerance / count});
    }
    result.deviations.push_back(deviation);
}

} // namespace

CrashEvidence::CrashEvidence(const ImpactScene& scene, Vec2 origin) {
    const QStringList names = elementNames(scene.scenario);
    for (std::uint32_t index = 0; index < scene.scenario.elements.size(); ++index) {
        const Element& element = scene.scenario.elements[index];
        if (!isEvidence(element)) {
            continue;
        }
        const auto subject = static_cast<std::uint32_t>(names.indexOf(subjectOf(element)));
        const Element& named = scene.scenario.elements[subject];
        const std::vector<std::uint32_t>& parties =
            named.is<Vehicle>() ? scene.vehicles : scene.people;
        items_.push_back(
            {element.moved(Vec2{} - origin), index, subject,
             static_cast<std::size_t>(std::ranges::find(parties, subject) - parties.begin()),
             named.as<Vehicle>(), distance(named.points.front(), element.points.back())});
    }
}

bool CrashEvidence::isLost(std::size_t vehicle, Vec2 position) const {
    return std::ranges::any_of(items_, [&](const Item& item) {
        const auto* rest = item.element.as<RestPosition>();
        return rest != nullptr && rest->isAtRest && item.party == vehicle &&
               distance(position, item.element.points.front()) >
                   3 * (item.way + rest->tolerance.value_or(0)) + 30;
    });
}

void CrashEvidence::compareRest(const Item& item, const Aftermath::Wreck& wreck,
                                Comparison& result) {
    const RestPosition& rest = *item.element.as<RestPosition>();
    const Vec2 found = item.element.points.front();
    const Pose end = rest.isAtRest ? wreck.path.back() : passingOf(wreck.path, {}, found);
    addOffsets(
        result,
        {Deviation::Kind::Position, item.index, item.subject, 0, rest.toleranceAfter(item.way)},
        {end.position - found});
    addFigure(result, {Deviation::Kind::Heading, item.index, item.subject,
                       radiansBetween(unitAt(rest.heading), end.forward) / radiansPerDegree,
                       rest.headingTolerance});
    // A second slap can stop a spin or start one, so a heading tells less than a place.
    constexpr double weight = 0.25;
    result.residuals.back() =
        softened(result.residuals.back(), rest.headingTolerance < 180 ? weight : 0);
    constexpr double onItsSide = 90;
    const bool differs = rest.isAtRest && !isTwoWheeler(item.vehicle->vehicleClass) &&
                         wreck.isOverturned != rest.isOverturned;
    addFigure(result, {Deviation::Kind::Roll, item.index, item.subject, differs ? onItsSide : 0,
                       onItsSide / 2});
    if (!differs && !rest.isOverturned) {
        result.deviations.pop_back();
    }
}

void CrashEvidence::compareCrush(const Item& item, const Aftermath::Wreck& wreck,
                                 Comparison& result) {
    const RestPosition& rest = *item.element.as<RestPosition>();
    Crush crush;
    const auto rankOf = [&rest](const Crush& each) {
        return std::pair(each.residual > 0 &&
                             (rest.crushProfile.empty() || each.face == rest.crushFace),
                         each.residual);
    };
    for (const ImpactEffect& effect : wreck.effects) {
        crush = rankOf(effect.crush) > rankOf(crush) ? effect.crush : crush;
    }
    std::vector<double> depths;
    for (const std::vector<double>& row : rest.crushProfile) {
        depths.push_back(row.front());
    }
    const std::size_t first = result.residuals.size();
    addFigure(result, {Deviation::Kind::Crush, item.index, item.subject,
                       crush.residual -
                           (depths.empty() ? rest.crush.value_or(0) : std::ranges::max(depths)),
                       rest.crushTolerance});
    if (!depths.empty()) {
        // The model's dent has wide, shallow flanks that nobody would measure.
        const double mean = std::min(crush.residual, meanDepthOf(crush.profile) * crush.width /
                                                         rest.crushWidth.value_or(1));
        addFigure(result, {Deviation::Kind::MeanCrush, item.index, item.subject,
                           mean - meanDepthOf(depths), rest.crushTolerance});
    }
    // A stiffness can be far off.
    for (double& residual : std::span(result.residuals).subspan(first)) {
        residual = softened(residual, 1);
    }
}

void CrashEvidence::compareMark(const Item& item, const Aftermath::Wreck& wreck,
                                Comparison& result) {
    constexpr int pointsCompared = 5;
    const RoadMark& mark = *item.element.as<RoadMark>();
    const VehicleSpec spec = VehicleSpec::of(*item.vehicle);
    const Polyline line(item.element.points);
    const auto offsetsBy = [&](const std::function<Vec2(Vec2)>& nearestTo) {
        Points offsets;
        for (int point = 0; point < pointsCompared; ++point) {
            const Vec2 place = line.at(line.length() * point / (pointsCompared - 1));
            offsets.push_back(nearestTo(place) - place);
        }
        return offsets;
    };
    std::vector<Points> candidates;
    if (mark.type == RoadMark::Type::Gouge) {
        candidates.push_back(offsetsBy([&](Vec2 place) {
            return spec.outlineAt(passingOf(wreck.path, {}, place)).closestTo(place);
        }));
    } else {
        for (const Vec2 wheel : spec.wheels()) {
            candidates.push_back(offsetsBy(
                [&](Vec2 place) { return passingOf(wreck.path, wheel, place).position; }));
        }
    }
    addOffsets(result, {Deviation::Kind::Mark, item.index, item.subject, 0, mark.tolerance},
               std::ranges::min(candidates, {}, [](const Points& offsets) {
                   return std::transform_reduce(offsets.begin(), offsets.end(), 0.0, std::plus{},
                                                [](Vec2 each) { return squaredLength(each); });
               }));
}

CrashEvidence::Comparison CrashEvidence::compare(const Aftermath& aftermath) const {
    Comparison result;
    for (const Item& item : items_) {
        const Aftermath::Wreck* wreck =
            item.vehicle != nullptr ? &aftermath.wrecks[item.party] : nullptr;
        if (const auto* lying = item.element.as<PersonRest>()) {
            const Vec2 end = wreck != nullptr ? wreck->rider.value_or(wreck->path.back().position)
                                              : aftermath.people[item.party].rest;
            addOffsets(result,
                       {Deviation::Kind::PersonRest, item.index, item.subject, 0,
                        lying->toleranceAfter(item.way)},
                       {end - item.element.points.front()});
        } else if (const auto* rest = item.element.as<RestPosition>()) {
            compareRest(item, *wreck, result);
            if (rest->hasCrush()) {
                compareCrush(item, *wreck, result);
            }
        } else if (const auto* data = item.element.as<RecorderData>()) {
            double deltaV = 0;
            for (const ImpactEffect& effect : wreck->effects) {
                deltaV = std::max(deltaV, length(effect.deltaV));
            }
            if (data->speed) {
                addFigure(result, {Deviation::Kind::Speed, item.index, item.subject,
                                   wreck->speed - *data->speed, data->speedTolerance});
            }
            if (data->deltaV) {
                addFigure(result, {Deviation::Kind::DeltaV, item.index, item.subject,
                                   deltaV - *data->deltaV, data->deltaVTolerance});
            }
        } else if (item.element.as<RoadMark>()->type != RoadMark::Type::Braking) {
            compareMark(item, *wreck, result);
        }
    }
    return result;
}

} // namespace muster
