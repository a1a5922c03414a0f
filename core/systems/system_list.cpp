#include "core/systems/bodies/body_type.h"
#include "core/systems/crowd/crowd_type.h"
#include "core/systems/deck/deck_type.h"
#include "core/systems/traffic/traffic_type.h"
#include "core/systems/zones/zone_type.h"

namespace muster {
namespace {

/// Each may know those before it.
std::vector<const SystemType*>& listedTypes() {
    static std::vector<const SystemType*> types{&crowdType(), &trafficType(), &bodyType(),
                                                &zoneType(), &deckType()};
    return types;
}

} // namespace

const std::vector<const SystemType*>& systemTypes() {
    return listedTypes();
}

void addSystemType(const SystemType& type) {
    listedTypes().push_back(&type);
}

} // namespace muster
