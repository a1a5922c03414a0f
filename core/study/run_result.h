#pragma once

#include "core/study/study_plan.h"
#include "core/systems/crowd/smoke_exposure.h"
#include "core/systems/traffic/incidents.h"
#include "core/systems/traffic/movement_figures.h"

namespace muster {

/// What a study keeps of one run.
struct RunResult {
    RunId id;
    Ending ending = Ending::EveryoneOut;
    /// Those who were to leave, and those who did not.
    std::uint32_t people = 0, remaining = 0;
    /// When the last was out or in a refuge, if all were.
    std::optional<double> safeTime{};
    /// Those that came onto the plan, and those that a queue kept off it.
    std::uint32_t vehicles = 0, heldBack = 0;
    IncidentCount incidents{};
    /// The highest delta-V of anyone in it.
    double highestDeltaV = 0;
    /// Nothing for a run that was stored before this was measured.
    std::optional<SmokeExposure> smoke{};

    [[nodiscard]] std::optional<double> evacuationTime() const {
        return remaining == 0 ? safeTime : std::nullopt;
    }
    [[nodiscard]] bool leftPeopleInDanger() const { return people > 0 && !safeTime; }
    [[nodiscard]] std::uint32_t peopleInSmoke() const { return smoke ? smoke->people : 0; }
    [[nodiscard]] bool isWorseThan(const RunResult& other) const;

    bool operator==(const RunResult&) const = default;
};

/// With the incidents themselves, which a study only counts.
struct RunReport {
    RunResult result;
    std::vector<Incident> incidents{};
    std::vector<MovementFigures> movements{};

    static RunReport of(RunId id, const Recording& recording);
};

} // namespace muster
