#pragma once

#include "core/model/scenario.h"
#include "core/systems/crowd/smoke_exposure.h"

#include <QStringList>

namespace muster {

struct EvacuationSummary;

/// Whether a design passes, by one run or by a study's. It is the one place that decides that.
struct Judgement {
    enum class Verdict : std::uint8_t { None, Passes, Fails, Undecided, Incomplete };
    enum class Reason : std::uint8_t {
        LeftInDanger,
        TooSlow,
        InSmoke,
        PremovementUnset,
        SmokeUnmeasured
    };

    std::optional<double> availableTime{};
    /// What the times alone say of that.
    Verdict onTime = Verdict::None;
    bool leavesPeopleInDanger = false;
    /// Of a study, in the run that has the most people in it.
    SmokeExposure smoke{};
    /// Runs that were stored before smoke was measured may have had people in it.
    bool isSmokeUnmeasured = false;
    QStringList withoutPremovement{};

    Verdict verdict = Verdict::None;
    /// All that keeps it from passing, even where there is no verdict for want of an available
    /// time.
    std::vector<Reason> reasons{};

    static Judgement ofRun(const EvacuationSummary& summary, std::optional<double> availableTime);

    /// Sets the verdict and the reasons from the rest.
    void conclude();
};

/// The names of the crowds and people of whom some get a pre-movement neither from their element
/// nor from their type. An explicit 0 is one, and sources need none.
QStringList namesWithoutPremovement(const Scenario& scenario);

} // namespace muster
