#include "core/deck/deck_model.h"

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

DeckModel::DeckModel(const Scenario& scenario)
    : layout_(std::make_shared<const Layout>(Layout::of(scenario))),
      walkways_(std::make_shared<const Walkways>(layout())),
      procedure_(scenario.settings.drill.value_or(Drill{}), layout()), workings_{layout()},
      hull_(workings_), gears_(gearsFor(workings_, hull_, scenario.settings.seed)),
      crew_(workings_, walkways(), gears_, std::bind_front(&DeckModel::noteDone, this)) {}

std::unique_ptr<DeckModel> DeckModel::clone() const {
    std::unique_ptr<DeckModel> copy(new DeckModel(*this));
    copy->hull_.link(copy->workings_);
    for (const Boxed<Gear>& gear : copy->gears_) {
        gear->link(copy->workings_);
    }
    copy->crew_.link(copy->workings_, copy->gears_,
                     std::bind_front(&DeckModel::noteDone, copy.get()));
    return copy;
}

State DeckModel::startOf(const Layout& layout) {
    Workings workings{layout};
    gearsFor(workings, Hull(workings), 0);
    for (const Hand& hand : layout.crew) {
        workings.state.crew.push_back({hand.start, hand.facing});
    }
    return workings.state;
}

bool DeckModel::causes(const DangerZone& zone) const {
    for (std::size_t index = 0; index < gears_.size(); ++index) {
        if (state().machines[index].isDangerous &&
            dependsOn(zone, layout().machines[index].drawn)) {
            return true;
        }
    }
    return false;
}

void DeckModel::noteDone(const Order& order) {
    if (order.job == Job::ReportReady) {
        workings_.isCleared = true;
        workings_.dropped.reset();
    }
    workings_.isWarned |= order.job == Job::Warn;
    workings_.isAllFast |= order.job == Job::ReportAllFast;
    procedure_.noteDone(order, state(), workings_.log);
}

/// The tail crosses its whole fan within a step, so the test is of all that it sweeps.
void DeckModel::recoil(std::size_t winch) {
    const Hazard swept{layout().machines[winch].element, fanOf(layout(), state(), winch)};
    for (std::size_t member = 0; member < state().crew.size(); ++member) {
        if (state().crew[member].doing != Doing::Down &&
            swept.touches(state().crew[member].position.flat())) {
            crew_.strikeDown(member);
            workings_.log.push_back(
                {state().time, Happening::Struck, swept.element, layout().crew[member].element});
        }
    }
}

void DeckModel::step(std::span<const Hazard> drawnZones) {
    workings_.state.time = static_cast<double>(++stepCount_) * stepTime;
    crew_.step([&] {
        std::vector<Hazard> hazards = hazardsOf(layout(), state());
        std::ranges::copy(drawnZones, std::back_inserter(hazards));
        return hazards;
    });
    Points pulls;
    for (std::size_t index = 0; index < gears_.size(); ++index) {
        const bool wasFast = state().machines[index].stage == Stage::Fast;
        gears_[index]->step();
        if (wasFast && state().machines[index].stage == Stage::Gone && !workings_.log.empty() &&
            workings_.log.back().what == Happening::Parted) {
            recoil(index);
        }
        pulls.push_back(gears_[index]->pull());
    }
    hull_.step(pulls);
    procedure_.look(state());
}

} // namespace muster::deck
