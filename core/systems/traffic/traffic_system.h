#pragma once

#include "core/crowd/walker.h"
#include "core/simulation/system.h"
#include "core/traffic/traffic_model.h"

namespace muster {

/// The vehicles of a run. They move first, and the crowd gives way to them.
class TrafficSystem : public System {
public:
    TrafficSystem(const Simulation& simulation, std::shared_ptr<const Street> street,
                  const Task& task);

    [[nodiscard]] TrafficModel& model() const { return *model_; }

    [[nodiscard]] std::unique_ptr<System> clone() const override {
        return std::make_unique<TrafficSystem>(*this);
    }
    std::size_t pack() override { return model_->pack(); }
    bool heed(const Intervention& intervention, Simulation& simulation) override;
    [[nodiscard]] bool holdsBack(const Intervention& intervention,
                                 const Simulation& simulation) const override;
    void step(Stage stage, Simulation& simulation) override;
    [[nodiscard]] Activity activity(const Simulation& /*simulation*/) const override {
        return model_->isOver() ? Activity::Idle : Activity::Busy;
    }
    [[nodiscard]] std::optional<Ending> ending() const override {
        return model_->gridlock() ? std::optional(Ending::Gridlock) : std::nullopt;
    }
    std::optional<Channel> begin(Tables& rows) const override;
    std::vector<QByteArray> flush(Tables& rows, bool keepsFrames) override;
    void finish(Outcome& outcome, Tables& rows, const Simulation& simulation) override;

private:
    struct Met {
        std::uint32_t element = nobody;
        QString type{};
        Stature stature{};
    };

    Stature statureOf(const Walker& walker);
    [[nodiscard]] Intent intentOf(const Intervention& intervention,
                                  const Simulation& simulation) const;

    Boxed<TrafficModel> model_;
    std::shared_ptr<const Scenario> scenario_;
    Met lastMet_;
    std::size_t skidMarks_ = 0;
};

} // namespace muster
