#include "core/deck/coach.h"

#include "core/deck/hazards.h"
#include "core/deck/procedure.h"
#include "core/geometry/polygon.h"

namespace muster::deck {

namespace {

/// A few paces in from the quay's edge, where that is nearest.
Vec2 aimFor(const Machine& winch, const Layout& layout, const State& state) {
    constexpr double inland = 3;
    const Vec2 from = state.ashore(layout, winch.throwingSpot).flat();
    std::optional<Vec2> nearest;
    for (const Prism& quay : layout.quays) {
        for (const Segment& edge : polygonEdges(quay.outline)) {
            nearest = !nearest || edge.distanceTo(from) < distance(*nearest, from)
                          ? edge.closestTo(from)
                          : nearest;
        }
    }
    return nearest ? *nearest + unit(*nearest - from) * inland : from;
}

/// Those that are live, and those that working the machine would make so.
std::vector<Hazard> hazardsAhead(const Machine* worked, const Scenario& scenario,
                                 const Layout& layout, const State& state) {
    std::vector<Hazard> hazards = hazardsOf(layout, state);
    for (Hazard& hazard : hazards) {
        // A fan swings as the ship moves, so one keeps well clear of the line that is to be hauled.
        constexpr double swing = 2.5;
        if (worked != nullptr && hazard.element == worked->element && !worked->isWindlass()) {
            Points around;
            for (const Vec2 corner : hazard.outline) {
                std::ranges::copy(polygonAround(corner, swing), std::back_inserter(around));
            }
            hazard.outline = convexHull(std::move(around));
        }
        hazard.isLive |= worked != nullptr && hazard.element == worked->element;
    }
    for (Hazard hazard : drawnHazards(scenario)) {
        const DangerZone& zone = *scenario.elements[hazard.element].as<DangerZone>();
        hazard.isLive = state.time >= zone.from && state.time <= zone.until.value_or(Box::far) &&
                        (zone.cause == DangerZone::Cause::Always ||
                         (worked != nullptr && dependsOn(zone, worked->drawn)));
        hazards.push_back(std::move(hazard));
    }
    return hazards;
}

} // namespace

std::optional<std::size_t> memberFor(Rank role, const Layout& layout, const State& state) {
    std::optional<std::size_t> best;

    for (std::size_t member = 0; member < layout.crew.size(); ++member) {
        if (state.crew[member].doing != Doing::Down &&
            (!best || (layout.crew[member].role == role && layout.crew[*best].role != role))) {
            best = member;
        }
    }
    return best;
}

std::optional<Advice> adviceOn(const DrillStep& step, const Scenario& scenario,
                               const Layout& layout, const Walkways& walkways, const State& state) {
    constexpr double farthest = 15, margin = 0.8;
    const std::optional<std::size_t> member = memberFor(step.role, layout, state);
    if (!member) {
        return std::nullopt;
    }
    const std::size_t machine = layout.machineNamed(step.target).value_or(0);
    const bool startsIt = step.job == Job::Heave || step.job == Job::Veer ||
                          step.job == Job::BrakeOff || step.job == Job::BrakeEase;
    const std::vector<Hazard> hazards =
        hazardsAhead(startsIt ? &layout.machines[machine] : nullptr, scenario, layout, state);
    const auto isClear = [&](Vec3 place) {
        return std::ranges::none_of(hazards,
                                    [&](const Hazard& each) {
                                        return std::ranges::any_of(
                                            Box{place.flat(), place.flat()}.grown(margin).corners(),
                                            std::bind_front(&Hazard::touches, &each));
                                    }) &&
               std::ranges::none_of(state.crew, [&](const CrewState& each) {
                   return distance(each.position, place) < 1;
               });
    };
    for (std::size_t other = 0; other < layout.crew.size(); ++other) {
        const CrewState& own = state.crew[other];
        // Whoever does the step goes to its control anyway.
        if (other != *member && own.doing != Doing::Down && !own.isBusy &&
            own.position.z == layout.heightAt(own.position.flat()) &&
            std::ranges::any_of(hazards, [&](const Hazard& each) {
                return each.isLive && each.touches(own.position.flat());
            })) {
            if (const auto cell = walkways.cellNear(own.position.flat(), farthest, [&](Vec3 place) {
                    return place.z == own.position.z && isClear(place);
                })) {
                return Advice{{other, Job::Walk, 0, walkways.placeOf(*cell).flat()},
                              Advice::Urge::StandClear};
            }
        }
    }
    return Advice{
        {*member, step.job, machine,
         step.job == Job::Throw ? aimFor(layout.machines[machine], layout, state) : Vec2{}},
        isDue(step, layout, state) ? Advice::Urge::Now : Advice::Urge::Wait};
}

} // namespace muster::deck
