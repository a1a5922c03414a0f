#include "core/optimise/sign_placement.h"

#include "core/model/names.h"
#include "core/model/random.h"
#include "core/optimise/sign_spots.h"
#include "core/parallel.h"
#include "core/simulation/prepared_world.h"
#include "core/simulation/simulation.h"
#include "core/systems/crowd/crowd_system.h"

#include <numeric>
#include <set>

namespace muster {
namespace {

using Spot = SignSpots::Spot;
using Layout = std::vector<Spot>;

struct Verdict {
    double cost = 0;
    double time = 0;
    double personSeconds = 0;
    SignSpots::Losses losses{};
};

class SignSearch {
public:
    SignSearch(const Scenario& base, const Sign& model, int threads, const Task& task)
        : base_(base), threads_(threads), task_(task), prepared_(base, {task.stop}),
          spots_(base, prepared_, model), random_(base.settings.seed, 0, 0),
          timeLimit_(base.settings.duration) {}

    Layout run(std::size_t count, std::optional<int> effort) {
        const Verdict bare = validation({}, scouts);
        // A hopeless layout is cut short.
        timeLimit_ = std::min(timeLimit_, 2 * bare.time);
        constexpr double affordablePersonSeconds = 2e7;
        budget_ = static_cast<std::size_t>(effort.value_or(static_cast<int>(
            std::clamp(affordablePersonSeconds / bare.personSeconds, 400.0, 7000.0))));
        Layout layout;
        const std::size_t forEachSign = budget_ / 5 / count;
        while (layout.size() < count) {
            std::vector<Layout> rivals;
            const auto neededIn = [&](std::size_t seeds) {
                return spots_.mostNeeded(validation(layout, seeds).losses,
                                         std::clamp<std::size_t>(forEachSign / 16, 1, 12), layout);
            };
            const std::vector<Spot> needed =
                neededIn(std::clamp<std::size_t>(forEachSign / 8, 2, scouts));
            // It looks harder before it says that no more are needed.
            for (const Spot spot : needed.empty() ? neededIn(8 * scouts) : needed) {
                rivals.push_back(layout);
                rivals.back().push_back(spot);
            }
            if (rivals.empty()) {
                break;
            }
            layout = race(rivals, forEachSign * 7 / 8);
        }
        return layout.empty() ? layout : refined(layout);
    }

    [[nodiscard]] Scenario scenarioWith(const Layout& layout) const {
        Scenario scenario = base_;
        std::ranges::transform(layout, std::back_inserter(scenario.elements),
                               std::bind_front(&SignSpots::signAt, &spots_));
        return scenario;
    }
    [[nodiscard]] std::size_t runs() const { return runs_; }

private:
    static constexpr std::size_t scouts = 12;
    /// From the scenario's own seed, and so beyond those of any study of it.
    static constexpr std::uint32_t seedOffset = 1 << 30;

    /// The cost weighs the last to leave most, but not alone, as that is mostly luck.
    [[nodiscard]] Verdict attempt(Scenario scenario, std::uint32_t seed, bool tracksLosses,
                                  const Task& own) const {
        scenario.settings.seed =
            static_cast<int>((static_cast<std::uint32_t>(base_.settings.seed) + seedOffset + seed) &
                             std::numeric_limits<int>::max());
        // Flashing signs fail too seldom to tell good layouts apart. So until the final, a third of
        // the new ones only shine.
        for (std::size_t index = base_.elements.size(); index < scenario.elements.size(); ++index) {
            Sign& sign = *scenario.elements[index].as<Sign>();
            if (sign.flashing && !isFinal_ && (index + seed) % 3 == 0) {
                sign.flashing = false;
                sign.lit = true;
            }
        }
        Simulation simulation(std::move(scenario), own, &prepared_);
        CrowdSystem& crowd = *simulation.find<CrowdSystem>();
        SignSpots::Tracker tracker(spots_, crowd.walkers());
        Frame frame;
        for (int frames = 0; !simulation.ending() && simulation.peopleInside() > 0 &&
                             simulation.time() < timeLimit_;
             ++frames) {
            own.throwIfCancelled();
            if (tracksLosses && frames % 5 == 0) {
                crowd.locate(frame);
                tracker.look(frame, simulation.time());
            }
            simulation.advanceFrame();
        }
        std::vector<double> times(simulation.peopleInside(), simulation.time());
        Tables rows;
        crowd.flush(rows, false);
        for (const Crossing& crossing : rows[tables::crossings]) {
            if (base_.elements[crossing.element].is<Exit>()) {
                times.push_back(crossing.time);
            }
        }
        constexpr double power = 8;
        const double sum = std::transform_reduce(times.begin(), times.end(), 0.0, std::plus{},
                                                 [](double time) { return std::pow(time, power); });
        return {std::pow(sum, 1 / power), simulation.time(),
                std::accumulate(times.begin(), times.end(), 1.0), tracker.take(simulation.time())};
    }

    /// By layout, and then by seed. All get the same seeds, which no earlier call has had.
    std::vector<Verdict> attemptAll(const std::vector<Layout>& layouts, std::size_t seeds,
                                    bool tracksLosses) {
        std::vector<Verdict> verdicts(layouts.size() * seeds);
        const Task part{
            task_.stop, [&](double share) {
                task_.report(
                    std::min(budget_, runs_ + static_cast<std::size_t>(
                                                  share * static_cast<double>(verdicts.size()))),
                    budget_);
            }};
        inParallel(verdicts.size(), threads_, part, [&](std::size_t index, const Task& own) {
            verdicts[index] =
                attempt(scenarioWith(layouts[index / seeds]),
                        nextSeed_ + static_cast<std::uint32_t>(index % seeds), tracksLosses, own);
        });
        nextSeed_ += static_cast<std::uint32_t>(seeds);
        runs_ += verdicts.size();
        return verdicts;
    }

    Verdict validation(const Layout& layout, std::size_t seeds) {
        Verdict all;
        for (const Verdict& each : attemptAll({layout}, seeds, true)) {
            all.time = std::max(all.time, each.time);
            all.personSeconds += each.personSeconds / static_cast<double>(seeds);
            for (const auto& [place, loss] : each.losses) {
                all.losses[place] += loss;
            }
        }
        return all;
    }

    /// Successive halving: the worse half drop out after each heat, and the rest get their runs.
    /// The holder stays to the last heat, so that bad luck cannot unseat it.
    Layout race(std::vector<Layout> rivals, std::size_t runs,
                const std::optional<Layout>& holder = std::nullopt) {
        if (holder) {
            rivals.push_back(*holder);
        }
        std::map<Layout, double> costs;
        const auto heats = static_cast<std::size_t>(std::bit_width(rivals.size() - 1));
        for (std::size_t heat = 0; rivals.size() > 1; ++heat) {
            const std::size_t seeds = std::max<std::size_t>(1, runs / heats / rivals.size());
            const std::vector<Verdict> verdicts = attemptAll(rivals, seeds, false);
            for (std::size_t index = 0; index < verdicts.size(); ++index) {
                costs[rivals[index / seeds]] += verdicts[index].cost;
            }
            std::ranges::stable_sort(rivals, {}, [&](const Layout& layout) {
                return layout == holder && heat + 1 < heats ? 0 : costs[layout];
            });
            rivals.resize((rivals.size() + 1) / 2);
        }
        return rivals.front();
    }

    /// Rounds that move a sign each, and a final between their winners.
    Layout refined(Layout layout) {
        const std::size_t forEachRound = std::max<std::size_t>(budget_ / 8, 60);
        // With signs up, few runs have anyone astray, so it takes many to see where.
        const std::size_t watched = forEachRound / 5;
        std::set<Layout> winners{layout};
        while (runs_ + 2 * forEachRound <= budget_) {
            layout = race(rivalsOf(layout, validation(layout, watched).losses,
                                   std::max<std::size_t>(2, forEachRound / 36)),
                          forEachRound - watched, layout);
            winners.insert(layout);
        }
        isFinal_ = true;
        return race({winners.begin(), winners.end()}, budget_ - std::min(runs_, budget_));
    }

    /// Each has one sign moved: to where unfamiliar occupants still go astray, or by a few steps.
    std::vector<Layout> rivalsOf(const Layout& layout, const SignSpots::Losses& losses,
                                 std::size_t count) {
        const std::vector<Spot> needed =
            spots_.mostNeeded(losses, count / 2 / layout.size() + 1, layout);
        std::vector<Layout> rivals;
        for (std::size_t attempt = 0; attempt < 4 * count && rivals.size() < count; ++attempt) {
            Layout rival = layout;
            Spot& spot = rival[(attempt / 2 + nextSeed_) % layout.size()];
            const std::vector<Spot> choice =
                attempt % 2 == 0 && !needed.empty() ? needed : spots_.alternativesTo(spot);
            spot = choice.empty() ? spot : choice[random_.below(choice.size())];
            if (rival != layout && std::ranges::count(rivals, rival) == 0 &&
                std::ranges::count_if(
                    rival, [&](Spot other) { return spots_.areNear(spot, other); }) == 1) {
                rivals.push_back(std::move(rival));
            }
        }
        return rivals;
    }

    const Scenario& base_;
    int threads_;
    const Task& task_;
    PreparedWorld prepared_;
    SignSpots spots_;
    Random random_;
    double timeLimit_;
    std::size_t budget_ = limits::runs;
    std::size_t runs_ = 0;
    std::uint32_t nextSeed_ = 0;
    bool isFinal_ = false;
};

} // namespace

Sign SignPlacement::usualModelFor(const Scenario& scenario) {
    const std::vector<std::uint32_t> signs = scenario.indicesOf<Sign>();
    const Sign like = signs.empty() ? Sign{.lit = true, .flashing = true}
                                    : *scenario.elements[signs.front()].as<Sign>();
    return {.lit = like.lit, .flashing = like.flashing, .height = like.height};
}

SignPlacement SignPlacement::of(const Scenario& scenario, const Options& options,
                                const Task& task) {
    if (!scenario.hasUnfamiliarOccupants()) {
        throw InputError(Text::tr("Everyone knows the building, so signs would change nothing. "
                                  "Lower a crowd's familiarity first."));
    }
    if (std::ranges::none_of(scenario.elements, &Element::isOpenExit)) {
        throw InputError(Text::tr("There is no exit that is open. Draw one on an outer wall."));
    }
    Scenario base = scenario;
    std::erase_if(base.elements, [&options](const Element& element) {
        return options.replaces && element.is<Sign>();
    });
    constexpr double searchShare = 0.88;
    const Task searching = task.part(0, searchShare);
    SignSearch search(base, options.model.value_or(usualModelFor(scenario)), options.threads,
                      searching);
    Scenario placed =
        search.scenarioWith(search.run(static_cast<std::size_t>(options.count), options.effort));
    FreshNames names(base);
    const std::span added = std::span(placed.elements).subspan(base.elements.size());
    for (Element& sign : added) {
        sign.id = names.next(sign);
    }
    const StudyPlan plan{
        {{Text::tr("Before"), std::make_shared<const Scenario>(scenario)},
         {Text::tr("With the new signs"), std::make_shared<const Scenario>(placed)}},
        static_cast<std::uint32_t>(
            std::clamp<std::size_t>(search.runs() / 20, 20, StudyPlan::usualRuns))};
    return {{added.begin(), added.end()},
            placed,
            search.runs(),
            conduct(plan, options.threads, task.part(searchShare, 1))};
}

} // namespace muster
