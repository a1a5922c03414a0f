#include "core/systems/traffic/traffic_json.h"

#include "core/systems/traffic/movement_figures.h"
#include "core/systems/traffic/traffic_summary.h"

namespace muster {
namespace {

OrderedJson pointOf(Vec2 point) {
    return {jsonNumber(point.x), jsonNumber(point.y)};
}

OrderedJson namesOf(const std::array<Party, 2>& between, const Parties& parties) {
    return OrderedJson::array(
        {parties.nameOf(between[0]).toStdString(), parties.nameOf(between[1]).toStdString()});
}

OrderedJson crushOf(const Crush& crush) {
    constexpr std::array faces{"right", "front", "left", "rear"};
    OrderedJson profile = OrderedJson::array();
    for (const double depth : crush.profile) {
        profile.push_back(jsonNumber(depth));
    }
    return {{"face", faces.at(static_cast<std::size_t>(crush.face))},
            {"residual", jsonNumber(crush.residual)},
            {"dynamic", jsonNumber(crush.dynamic)},
            {"width", jsonNumber(crush.width)},
            {"profile", profile}};
}

OrderedJson effectOf(const Impact& impact, std::size_t side, const Parties& parties) {
    constexpr int decimalsOfRisk = 5;
    const ImpactEffect& effect = impact.effects.at(side);
    const bool isCrushed = !impact.strikesPerson();
    const bool isVehicle = impact.parties.at(side).type == Party::Type::Vehicle;
    const auto onlyIf = [](bool applies, double value) {
        return jsonNumber(applies ? std::optional(value) : std::nullopt);
    };
    const std::optional<InjuryRisk> risk =
        riskIn(impact, side, parties.vehicleOf(impact.parties.at(side)));
    return {{"speed", jsonNumber(effect.speed)},
            {"delta_v", jsonNumber(length(effect.deltaV))},
            {"direction", jsonNumber(directionOfForce(effect))},
            {"yaw_rate", onlyIf(isVehicle, effect.spin / radiansPerDegree)},
            {"peak_acceleration", onlyIf(isCrushed, effect.peakAcceleration)},
            {"energy", onlyIf(isCrushed, std::round(effect.energy))},
            {"crush", isCrushed ? crushOf(effect.crush) : OrderedJson(nullptr)},
            {"throw_distance", onlyIf(!isVehicle, impact.throwDistance)},
            {"run_over", isVehicle ? OrderedJson(nullptr) : OrderedJson(impact.runsOver)},
            {"risk", risk ? OrderedJson{{"curve", risk->curve},
                                        {"serious", jsonNumber(risk->serious, decimalsOfRisk)},
                                        {"fatal", jsonNumber(risk->fatal, decimalsOfRisk)}}
                          : OrderedJson(nullptr)}};
}

} // namespace

OrderedJson movementsJson(std::span<const MovementFigures> movements) {
    OrderedJson all = OrderedJson::array();
    for (const MovementFigures& each : movements) {
        const auto count = [](double value) {
            return value == std::floor(value) ? OrderedJson(std::llround(value))
                                              : jsonNumber(value);
        };
        all.push_back({{"junction", each.junction.toStdString()},
                       {"from", nameOf(each.from).toStdString()},
                       {"to", nameOf(each.to).toStdString()},
                       {"position", {jsonNumber(each.place.x), jsonNumber(each.place.y)}},
                       {"vehicles", count(each.vehicles)},
                       {"delay", jsonNumber(each.delay)},
                       {"queue_95", count(each.queue95)},
                       {"level_of_service", QString(each.levelOfService()).toStdString()}});
    }
    return all;
}

OrderedJson trafficJson(const Recording& recording) {
    const TrafficSummary summary = TrafficSummary::of(recording);
    const Parties parties(recording);
    OrderedJson::object_t vehicles;
    for (const VehicleSummary& vehicle : summary.vehicles) {
        vehicles.emplace_back(vehicle.name.toStdString(),
                              OrderedJson{{"delta_v", jsonNumber(vehicle.deltaV)},
                                          {"max_crush", jsonNumber(vehicle.residualCrush)},
                                          {"max_dynamic_crush", jsonNumber(vehicle.dynamicCrush)},
                                          {"position", pointOf(vehicle.end.position)},
                                          {"heading", jsonNumber(vehicle.end.heading())},
                                          {"speed", jsonNumber(length(vehicle.end.velocity))},
                                          {"travelled", jsonNumber(vehicle.end.travelled)},
                                          {"gone", vehicle.end.intent == Intent::Gone},
                                          {"entered", vehicle.end.intent != Intent::Waiting}});
    }
    OrderedJson collisions = OrderedJson::array();
    for (const Impact& impact : summary.impacts) {
        OrderedJson sides = OrderedJson::object();
        for (std::size_t side = 0; side < impact.parties.size(); ++side) {
            if (impact.parties[side].type != Party::Type::Scenery) {
                sides[parties.nameOf(impact.parties[side]).toStdString()] =
                    effectOf(impact, side, parties);
            }
        }
        collisions.push_back(
            {{"time", jsonNumber(impact.time)},
             {"between", namesOf(impact.parties, parties)},
             {"position", pointOf(impact.place)},
             {"duration",
              jsonNumber(impact.strikesPerson() ? std::nullopt : std::optional(impact.duration))},
             {"closing_speed", jsonNumber(impact.closingSpeed)},
             {"parties", sides}});
    }
    const auto listOf = [&](const std::vector<NearMiss>& misses) {
        OrderedJson list = OrderedJson::array();
        for (const NearMiss& miss : misses) {
            list.push_back({{"between", namesOf(miss.parties, parties)},
                            {"min_distance", jsonNumber(miss.distance)},
                            {"time", jsonNumber(miss.time)},
                            {"position", pointOf(miss.place)},
                            {"min_ttc", jsonNumber(miss.timeToCollision)},
                            {"pet", jsonNumber(miss.postEncroachmentTime)}});
        }
        return list;
    };
    return {{"vehicles", vehicles},
            {"collisions", collisions},
            {"conflicts", listOf(summary.nearMisses)},
            {"encounters", listOf(summary.encounters)},
            {"movements", movementsJson(MovementFigures::of(recording))},
            {"gridlock",
             summary.gridlock
                 ? OrderedJson{{"since", jsonNumber(summary.gridlock->time)},
                               {"position", pointOf(summary.gridlock->place)},
                               {"cause", summary.gridlock->isBlockage ? "blocked" : "circular"}}
                 : OrderedJson(nullptr)}};
}

} // namespace muster
