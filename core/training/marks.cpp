#include "core/training/marks.h"

#include "core/optimise/sign_placement.h"

namespace muster {
namespace {

std::optional<Attempt> optimisedSigns(const Rules& rules, int threads, const Task& task) {
    const std::vector<Allowance>& allowed = rules.exercise().allowed;
    const auto rule = std::ranges::find_if(allowed, [](const Allowance& each) {
        return each.may == Allowance::May::Add && each.model().is<Sign>();
    });
    if (rule == allowed.end() || rules.exercise().goal != Objective::EvacuationTime ||
        !rules.start().hasUnfamiliarOccupants()) {
        return std::nullopt;
    }
    Attempt attempt{
        SignPlacement::of(
            rules.start(),
            {.count = rule->count, .model = *rule->model().as<Sign>(), .threads = threads}, task)
            .signs};
    for (Element& sign : attempt.added) {
        sign.id.clear();
    }
    return attempt;
}

} // namespace

Marks Marks::suggestedFor(const Rules& rules, const std::vector<Attempt>& known, int threads,
                          const Task& task) {
    Marks marks{Score::of(rules, {}, threads, task.part(0, 0.05))};
    const auto consider = [&](const Attempt& attempt, bool isOptimised) {
        try {
            if (Score score = Score::of(rules, attempt, threads, {task.stop});
                !marks.solution || score.beats(marks.best)) {
                marks = {marks.idle, attempt, std::move(score), isOptimised};
            }
        } catch (const InputError&) {
            // The rules have changed since it was made.
            return;
        }
    };
    if (const std::optional<Attempt> signs = optimisedSigns(rules, threads, task.part(0.05, 1))) {
        consider(*signs, true);
    }
    for (const Attempt& attempt : known) {
        consider(attempt, false);
    }
    const double best = marks.best.mean;
    // A failure scores the time limit, which says nothing of how far off it was.
    const double idle = marks.idle.failures > 0 && rules.exercise().goal != Objective::Danger
                            ? std::min(marks.idle.mean, 2 * best)
                            : marks.idle.mean;
    if (marks.solution && marks.best.failures == 0 && idle - best > std::max(1.0, 0.05 * idle)) {
        const double gold = best + std::min(std::max(0.05 * best, 0.5), (idle - best) / 4);
        const int decimals = idle - best > 20 ? 0 : 1;
        marks.gold = rounded(gold + (decimals == 0 ? 0.49 : 0), decimals);
        marks.silver = rounded(std::lerp(gold, idle, 0.25), decimals);
        marks.bronze = rounded(std::lerp(gold, idle, 0.6), decimals);
    }
    return marks;
}

} // namespace muster
