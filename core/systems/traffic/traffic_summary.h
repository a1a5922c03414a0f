#pragma once

#include "core/systems/traffic/injury.h"
#include "core/systems/traffic/traffic_record.h"

#include <QStringList>

namespace muster {

/// Tells who the parties of a recording's events are.
class Parties {
public:
    explicit Parties(const Recording& recording);

    [[nodiscard]] QString nameOf(Party party) const;
    /// Such as "car-1 and truck-1".
    [[nodiscard]] QString namesOf(const std::array<Party, 2>& parties) const;
    /// Null if it is none.
    [[nodiscard]] const Vehicle* vehicleOf(Party party) const;
    /// For a side that is not the scenery.
    [[nodiscard]] RiskFinding riskIn(const Impact& impact, std::size_t side) const;

private:
    const Recording& recording_;
    QStringList names_;
};

struct VehicleSummary {
    QString name;
    /// In the scenario's coordinates.
    VehicleSample end;
    /// Of its hardest impact.
    std::optional<double> deltaV{};
    /// The deepest of any of its impacts.
    std::optional<double> residualCrush{}, dynamicCrush{};
    bool hasRolledOver = false;
};

/// A guard rail that has been pushed in.
struct RailSummary {
    QString name;
    double deflection = 0;
    bool isBreached = false;
};

/// What the vehicles of a run have done so far.
struct TrafficSummary {
    /// Empty until the run is over.
    std::vector<VehicleSummary> vehicles;
    /// In order of time, and in the scenario's coordinates.
    std::vector<Impact> impacts;
    /// The conflicts, and the passes that fall short of one.
    std::vector<NearMiss> nearMisses, encounters{};
    std::optional<Gridlock> gridlock{};
    std::vector<RailSummary> rails{};
    /// Of the gridlock.
    QString gridlockPlace{};
    /// Once the run is over: those that came onto the plan, and those that a queue kept off it.
    std::size_t entered = 0, heldBack = 0;

    static TrafficSummary of(const Recording& recording, const TrafficEvents& events);
    static TrafficSummary of(const Recording& recording) {
        return of(recording, eventsOf(recording));
    }

    /// In one sentence.
    [[nodiscard]] QString verdict() const;
};

/// The principal direction of force: where the blow came from, in degrees to the left of ahead.
double directionOfForce(const ImpactEffect& effect);

QString nameOf(Face face);

} // namespace muster
