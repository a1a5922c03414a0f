#include "core/deck/deck_system.h"

#include "core/deck/anchor_gear.h"
#include "core/deck/hazards.h"
#include "core/deck/mooring_gear.h"
#include "core/deck/procedure.h"

namespace muster::deck {

namespace {

Crew::Gears gearsFor(Workings& workings, const Hull& hull, int seed) {
    const std::vector<Machine>& machines = workings.layout.machines;
    workings.state.machines.resize(machines.size());
    const auto anchorsOut = std::ranges::count_if(machines, [](const Machine& each) {
        return each.isWindlass() && each.drawn.as<Windlass>()->shacklesOut > 0;
    });
    Crew::Gears gears;
    for (std::size_t index = 0; index < machines.size(); ++index) {
        if (machines[index].isWindlass()) {
            gears.push_back(std::make_unique<AnchorGear>(
                workings, index, hull.weather() / std::max(1.0, static_cast<double>(anchorsOut))));
        } else {
            gears.push_back(std::make_unique<MooringGear>(workings, index, seed));
        }
    }
    return gears;
}

} // namespace

DeckSystem::DeckSystem(const Scenario& scenario, Log& log, const std::vector<Hazard>& drawnZones)
    : layout_(Layout::of(scenario)), walkways_(layout_),
      procedure_(scenario.settings.drill.value_or(Drill{}), layout_), drawnZones_(drawnZones),
      workings_{layout_, state_, log}, hull_(workings_),
      gears_(gearsFor(workings_, hull_, scenario.settings.seed)),
      crew_(workings_, walkways_, gears_, std::bind_front(&DeckSystem::noteDone, this)) {}

State DeckSystem::startOf(const Layout& layout) {
    State state;
    Log log;
    Workings workings{layout, state, log};
    gearsFor(workings, Hull(workings), 0);
    for (const Hand& hand : layout.crew) {
        state.crew.push_back({hand.start, hand.facing});
    }
    return state;
}

bool DeckSystem::causes(const DangerZone& zone) const {
    for (std::size_t index = 0; index < gears_.size(); ++index) {
        if (state_.machines[index].isDangerous && dependsOn(zone, layout_.machines[index].drawn)) {
            return true;
        }
    }
    return false;
}

void DeckSystem::noteDone(const Order& order) {
    if (order.job == Job::ReportReady) {
        workings_.isCleared = true;
        workings_.dropped.reset();
    }
    workings_.isWarned |= order.job == Job::Warn;
    workings_.isAllFast |= order.job == Job::ReportAllFast;
    procedure_.noteDone(order, state_, workings_.log);
}

/// The tail crosses its whole fan within a step, so the test is of all that it sweeps.
void DeckSystem::recoil(std::size_t winch) {
    const Hazard swept{layout_.machines[winch].element, fanOf(layout_, state_, winch)};
    for (std::size_t member = 0; member < state_.crew.size(); ++member) {
        if (state_.crew[member].doing != Doing::Down &&
            swept.touches(state_.crew[member].position.flat())) {
            crew_.strikeDown(member);
            workings_.log.push_back(
                {state_.time, Happening::Struck, swept.element, layout_.crew[member].element});
        }
    }
}

void DeckSystem::step() {
    state_.time = static_cast<double>(++stepCount_) * stepTime;
    crew_.step([this] {
        std::vector<Hazard> hazards = hazardsOf(layout_, state_);
        std::ranges::copy(drawnZones_, std::back_inserter(hazards));
        return hazards;
    });
    Points pulls;
    for (std::size_t index = 0; index < gears_.size(); ++index) {
        const bool wasFast = state_.machines[index].stage == Stage::Fast;
        gears_[index]->step();
        if (wasFast && state_.machines[index].stage == Stage::Gone &&
            workings_.log.back().what == Happening::Parted) {
            recoil(index);
        }
        pulls.push_back(gears_[index]->pull());
    }
    hull_.step(pulls);
    procedure_.look(state_);
}

} // namespace muster::deck
