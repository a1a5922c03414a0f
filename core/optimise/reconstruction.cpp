#include "core/optimise/reconstruction.h"

#include "core/model/kinds/vehicle.h"
#include "core/model/names.h"
#include "core/optimise/crash_trials.h"
#include "core/optimise/minimise.h"
#include "core/parallel.h"

#include <numeric>

namespace muster {
namespace {

using Trial = CrashTrials::Trial;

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

class SpeedSearch {
public:
    SpeedSearch(const CrashTrials& crash, int threads, const Task& task)
        : crash_(crash), threads_(threads), task_(task) {}

    /// Wide and then ever closer: the misfit has many hollows, since a vehicle may have spun any
    /// number of times.
    void findBest() {
        const std::size_t unknowns = crash_.unknowns();
        stage(300 * unknowns,
              [&](std::size_t number, std::vector<Trial>& made, const Task& /*own*/) {
                  std::vector<double> guess(unknowns);
                  for (std::size_t i = 0; i < unknowns; ++i) {
                      guess[i] = i < crash_.speeds()
                                     ? Reconstruction::fastest * std::pow(halton(number, i), 2)
                                     : halton(number, i);
                  }
                  made.push_back(crash_.attempt(guess));
              });
        descendFrom(bestApart(5 * unknowns, 0.15), 0.12);
        descendFrom(bestApart(2 * unknowns, 0.03), 0.04);
    }

    /// Pushes each speed up and down as far as the evidence lets it, with the grip free to vary.
    void findRange() {
        for (const double step : {0.15, 0.05}) {
            const double limit = threshold();
            stage(2 * crash_.speeds(),
                  [&](std::size_t index, std::vector<Trial>& made, const Task& own) {
                      const std::size_t vehicle = index / 2;
                      const double way = index % 2 == 0 ? 1 : -1;
                      const Trial& start = extreme(vehicle, way);
                      const double scale = 1 + start.speeds[vehicle];
                      std::vector<Unknown> unknowns = around(start, step);
                      unknowns.push_back({start.grip, Reconstruction::gripTolerance / 2, 0.5, 1.5});
                      minimise(
                          [&](std::span<const double> guess) {
                              own.throwIfCancelled();
                              const Trial& trial = made.emplace_back(
                                  crash_.attempt(guess.first(guess.size() - 1), guess.back()));
                              return std::max(0.0, std::sqrt(trial.misfit / limit) - 1) -
                                     way * trial.speeds[vehicle] / scale;
                          },
                          unknowns, trialsEach());
                  });
        }
    }

    /// With the grip as it is given.
    [[nodiscard]] const Trial& best() const {
        return *std::ranges::min_element(trials_, {}, [](const Trial& trial) {
            return trial.grip == 1 ? trial.misfit : Box::far;
        });
    }

    /// The fastest that fits or, with -1, the slowest.
    [[nodiscard]] const Trial& extreme(std::size_t vehicle, double way) const {
        return *std::ranges::max_element(trials_, {}, [&, limit = threshold()](const Trial& trial) {
            return trial.misfit <= limit ? way * trial.speeds[vehicle] : -Box::far;
        });
    }

    [[nodiscard]] std::size_t trialCount() const { return trials_.size(); }

private:
    /// One tolerance's worth more than the best; more if even that is poor, as the model is then
    /// too.
    [[nodiscard]] double threshold() const { return best().misfit + std::max(1.0, best().misfit); }
    [[nodiscard]] int trialsEach() const { return 30 * static_cast<int>(crash_.unknowns()) + 10; }

    /// What each part tries is kept in the order of the parts, so threads change nothing.
    void stage(std::size_t parts,
               const std::function<void(std::size_t, std::vector<Trial>&, const Task&)>& work) {
        constexpr double stages = 5;
        std::vector<std::vector<Trial>> made(parts);
        inParallel(parts, threads_, task_.part(stagesDone_ / stages, (stagesDone_ + 1) / stages),
                   [&](std::size_t index, const Task& own) { work(index, made[index], own); });
        for (std::vector<Trial>& some : made) {
            std::ranges::move(some, std::back_inserter(trials_));
        }
        ++stagesDone_;
    }

    [[nodiscard]] double scaleOf(const Trial& trial, std::size_t unknown) const {
        return unknown < crash_.speeds() ? 3 + trial.guess[unknown] : 1;
    }

    [[nodiscard]] std::vector<Unknown> around(const Trial& trial, double step) const {
        std::vector<Unknown> unknowns;
        unknowns.reserve(trial.guess.size() + 1);
        for (std::size_t i = 0; i < trial.guess.size(); ++i) {
            unknowns.push_back({trial.guess[i], step * scaleOf(trial, i), 0,
                                i < crash_.speeds() ? Reconstruction::fastest : 1});
        }
        return unknowns;
    }

    [[nodiscard]] std::vector<Trial> bestApart(std::size_t count, double apart) const {
        std::vector<Trial> sorted = trials_;
        std::ranges::stable_sort(sorted, {}, &Trial::misfit);
        std::vector<Trial> chosen;
        for (const Trial& trial : sorted) {
            const auto isNear = [&](const Trial& other) {
                double squares = 0;
                for (std::size_t i = 0; i < trial.guess.size(); ++i) {
                    squares += std::pow((trial.guess[i] - other.guess[i]) / scaleOf(other, i), 2);
                }
                return squares < apart * apart;
            };
            if (chosen.size() < count && std::ranges::none_of(chosen, isNear)) {
                chosen.push_back(trial);
            }
        }
        return chosen;
    }

    void descendFrom(const std::vector<Trial>& starts, double step) {
        stage(starts.size(), [&](std::size_t index, std::vector<Trial>& made, const Task& own) {
            minimise(
                [&](std::span<const double> guess) {
                    own.throwIfCancelled();
                    return made.emplace_back(crash_.attempt(guess)).misfit;
                },
                around(starts[index], step), trialsEach());
        });
    }

    const CrashTrials& crash_;
    int threads_;
    const Task& task_;
    std::vector<Trial> trials_;
    int stagesDone_ = 0;
};

/// Within a quarter either way, or within what a speedometer shows.
bool isNarrow(const Reconstruction::Finding& finding) {
    constexpr double widestShare = 0.5;
    constexpr double alwaysNarrow = 3;
    return !finding.isOpen() &&
           finding.most - finding.least <= std::max(alwaysNarrow, widestShare * finding.speed);
}

} // namespace

Reconstruction Reconstruction::of(const Scenario& scenario, int threads, const Task& task) {
    const ImpactScene scene = ImpactScene::of(scenario, task);
    const CrashTrials crash(scene);
    SpeedSearch search(crash, threads, task);
    search.findBest();
    search.findRange();
    const Trial& best = search.best();
    Reconstruction result{
        Verdict::Decided, {}, search.trialCount(), crash.scenarioWith(best.guess)};
    const QStringList names = elementNames(scenario);
    const bool fitsWell = std::ranges::all_of(best.errors, &CrashTrials::Errors::areTolerable);
    std::size_t figures = 0;
    for (std::size_t i = 0; i < scene.witnesses.size(); ++i) {
        const auto [vehicle, rest] = scene.witnesses[i];
        const auto [position, heading, crush, areTolerable] = best.errors[i];
        Finding& finding = result.findings.emplace_back(
            Finding{names[vehicle], best.speeds[i], search.extreme(i, -1).speeds[i],
                    search.extreme(i, 1).speeds[i], false,
                    scenario.elements[rest].as<RestPosition>()->brakingKnown
                        ? std::nullopt
                        : std::optional(result.scenario.elements[vehicle].as<Vehicle>()->brake),
                    position, heading, crush});
        finding.isDecided = fitsWell && isNarrow(finding);
        result.verdict = finding.isDecided ? result.verdict : Verdict::Undecided;
        figures += crush ? 3 : 2;
    }
    if (!fitsWell) {
        result.verdict =
            best.misfit > static_cast<double>(figures) ? Verdict::NoFit : Verdict::PoorFit;
    }
    for (const std::uint32_t vehicle : scene.vehicles) {
        const double speed = scene.scenario.elements[vehicle].as<Vehicle>()->speed;
        if (speed > 0 &&
            std::ranges::count(scene.witnesses, vehicle, &ImpactScene::Witness::vehicle) == 0) {
            result.givenSpeeds.emplace_back(names[vehicle], speed);
        }
    }
    return result;
}

} // namespace muster
