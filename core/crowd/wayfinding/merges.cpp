#include "core/crowd/wayfinding/merges.h"
#include "core/model/kinds/person.h"

namespace muster {
namespace {

struct Approach {
    std::uint32_t person = 0;
    /// Onto the flight.
    std::uint32_t portal = routing::none;
    bool isFromStair = false;
    /// To the point at which their turn is decided.
    double left = 0;
};

/// Those on a stair wait on its last steps, and those from the floor a little short of the flight.
std::optional<Approach> approachOf(const routing::Route& route, bool isOnFlight) {
    constexpr double landing = 10, beforeTheFlight = 2;
    const routing::NavMesh& mesh = route.mesh();
    Approach approach;
    std::optional<double> toTheLanding;
    route.forEachNode([&](std::uint32_t node, double cost) {
        const double metres = cost / route.costPerMetre();
        if (isOnFlight && !toTheLanding) {
            toTheLanding = metres;
            approach.left = route.way().cost / route.costPerMetre();
        } else if (metres - toTheLanding.value_or(0) > landing) {
            return false;
        } else if (mesh.changesSurface(mesh.portalOf(node))) {
            approach.portal = mesh.nodes[node].portal;
            approach.left = isOnFlight ? approach.left - 0.3 : metres - beforeTheFlight;
        }
        return approach.portal == routing::none;
    });
    return approach.portal != routing::none ? std::optional(approach) : std::nullopt;
}

} // namespace

void Merges::forget() {
    leads_.clear();
    for (Person& person : people_) {
        person.admittedTo = routing::none;
    }
}

void Merges::regulate(Directives& directives, const Site& site,
                      const std::function<bool(std::uint32_t)>& isWalking) {
    constexpr double waiting = 2.5, holding = 0.9;
    constexpr int leeway = 1, mostLead = 4;
    std::vector<Approach> atTheFront;
    /// By portal, and then from the floor and from the stair.
    std::map<std::uint32_t, std::array<int, 2>> queues;
    for (std::uint32_t person = 0; person < people_.size(); ++person) {
        const routing::Route& route = directives.routes[person];
        directives.directives[person].defers = false;
        if (!isWalking(person) || route.target == routing::none) {
            continue;
        }
        Person& own = people_[person];
        const std::uint32_t surface = route.mesh().regions[route.region()].surface;
        const bool isOnFlight = site.surfaces[surface].slope.has_value();
        if (isOnFlight && route.mesh().changesSurface(route.mesh().portalOf(route.target))) {
            own.arrivedOn = route.mesh().regions[route.mesh().portalOf(route.target).to].surface;
        }
        std::optional<Approach> approach = approachOf(route, isOnFlight);
        if (!approach || approach->portal == own.admittedTo || approach->left > waiting) {
            continue;
        }
        approach->person = person;
        approach->isFromStair = isOnFlight || own.arrivedOn == surface;
        if (approach->left <= 0 || (approach->isFromStair && !isOnFlight)) {
            own.admittedTo = approach->portal;
            int& lead = leads_[approach->portal];
            lead = std::clamp(lead + (approach->isFromStair ? 1 : -1), -mostLead, mostLead);
        } else {
            ++queues[approach->portal][approach->isFromStair ? 1 : 0];
            if (approach->left < holding) {
                atTheFront.push_back(*approach);
            }
        }
    }
    for (auto& [portal, lead] : leads_) {
        // Turns count only while both have a queue.
        const std::array<int, 2>& queue = queues[portal];
        lead = std::min(queue[0], queue[1]) < 2 ? 0 : lead;
    }
    for (const Approach& approach : atTheFront) {
        directives.directives[approach.person].defers =
            leads_[approach.portal] * (approach.isFromStair ? 1 : -1) > leeway;
    }
}

} // namespace muster
