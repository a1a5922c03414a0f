#pragma once

#include "core/simulation/system.h"
#include "core/systems/bodies/encounters.h"

namespace muster {

/// The loose bodies of a run. They move last, and yield to people and vehicles.
class BodySystem : public System {
public:
    BodySystem(const Simulation& simulation, const Task& task);

    [[nodiscard]] std::unique_ptr<System> clone() const override {
        return std::make_unique<BodySystem>(*this);
    }
    std::size_t pack() override { return model_.bytes(); }
    void step(Stage stage, Simulation& simulation) override;
    void endFrame(Simulation& simulation) override;
    [[nodiscard]] Activity activity(const Simulation& /*simulation*/) const override {
        return model_.isOver() ? Activity::Idle : Activity::Busy;
    }
    std::optional<Channel> begin(Tables& rows) const override;
    std::vector<QByteArray> flush(Tables& rows, bool keepsFrames) override;
    void finish(Outcome& outcome, Tables& rows, const Simulation& simulation) override;

private:
    MechanicsModel model_;
    /// Only within a step.
    std::optional<Encounters> encounters_;
};

} // namespace muster
