#pragma once

#include "core/model/kinds/danger_zone.h"
#include "core/model/scenario.h"
#include "core/zones/log_entry.h"

#include <map>

namespace muster {

/// A danger zone at one moment. It is drawn, or it belongs to a windlass or a winch.
struct Hazard {
    std::uint32_t element = 0;
    Points outline;
    bool isLive = false;
    int level = 0;

    /// Whether any of a body at that place is in it.
    [[nodiscard]] bool touches(Vec2 place) const;
};

/// Those that are drawn, as the log leaves them at that time.
std::vector<Hazard> drawnHazards(const Scenario& scenario, const Log& log = {}, double time = 0);

/// Logs when drawn zones go live and quiet, and who comes to be in a live zone.
class ZoneWatch {
public:
    struct Visitor {
        /// As in `LogEntry`.
        Happening alarm;
        std::uint32_t who = 0;
        Vec2 place;
        int level = 0;
    };
    /// Whether the machine or the vehicle that a zone depends on is at work.
    using IsCaused = std::function<bool(const DangerZone& zone, const Points& outline)>;

    explicit ZoneWatch(const Scenario& scenario)
        : scenario_(scenario), drawn_(drawnHazards(scenario)) {}

    [[nodiscard]] const std::vector<Hazard>& drawn() const { return drawn_; }
    void updateDrawn(double time, const IsCaused& isCaused, Log& log);
    void look(double time, std::span<const Hazard> others, std::span<const Visitor> visitors,
              Log& log);

private:
    const Scenario& scenario_;
    std::vector<Hazard> drawn_;
    /// When each visitor was last in each zone.
    std::map<std::tuple<std::uint32_t, Happening, std::uint32_t>, double> inside_;
};

} // namespace muster
