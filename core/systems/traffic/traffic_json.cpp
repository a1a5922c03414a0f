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
            {"intrusion", jsonNumber(crush.intrusion)},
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
    const RiskFinding finding = parties.riskIn(impact, side);
    const auto* risk = std::get_if<InjuryRisk>(&finding);
    constexpr std::array trajectories{"", "wrap", "forward", "vault"};
    return {{"speed", jsonNumber(effect.speed)},
            {"delta_v", jsonNumber(length(effect.deltaV))},
            {"direction", jsonNumber(directionOfForce(effect))},
            {"yaw_rate", onlyIf(isVehicle, effect.spin / radiansPerDegree)},
            {"peak_acceleration", onlyIf(isCrushed, effect.peakAcceleration)},
            {"energy", onlyIf(isCrushed, std::round(effect.energy))},
            {"ees", jsonNumber(effect.ees)},
            {"on_trailer", effect.isOnTrailer},
            {"crush", isCrushed ? crushOf(effect.crush) : OrderedJson(nullptr)},
            {"throw_distance", onlyIf(!isVehicle, impact.throwDistance)},
            {"run_over", isVehicle ? OrderedJson(nullptr) : OrderedJson(impact.runsOver)},
            {"trajectory",
             isVehicle || impact.trajectory == Trajectory::Unknown
                 ? OrderedJson(nullptr)
                 : OrderedJson(trajectories.at(static_cast<std::size_t>(impact.trajectory)))},
            {"no_risk",
             risk != nullptr ? OrderedJson(nullptr) : OrderedJson(std::get<NoRisk>(finding).key)},
            {"risk", risk != nullptr
                         ? OrderedJson{{"curve", risk->curve},
                                       {"serious", jsonNumber(risk->serious, decimalsOfRisk)},
                                       {"fatal", jsonNumber(risk->fatal, decimalsOfRisk)}}
                         : OrderedJson(nullptr)}};
}

OrderedJson vehicleJson(const VehicleSummary& vehicle, const Vehicle& settings) {
    const VehicleSample& end = vehicle.end;
    OrderedJson json{{"delta_v", jsonNumber(vehicle.deltaV)},
                     {"max_crush", jsonNumber(vehicle.residualCrush)},
                     {"max_dynamic_crush", jsonNumber(vehicle.dynamicCrush)},
                     {"position", pointOf(end.position)},
                     {"heading", jsonNumber(end.heading())},
                     {"speed", jsonNumber(length(end.velocity))},
                     {"travelled", jsonNumber(end.travelled)},
                     {"gone", end.intent == Intent::Gone},
                     {"entered", end.intent != Intent::Waiting},
                     {"rolled_over", vehicle.hasRolledOver},
                     {"roll", jsonNumber(end.roll / radiansPerDegree)}};
    if (isTwoWheeler(settings.vehicleClass)) {
        json["fallen"] = end.rider.has_value();
        json["rider"] = {{"position", pointOf(end.rider ? end.rider->flat() : end.position)}};
    }
    if (const std::optional<VehicleSpec> trailer = VehicleSpec::trailerOf(settings)) {
        json["jackknifed"] = end.hasJackknifed();
        json["trailer"] = {
            {"position", pointOf(VehicleSpec::of(settings)
                                     .poseOf(*trailer, end.pose(), end.trailerForward())
                                     .position)},
            {"heading", jsonNumber(degreesOf(end.trailerForward()))}};
    }
    return json;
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
                              vehicleJson(vehicle, vehicleOf(recording, vehicles.size())));
    }
    OrderedJson rails = OrderedJson::object();
    for (const auto& [name, deflection, isBreached] : summary.rails) {
        rails[name.toStdString()] = {{"deflection", jsonNumber(deflection)},
                                     {"breached", isBreached}};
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
            {"guard_rails", rails},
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
