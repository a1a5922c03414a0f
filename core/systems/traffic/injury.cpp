#include "core/systems/traffic/injury.h"

namespace muster {
namespace {

double logistic(double x) {
    return 1 / (1 + std::exp(-x));
}

} // namespace

InjuryRisk occupantRisk(double deltaV) {
    const double milesPerHour = deltaV / 0.44704;
    return {"NHTSA DOT HS 813 219", logistic(-6.954 + 0.1637 * milesPerHour),
            logistic(-8.9819 + 0.1603 * milesPerHour)};
}

InjuryRisk pedestrianRisk(double impactSpeed) {
    return {"Rosén and Sander 2009", std::nullopt,
            logistic(-6.9 + 0.090 * impactSpeed * kmPerHour)};
}

std::optional<InjuryRisk> riskIn(const Impact& impact, std::size_t side, const Vehicle* vehicle) {
    if (impact.parties.at(side).type == Party::Type::Person) {
        // The curve goes by the car's speed. At a corner, the closing speed would understate that.
        return pedestrianRisk(std::max(impact.effects[0].speed, impact.closingSpeed));
    }
    if (vehicle == nullptr || vehicle->vehicleClass == VehicleClass::Truck ||
        vehicle->vehicleClass == VehicleClass::Bus) {
        return std::nullopt;
    }
    return occupantRisk(length(impact.effects.at(side).deltaV));
}

} // namespace muster
