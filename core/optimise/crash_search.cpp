#include "core/optimise/crash_search.h"

#include "core/model/random.h"
#include "core/optimise/least_squares.h"
#include "core/parallel.h"

namespace muster {
namespace {

using Trial = CrashTrials::Trial;
using Guess = CrashTrials::Guess;
using Trials = std::vector<Trial>;

/// A tolerance is taken for this many standard deviations.
constexpr double deviationsInTolerance = 2;

/// The digits of a number, mirrored: it spreads points more evenly than chance would.
double halton(std::size_t number, std::size_t dimension) {
    constexpr std::array<std::size_t, 8> primes{2, 3, 5, 7, 11, 13, 17, 19};
    const std::size_t base = primes.at(dimension);
    double share = 0;
    for (double weight = 1; number > 0; number /= base) {
        weight /= static_cast<double>(base);
        share += weight * static_cast<double>(number % base);
    }
    return share;
}

class Searcher {
public:
    Searcher(const CrashTrials& crash, int threads, const Task& task)
        : crash_(crash), threads_(threads), task_(task) {}

    /// The misfit has many hollows, since a vehicle may have spun any number of times. So speeds
    /// and brakes are first tried far and wide, with all else as it was entered.
    CrashSearch search() {
        constexpr double asGoodAsExact = 0.02;
        const std::size_t free = crash_.freeCount();
        keep(stage(scatterEach * free, 0.25, [&](std::size_t number, const Task& own) {
            Guess guess;
            for (std::size_t i = 0; i < free; ++i) {
                guess.values.push_back(isSpeed(i)
                                           ? CrashSearch::fastest * std::pow(halton(number, i), 2)
                                           : halton(number, i));
            }
            return attempt(guess, own);
        }));
        keep(descendFrom(bestApart(5 * free, 0.15), 0.4, false));
        if (found_.front().misfit > asGoodAsExact) {
            keep(descendFrom(bestApart(startsWithAll, 0.12), 0.75, true));
            keep(descendFrom(bestApart(2, 0.01), 0.85, true));
        }
        CrashSearch result{found_.front(), sample(found_.front())};
        const double worst = result.best.misfit + std::pow(wideningOf(result.best), 2);
        std::ranges::copy_if(found_, std::back_inserter(result.rivals),
                             [worst](const Trial& trial) { return trial.misfit <= worst; });
        result.trials = trials_;
        return result;
    }

private:
    static constexpr std::size_t scatterEach = 150, startsWithAll = 8, sampleCount = 80;

    [[nodiscard]] bool isSpeed(std::size_t parameter) const {
        return crash_.parameters()[parameter].kind == CrashTrials::Parameter::Kind::Speed;
    }
    [[nodiscard]] double scaleOf(const Guess& guess, std::size_t parameter) const {
        return isSpeed(parameter) ? 3 + guess.values[parameter] : 1;
    }

    Trial attempt(const Guess& guess, const Task& task) {
        task.throwIfCancelled();
        ++trials_;
        return crash_.attempt(guess);
    }

    /// The results are in the order of the parts, so threads change nothing.
    Trials stage(std::size_t parts, double doneAfter,
                 const std::function<Trial(std::size_t, const Task&)>& work) {
        Trials made(parts);
        inParallel(parts, threads_, task_.part(std::exchange(done_, doneAfter), doneAfter),
                   [&](std::size_t index, const Task& own) { made[index] = work(index, own); });
        return made;
    }

    /// Of two answers that fit alike, the slower is the likelier. An exact fit always comes first.
    [[nodiscard]] double rankOf(const Trial& trial) const {
        constexpr double highSpeed = 25;
        double factor = 1;
        for (std::size_t i = 0; i < crash_.freeCount(); ++i) {
            factor += isSpeed(i) ? std::pow(trial.guess.values[i] / highSpeed, 2) : 0;
        }
        return factor * trial.misfit;
    }

    void keep(Trials trials) {
        std::ranges::move(trials, std::back_inserter(found_));
        std::ranges::stable_sort(found_, {}, [this](const Trial& trial) { return rankOf(trial); });
    }

    [[nodiscard]] Trials bestApart(std::size_t count, double apart) const {
        Trials chosen;
        for (auto trial = found_.begin(); trial != found_.end() && chosen.size() < count; ++trial) {
            const auto isNear = [&](const Trial& other) {
                double squares = 0;
                for (std::size_t i = 0; i < crash_.freeCount(); ++i) {
                    squares += std::pow((trial->guess.values[i] - other.guess.values[i]) /
                                            scaleOf(other.guess, i),
                                        2);
                }
                return squares < apart * apart;
            };
            if (std::ranges::none_of(chosen, isNear)) {
                chosen.push_back(*trial);
            }
        }
        return chosen;
    }

    /// With every parameter. The drags vary about those that its damage gave.
    [[nodiscard]] Guess widened(const Trial& trial) const {
        Guess guess = trial.guess;
        if (guess.drags.empty()) {
            guess.values.resize(crash_.parameters().size());
            std::ranges::transform(trial.aftermath.wrecks, std::back_inserter(guess.drags),
                                   &Aftermath::Wreck::drags);
        }
        return guess;
    }

    /// Its residuals are those of the evidence and then one for each parameter, less `shifts`. That
    /// of a free parameter only keeps it from drifting where the evidence says nothing.
    LeastSquares problemOf(const Guess& start, const Task& task, std::vector<double> shifts = {}) {
        std::vector<LeastSquares::Unknown> unknowns;
        unknowns.reserve(start.values.size());
        for (std::size_t i = 0; i < start.values.size(); ++i) {
            unknowns.push_back(isSpeed(i) ? LeastSquares::Unknown{0, CrashSearch::fastest,
                                                                  0.025 * scaleOf(start, i)}
                               : i < crash_.freeCount() ? LeastSquares::Unknown{0, 1, 0.03}
                                                        : LeastSquares::Unknown{-1, 1, 0.12});
        }
        return {
            [this, start, &task, shifts = std::move(shifts)](const LeastSquares::Vector& values) {
                std::vector<double> residuals =
                    attempt({values, start.drags}, task).comparison.residuals;
                for (std::size_t i = 0; i < values.size(); ++i) {
                    const double loose = shifts.empty()
                                             ? 0
                                             : (values[i] - start.values[i]) /
                                                   (isSpeed(i) ? CrashSearch::fastest / 2 : 1);
                    residuals.push_back(i < crash_.freeCount() ? loose : values[i]);
                }
                std::ranges::transform(std::span(residuals).first(shifts.size()), shifts,
                                       residuals.begin(), std::minus{});
                return residuals;
            },
            std::move(unknowns)};
    }

    Trials descendFrom(const Trials& starts, double doneAfter, bool variesAll) {
        constexpr int mostRounds = 10;
        return stage(starts.size(), doneAfter, [&](std::size_t index, const Task& own) {
            const Guess start = variesAll ? widened(starts[index]) : starts[index].guess;
            const LeastSquares problem = problemOf(start, own);
            return attempt(
                {problem.descend(problem.at(start.values), mostRounds).point, start.drags}, own);
        });
    }

    /// A poor fit widens the chances, as Birge did.
    [[nodiscard]] double wideningOf(const Trial& best) const {
        const double spare = std::max(1.0, static_cast<double>(best.comparison.deviations.size()) -
                                               static_cast<double>(crash_.freeCount()));
        return std::max(1.0, deviationsInTolerance * std::sqrt(best.misfit / spare));
    }

    /// The method of randomised maximum likelihood.
    Trials sample(const Trial& best) {
        constexpr int trialsEach = 8;
        const Guess start = widened(best);
        const std::size_t figures = best.comparison.residuals.size();
        const double widening = wideningOf(best);
        const LeastSquares unmoved =
            problemOf(start, task_, std::vector<double>(figures + start.values.size()));
        const LeastSquares::Fit fit = unmoved.at(start.values);
        LeastSquares::Slopes slopes = unmoved.slopesAt(fit, 1);
        const LeastSquares::Slopes downwards = unmoved.slopesAt(fit, -1);
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            std::ranges::transform(slopes[i], downwards[i], slopes[i].begin(),
                                   [](double a, double b) { return (a + b) / 2; });
        }
        return stage(sampleCount, 1, [&](std::size_t index, const Task& own) {
            // In pairs with opposite luck.
            Random random(1, static_cast<std::uint32_t>(index / 2), 0);
            std::vector<double> shifts;
            LeastSquares::Fit moved = fit;
            for (double& residual : moved.residuals) {
                const double size = (index % 2 == 0 ? 1 : -1) *
                                    (shifts.size() < figures ? widening : 1) /
                                    deviationsInTolerance;
                residual -= shifts.emplace_back(size * random.rank().deviations);
            }
            return attempt({problemOf(start, own, shifts).follow(moved, slopes, trialsEach).point,
                            start.drags},
                           own);
        });
    }

    const CrashTrials& crash_;
    int threads_;
    const Task& task_;
    /// The best first.
    Trials found_;
    std::atomic<std::size_t> trials_ = 0;
    double done_ = 0;
};

} // namespace

CrashSearch CrashSearch::of(const CrashTrials& crash, int threads, const Task& task) {
    return Searcher(crash, threads, task).search();
}

} // namespace muster
