#pragma once

#include "core/simulation/verdict.h"
#include "core/training/score.h"

namespace muster {

/// With its unit, such as "61.2 s".
QString scoreText(double score, Objective goal);
QString nameOf(Medal medal);
/// What is scored, in a sentence or two.
QString describeGoal(const Exercise& exercise);
/// Such as "Gold 60 s · Silver 70 s"; empty if there are no marks.
QString describeMarks(const Exercise& exercise);
QString describe(const Allowance& rule);
/// What the score falls short of, or why it earns no medal.
QString verdictOn(const Score& score, const Exercise& exercise);
QString describe(const Loss& loss, const Scenario& scenario);
/// In a few words.
QString describe(const Attempt& attempt, const Rules& rules);
} // namespace muster
