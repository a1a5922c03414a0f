#include "core/systems/deck/deck_system.h"

#include "core/deck/hazards.h"
#include "core/simulation/simulation.h"
#include "core/systems/deck/deck_pages.h"

namespace muster {

static_assert(deck::stepTime == System::stepTime);

DeckSystem::DeckSystem(const Simulation& simulation)
    : model_(std::make_unique<deck::DeckModel>(simulation.scenario())) {
    simulation.find<ZoneSystem>()->note(model_->takeLog());
}

std::size_t DeckSystem::pack() {
    // With its rope or its path, on average.
    constexpr std::size_t ofEach = 2000;
    return sizeof(deck::DeckModel) +
           (model_->state().machines.size() + model_->state().crew.size()) * ofEach;
}

bool DeckSystem::heed(const Intervention& intervention, Simulation& /*simulation*/) {
    if (const auto* order = intervention.as<acts::Order>()) {
        model_->give(deck::Order::of(*order, model_->layout()));
    }
    return true;
}

void DeckSystem::step(Stage stage, Simulation& simulation) {
    if (stage == Stage::Follow) {
        ZoneSystem& zones = *simulation.find<ZoneSystem>();
        model_->step(zones.drawn());
        zones.note(model_->takeLog());
    }
}

void DeckSystem::addTo(std::vector<Hazard>& hazards,
                       std::vector<ZoneWatch::Visitor>& visitors) const {
    const deck::State& state = model_->state();
    for (std::size_t member = 0; member < state.crew.size(); ++member) {
        if (state.crew[member].doing != deck::Doing::Down) {
            visitors.push_back({Happening::CrewInZone, model_->layout().crew[member].element,
                                state.crew[member].position.flat()});
        }
    }
    if (std::ranges::any_of(state.machines, &deck::MachineState::isDangerous)) {
        std::ranges::move(deck::hazardsOf(model_->layout(), state), std::back_inserter(hazards));
    }
}

std::optional<Channel> DeckSystem::begin(Tables& /*rows*/) const {
    return Channel{deckChannel};
}

void DeckSystem::sample(const Simulation& /*simulation*/, bool keepsFrames) {
    if (keepsFrames) {
        chunk_.push_back(model_->state());
    }
}

std::vector<QByteArray> DeckSystem::flush(Tables& /*rows*/, bool keepsFrames) {
    return keepsFrames ? std::vector{encodeDeckPage(std::exchange(chunk_, {}))}
                       : std::vector<QByteArray>{};
}

} // namespace muster
