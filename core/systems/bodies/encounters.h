#pragma once

#include "core/crowd/crowd_model.h"
#include "core/mechanics/mechanics_model.h"
#include "core/traffic/traffic_model.h"

namespace muster {

/// Joins the loose bodies to the people and the vehicles for one step. Those two take theirs first.
class Encounters {
public:
    /// Before anything has stepped. The traffic may be null.
    Encounters(MechanicsModel& mechanics, const CrowdModel& crowd, TrafficModel* traffic);

    void addBodiesTo(Obstructions& obstructions) const;
    /// The outlines of those that lie still.
    [[nodiscard]] std::vector<Points> restingBodies() const;
    /// Steps the bodies, and sets back the vehicles that they have hindered.
    void finish();

private:
    MechanicsModel& mechanics_;
    TrafficModel* traffic_;
    /// The vehicles, and then the people.
    std::vector<Solid> visitors_;
    std::vector<std::uint32_t> vehicles_;
};

} // namespace muster
