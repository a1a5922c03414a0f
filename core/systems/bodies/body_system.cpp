#include "core/systems/bodies/body_system.h"

#include "core/simulation/simulation.h"
#include "core/systems/bodies/body_pages.h"
#include "core/systems/crowd/crowd_system.h"
#include "core/systems/traffic/traffic_system.h"

namespace muster {

static_assert(MechanicsModel::stepTime == System::stepTime);

BodySystem::BodySystem(const Simulation& simulation, const Task& task)
    : model_(simulation.scenario().relativeTo(simulation.origin()), task) {}

void BodySystem::step(Stage stage, Simulation& simulation) {
    CrowdSystem& crowd = *simulation.find<CrowdSystem>();
    if (stage == Stage::Sense) {
        const auto* traffic = simulation.find<TrafficSystem>();
        encounters_.emplace(model_, crowd.model(),
                            traffic != nullptr ? &traffic->model() : nullptr);
    } else if (stage == Stage::Drive && crowd.model().peopleInside() > 0) {
        encounters_->addBodiesTo(crowd.obstructions());
        if (crowd.looksAtBodies()) {
            crowd.routeRound(encounters_->restingBodies());
        }
    } else if (stage == Stage::Follow) {
        encounters_->finish();
        encounters_.reset();
    }
}

void BodySystem::endFrame(Simulation& simulation) {
    if (simulation.frame() > 0) {
        model_.noteFrame();
    }
}

std::optional<Channel> BodySystem::begin(Tables& /*rows*/) const {
    return Channel{bodyChannel, 1, model_.bodies().size()};
}

std::vector<QByteArray> BodySystem::flush(Tables& /*rows*/, bool keepsFrames) {
    const std::vector<BodyTrack> tracks = model_.takeTracks();
    return keepsFrames ? std::vector{encodeBodyPage(tracks)} : std::vector<QByteArray>{};
}

void BodySystem::finish(Outcome& /*outcome*/, Tables& rows, const Simulation& /*simulation*/) {
    rows[tables::bodies] = model_.results();
}

} // namespace muster
