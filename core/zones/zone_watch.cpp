#include "core/zones/zone_watch.h"

#include "core/geometry/polygon.h"
#include "core/model/basics/body.h"

namespace muster {

bool Hazard::touches(Vec2 place) const {
    return polygonContains(outline, place) ||
           std::ranges::any_of(polygonEdges(outline), [place](const Segment& edge) {
               return edge.distanceTo(place) < body::radius;
           });
}

std::vector<Hazard> drawnHazards(const Scenario& scenario, const Log& log, double time) {
    std::vector<Hazard> hazards;
    for (const std::uint32_t index : scenario.indicesOf<DangerZone>()) {
        hazards.push_back(
            {index, scenario.elements[index].points, false, scenario.elements[index].level});
    }
    for (const LogEntry& entry : log) {
        if (entry.time <= time + 1e-6 && entry.what <= Happening::ZoneQuiet) {
            const auto found = std::ranges::find(hazards, entry.subject, &Hazard::element);
            if (found != hazards.end()) {
                found->isLive = entry.what == Happening::ZoneLive;
            }
        }
    }
    return hazards;
}

void ZoneWatch::updateDrawn(double time, const IsCaused& isCaused, Log& log) {
    for (Hazard& hazard : drawn_) {
        const DangerZone& zone = *scenario_.elements[hazard.element].as<DangerZone>();
        const bool isLive =
            time + 1e-6 >= zone.from && time - 1e-6 <= zone.until.value_or(Box::far) &&
            (zone.cause == DangerZone::Cause::Always || isCaused(zone, hazard.outline));
        if (std::exchange(hazard.isLive, isLive) != isLive) {
            log.push_back(
                {time, isLive ? Happening::ZoneLive : Happening::ZoneQuiet, hazard.element});
        }
    }
}

void ZoneWatch::look(double time, std::span<const Hazard> others, std::span<const Visitor> visitors,
                     Log& log) {
    // So that someone who sways on its edge raises one alarm.
    constexpr double timeToHaveLeft = 2;
    std::erase_if(inside_,
                  [time](const auto& stay) { return stay.second < time - timeToHaveLeft; });
    for (const std::span<const Hazard> hazards : {std::span<const Hazard>(drawn_), others}) {
        for (const Hazard& hazard : hazards) {
            const Box near = Box::around(hazard.outline).grown(body::radius);
            for (const Visitor& each : visitors.first(hazard.isLive ? visitors.size() : 0)) {
                if (each.level == hazard.level && near.contains(each.place) &&
                    hazard.touches(each.place) &&
                    inside_.insert_or_assign({hazard.element, each.alarm, each.who}, time).second) {
                    log.push_back({time, each.alarm, hazard.element, each.who});
                }
            }
        }
    }
}

} // namespace muster
