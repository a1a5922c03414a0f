#include "core/training/score.h"

#include "core/analysis/statistics.h"
#include "core/parallel.h"
#include "core/simulation/run.h"
#include "core/study/study_plan.h"

#include <numeric>

namespace muster {
namespace {

/// An exit in the middle of a room would win any exercise.
void requireSoundOpenings(const Scenario& scenario, const Attempt& attempt,
                          const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        if (!problem.element || !scenario.elements[*problem.element].is<Exit>()) {
            continue;
        }
        if (*problem.element + attempt.added.size() >= scenario.elements.size() ||
            std::ranges::count(attempt.changed, scenario.elements[*problem.element].id,
                               &Element::id) > 0) {
            throw InputError(problem.message);
        }
    }
}

std::vector<double> meanCurveOf(const std::vector<Trial>& trials) {
    std::size_t longest = 0;
    for (const Trial& trial : trials) {
        longest = std::max(longest, trial.curve.size());
    }
    std::vector<double> curve(longest);
    for (const Trial& trial : trials) {
        for (std::size_t second = 0; second < longest; ++second) {
            curve[second] += trial.curve[std::min(second, trial.curve.size() - 1)] /
                             static_cast<double>(trials.size());
        }
    }
    return curve;
}

std::vector<Loss> gravestOf(const std::vector<Trial>& trials) {
    constexpr std::size_t mostShown = 6;
    constexpr double trifle = 0.15;
    std::map<std::tuple<Loss::Cause, int, Vec2>, double> sums;
    for (const Trial& trial : trials) {
        for (const Loss& loss : trial.losses) {
            sums[{loss.cause, loss.level, rounded(loss.place, 1)}] +=
                loss.amount / static_cast<double>(trials.size());
        }
    }
    std::vector<Loss> losses;
    losses.reserve(sums.size());
    for (const auto& [where, amount] : sums) {
        losses.push_back(
            {std::get<Loss::Cause>(where), std::get<Vec2>(where), std::get<int>(where), amount});
    }
    losses = gathered(std::move(losses));
    std::erase_if(losses, [](const Loss& loss) { return loss.isTime() && loss.amount < trifle; });
    std::ranges::stable_sort(losses, {}, [](const Loss& loss) {
        return loss.isTime() ? Loss::Cause::Conflict : loss.cause;
    });
    losses.resize(std::min(losses.size(), mostShown));
    return losses;
}

Medal medalFor(double score, const Exercise& exercise) {
    const auto meets = [score](std::optional<double> mark) { return mark && score <= *mark; };
    return meets(exercise.gold)     ? Medal::Gold
           : meets(exercise.silver) ? Medal::Silver
           : meets(exercise.bronze) ? Medal::Bronze
                                    : Medal::None;
}

} // namespace

Score Score::of(const Rules& rules, const Attempt& attempt, int threads, const Task& task) {
    const Scenario scenario = rules.after(attempt);
    const PreparedWorld prepared(scenario, {task.stop});
    requireSoundOpenings(scenario, attempt, prepared.validation.problems);
    const routing::ExitMap exits(prepared.validation.site, prepared.validation.network);
    const StudyPlan plan{{{{}, std::make_shared<Scenario>(scenario)}}};
    const auto seedOf = [&plan](std::size_t index) {
        return plan.seedOf(static_cast<std::uint32_t>(index));
    };
    std::vector<Trial> trials(static_cast<std::size_t>(rules.exercise().runs));
    inParallel(trials.size(), threads, task, [&](std::size_t index, const Task& own) {
        auto seeded = std::make_shared<Scenario>(scenario);
        seeded->settings.seed = seedOf(index);
        const auto recording = std::make_shared<Recording>(std::move(seeded));
        run(*recording, {.threads = 1, .prepared = &prepared}, own);
        own.throwIfCancelled();
        trials[index] = Trial::of(recording, rules.exercise().goal, exits);
    });
    std::vector<std::size_t> order(trials.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&trials](std::size_t index) { return trials[index].score; });
    std::vector<double> scores(trials.size());
    std::ranges::transform(trials, scores.begin(), &Trial::score);
    const double mean = rounded(meanOf(scores), 1);
    const auto failures = static_cast<int>(std::ranges::count(trials, true, &Trial::hasFailed));
    return {mean,
            trials[order.front()].score,
            trials[order.back()].score,
            failures,
            failures > 0 ? Medal::None : medalFor(mean, rules.exercise()),
            seedOf(order[order.size() / 2]),
            seedOf(order.back()),
            meanCurveOf(trials),
            gravestOf(trials)};
}

} // namespace muster
