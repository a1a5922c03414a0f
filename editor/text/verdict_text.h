#pragma once

#include "core/systems/crowd/judgement.h"

namespace muster {

/// Such as "passes". Empty where there is none.
QString wordFor(Judgement::Verdict verdict);

/// What follows the sentence on a run's or a study's time: how that compares with the available
/// time, and the verdict. Each sentence has a space before it.
QString verdictAfterTime(const Judgement& judgement);
/// The reasons that the sentences on the time do not give.
QStringList otherReasonsOf(const Judgement& judgement);
/// Both of those in one.
QString verdictSentences(const Judgement& judgement);

/// When and where the first person was in it.
QString describe(const SmokeExposure& smoke, const Scenario& scenario);

/// What a reader of its evacuation time might not expect.
QStringList caveatsOn(const Scenario& scenario);

} // namespace muster
