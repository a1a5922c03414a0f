#include "core/systems/traffic/injury.h"

namespace muster {
namespace {

double logistic(double x) {
    return 1 / (1 + std::exp(-x));
}

/// Whether the force came from within 45 degrees of straight ahead or, with -1, of behind.
bool comesFrom(double way, const ImpactEffect& effect) {
    return -way * effect.deltaV.x >= std::abs(effect.deltaV.y);
}

constexpr auto onTwoWheels = NoRisk{"rider", QT_TRANSLATE_NOOP("Text", "none for riders")};
constexpr auto outOfRange =
    NoRisk{"out_of_range",
           QT_TRANSLATE_NOOP("Text", "none: the impact is more severe than the curve covers")};

} // namespace

RiskFinding occupantRisk(const Impact& impact, std::size_t side, const Vehicle& vehicle) {
    // The curves go by delta-V alone, which says too little beyond these.
    constexpr double hardest = 80 / kmPerHour, deepestIntrusion = 0.3, glancing = 1.25, light = 1;
    const ImpactEffect& effect = impact.effects.at(side);
    if (isTwoWheeler(vehicle.vehicleClass)) {
        return onTwoWheels;
    }
    if (isHeavy(vehicle.vehicleClass)) {
        return NoRisk{"heavy_vehicle", QT_TRANSLATE_NOOP("Text", "none for trucks and buses")};
    }
    const bool isFront =
        comesFrom(1, effect) && (impact.strikesPerson() || effect.crush.face == Face::Front);
    if (!isFront && !(comesFrom(-1, effect) && effect.crush.face == Face::Rear)) {
        return NoRisk{"side_impact", QT_TRANSLATE_NOOP("Text", "none for side impacts")};
    }
    if (effect.crush.intrusion > deepestIntrusion) {
        return NoRisk{
            "intrusion",
            QT_TRANSLATE_NOOP("Text",
                              "none: the cabin is crushed, which the curve does not allow for")};
    }
    if (effect.ees > glancing * length(effect.deltaV) + light) {
        return NoRisk{
            "glancing",
            QT_TRANSLATE_NOOP("Text", "none: the damage is far worse than the delta-V suggests")};
    }
    // The delta-V of the curves' cases was worked out from their crush.
    const double severity = std::max(length(effect.deltaV), effect.ees.value_or(0));
    if (severity > hardest) {
        return outOfRange;
    }
    const double milesPerHour = severity / 0.44704;
    return isFront
               ? InjuryRisk{"NHTSA DOT HS 813 219, frontal",
                            logistic(-6.9774 + 0.1620 * milesPerHour),
                            logistic(-9.0422 + 0.1571 * milesPerHour)}
               : InjuryRisk{"NHTSA DOT HS 813 219, rear", logistic(-8.0329 + 0.1793 * milesPerHour),
                            logistic(-12.1982 + 0.2255 * milesPerHour)};
}

RiskFinding pedestrianRisk(const Impact& impact, const Vehicle& vehicle, double height) {
    constexpr double shortestAdult = 1.5, fastest = 100 / kmPerHour;
    if (impact.parties[1].type == Party::Type::Rider) {
        return onTwoWheels;
    }
    if (height < shortestAdult) {
        return NoRisk{"child", QT_TRANSLATE_NOOP("Text", "none for children")};
    }
    if (vehicle.vehicleClass != VehicleClass::Car || impact.trajectory == Trajectory::Forward ||
        !comesFrom(1, impact.effects[0])) {
        return NoRisk{
            "not_a_car_front",
            QT_TRANSLATE_NOOP(
                "Text", "none: the curve is for standing people who wrap over a car's front")};
    }
    if (impact.runsOver) {
        return NoRisk{"run_over", QT_TRANSLATE_NOOP("Text", "none for being run over")};
    }
    // The curve goes by the car's speed. At a corner, the closing speed would understate that.
    const double speed = std::max(impact.effects[0].speed, impact.closingSpeed);
    if (speed > fastest) {
        return outOfRange;
    }
    return InjuryRisk{"Rosén and Sander 2009", std::nullopt,
                      logistic(-6.9 + 0.090 * speed * kmPerHour)};
}

} // namespace muster
