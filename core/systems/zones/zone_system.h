#pragma once

#include "core/simulation/system.h"
#include "core/zones/zone_watch.h"

namespace muster {

/// A system that has dangers of its own, or people who are not of the crowd.
class HazardSource {
public:
    virtual ~HazardSource() = default;

    /// Whether a machine of its that the zone depends on is dangerous now.
    [[nodiscard]] virtual bool causes(const DangerZone& zone) const = 0;
    virtual void addTo(std::vector<Hazard>& hazards,
                       std::vector<ZoneWatch::Visitor>& visitors) const = 0;
};

/// The danger zones of a run, and its log.
class ZoneSystem : public System {
public:
    explicit ZoneSystem(const Simulation& simulation);

    [[nodiscard]] const std::vector<Hazard>& drawn() const { return watch_.drawn(); }
    void note(const Log& entries) { log_.insert(log_.end(), entries.begin(), entries.end()); }
    /// Since the last flush.
    [[nodiscard]] const Log& log() const { return log_; }

    [[nodiscard]] std::unique_ptr<System> clone() const override {
        return std::make_unique<ZoneSystem>(*this);
    }
    std::size_t pack() override { return sizeof(*this) + bytesOf(drawn()); }
    void step(Stage /*stage*/, Simulation& /*simulation*/) override {}
    void endFrame(Simulation& simulation) override;
    [[nodiscard]] Activity activity(const Simulation& /*simulation*/) const override {
        return Activity::Idle;
    }
    std::vector<QByteArray> flush(Tables& rows, bool keepsFrames) override;

private:
    /// The watch refers to it.
    std::shared_ptr<const Scenario> scenario_;
    ZoneWatch watch_;
    Log log_;
    std::size_t flushed_ = 0;
};

} // namespace muster
