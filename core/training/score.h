#pragma once

#include "core/model/rules.h"
#include "core/training/trial.h"
#include <deque>

namespace muster {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

constexpr std::array<Choice, 4> medals{{{"none", QT_TRANSLATE_NOOP("Text", "No medal")},
                                        {"bronze", QT_TRANSLATE_NOOP("Text", "Bronze")},
                                        {"silver", QT_TRANSLATE_NOOP("Text", "Silver")},
                                        {"gold", QT_TRANSLATE_NOOP("Text", "Gold")}}};

/// How an attempt does over all the seeds of its exercise. Any number of threads gives the same.
struct Score {
    /// To a tenth, so that what is shown is what earns the medal.
    double mean = 0;
    double best = 0, worst = 0;
    /// With any of these runs, there is no medal.
    int failures = 0;
    Medal medal = Medal::None;
    /// Of the run in the middle, and of the worst.
    int typicalSeed = 0, worstSeed = 0;
    /// The mean of the trials' curves.
    std::vector<double> curve{};
    /// The few that matter, the gravest first, each as the mean of a run.
    std::vector<Loss> losses{};

    [[nodiscard]] bool beats(const Score& other) const {
        return std::pair(failures > 0, mean) < std::pair(other.failures > 0, other.mean);
    }

    /// Throws InputError if the attempt breaks a rule or cannot run, and Cancelled.
    static Score of(const Rules& rules, const Attempt& attempt, int threads = 0,
                    const Task& task = {});
};

/// Attempts that have been scored, so that none is scored twice. One that could not be has no
/// score.
class KnownScores {
public:
    /// Null if it is not known.
    [[nodiscard]] const std::optional<Score>* find(const Attempt& attempt) const {
        const auto found = std::ranges::find(known_, attempt, &Known::first);
        return found != known_.end() ? &found->second : nullptr;
    }
    /// It takes the place of what was known of that attempt.
    const std::optional<Score>& add(Attempt attempt, std::optional<Score> score) {
        return known_.emplace_front(std::move(attempt), std::move(score)).second;
    }

private:
    using Known = std::pair<Attempt, std::optional<Score>>;

    std::deque<Known> known_;
};

} // namespace muster
