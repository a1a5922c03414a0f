#pragma once

#include "core/deck/deck_model.h"
#include "core/systems/zones/zone_system.h"

namespace muster {

/// A ship with her crew, as part of a run.
class DeckSystem : public System, public HazardSource {
public:
    explicit DeckSystem(const Simulation& simulation);

    [[nodiscard]] deck::DeckModel& model() const { return *model_; }

    [[nodiscard]] std::unique_ptr<System> clone() const override {
        return std::make_unique<DeckSystem>(*this);
    }
    std::size_t pack() override;
    bool heed(const Intervention& intervention, Simulation& simulation) override;
    void step(Stage stage, Simulation& simulation) override;
    [[nodiscard]] Activity activity(const Simulation& /*simulation*/) const override {
        return model_->isOver() ? Activity::Idle : Activity::Busy;
    }
    std::optional<Channel> begin(Tables& rows) const override;
    void sample(const Simulation& simulation, bool keepsFrames) override;
    std::vector<QByteArray> flush(Tables& rows, bool keepsFrames) override;

    [[nodiscard]] bool causes(const DangerZone& zone) const override {
        return model_->causes(zone);
    }
    void addTo(std::vector<Hazard>& hazards,
               std::vector<ZoneWatch::Visitor>& visitors) const override;

private:
    Boxed<deck::DeckModel> model_;
    std::vector<deck::State> chunk_;
};

} // namespace muster
