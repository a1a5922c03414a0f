#include "core/verification/crowd_measures.h"

#include "core/analysis/statistics.h"
#include "core/geometry/polygon.h"
#include "core/navigation/wall_pieces.h"
#include "core/simulation/run.h"

#include <tbb/parallel_for.h>

namespace muster::measures {
namespace {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

Trial trialOf(Scenario scenario, int seed, double stopAt = limits::duration) {
    scenario.settings.seed = seed;
    const auto recording =
        std::make_shared<Recording>(std::make_shared<const Scenario>(std::move(scenario)));
    run(*recording, {.threads = 1, .stopAt = stopAt});
    return {recording, EvacuationSummary::of(*recording)};
}

} // namespace

LineSummary Trial::line(const QString& name) const {
    const auto found = std::ranges::find(summary.lines, name, &LineSummary::name);
    return found != summary.lines.end() ? *found : LineSummary{};
}

std::map<std::uint32_t, double> Trial::crossingsOf(const QString& name) const {
    std::map<std::uint32_t, double> times;
    const std::uint32_t element = line(name).element;
    for (const Crossing& crossing : muster::crossingsOf(*recording)) {
        if (crossing.element == element) {
            times[crossing.person] = crossing.time;
        }
    }
    return times;
}

std::vector<double> overSeeds(const Scenario& scenario, int seeds, const Measure& measure,
                              std::optional<double> stopAt) {
    std::vector<double> values(static_cast<std::size_t>(seeds));
    tbb::parallel_for(0, seeds, [&](int index) {
        const Trial trial = trialOf(scenario, index + 1, stopAt.value_or(limits::duration));
        values[static_cast<std::size_t>(index)] =
            stopAt || trial.summary.evacuationTime ? measure(trial) : missing;
    });
    return values;
}

double meanOverSeeds(const Scenario& scenario, int seeds, const Measure& measure,
                     std::optional<double> stopAt) {
    return meanOf(overSeeds(scenario, seeds, measure, stopAt));
}

std::vector<Trial> trialsOf(const Scenario& scenario, int seeds) {
    std::vector<Trial> trials(static_cast<std::size_t>(seeds));
    tbb::parallel_for(0, seeds, [&](int index) {
        trials[static_cast<std::size_t>(index)] = trialOf(scenario, index + 1);
    });
    return trials;
}

double meanOver(const std::vector<Trial>& trials, const Measure& measure) {
    std::vector<double> values(trials.size());
    std::ranges::transform(trials, values.begin(), [&](const Trial& trial) {
        return trial.summary.evacuationTime ? measure(trial) : missing;
    });
    return meanOf(values);
}

double timeToEmpty(const Trial& trial) {
    return trial.summary.evacuationTime.value_or(missing);
}

Measure flowAt(const QString& line) {
    return [line](const Trial& trial) { return trial.line(line).flow.value_or(missing); };
}

Measure lastAt(const QString& line, std::uint32_t people) {
    return [line, people](const Trial& trial) {
        double last = missing;
        for (const auto& [person, time] : trial.crossingsOf(line)) {
            last = person < people ? std::fmax(last, time) : last;
        }
        return last;
    };
}

double meanTime(const Scenario& scenario, int seeds) {
    return meanOverSeeds(scenario, seeds, timeToEmpty);
}

double meanFlow(const Scenario& scenario, const QString& line, int seeds) {
    return meanOverSeeds(scenario, seeds, flowAt(line));
}

double meanCount(const Scenario& scenario, const QString& line, int seeds) {
    return meanOverSeeds(scenario, seeds, [&](const Trial& trial) {
        return static_cast<double>(trial.line(line).count);
    });
}

double meanSpeedInStretch(const Scenario& scenario, double from, double to, int seeds) {
    constexpr double start = 8;
    constexpr double end = 15;
    const auto speedIn = [&](const Trial& trial) {
        FrameReader reader(trial.recording);
        const std::vector<PersonState> later = reader.peopleAt(end);
        double walked = 0;
        int count = 0;
        for (const PersonState& person : reader.peopleAt(start)) {
            const auto then =
                std::ranges::lower_bound(later, person.person, {}, &PersonState::person);
            if (person.position.x > from && person.position.x < to && then != later.end()) {
                walked += then->position.x - person.position.x;
                ++count;
            }
        }
        return walked / count / (end - start);
    };
    return meanOverSeeds(scenario, seeds, speedIn, end);
}

double meanTimeOnStair(const Scenario& scenario, int seeds) {
    return meanOverSeeds(scenario, seeds, [](const Trial& trial) {
        return trial.line("far end").first.value_or(missing) -
               trial.line("stair").first.value_or(missing);
    });
}

std::vector<double> headcountsIn(const Box& area, const Trial& trial) {
    FrameReader reader(trial.recording);
    std::vector<double> counts;
    counts.reserve(static_cast<std::size_t>(trial.summary.time) + 1);
    for (int time = 0; time < trial.summary.time; ++time) {
        counts.push_back(static_cast<double>(
            std::ranges::count_if(reader.peopleAt(time), [&](const PersonState& person) {
                return area.contains(person.position);
            })));
    }
    return counts;
}

std::vector<double> startsOf(const Trial& trial) {
    std::vector<double> starts;
    for (std::uint32_t person = 0; person < trial.summary.total; ++person) {
        const Points path = Track::of(*trial.recording, person).points;
        const auto stillFrames =
            std::ranges::adjacent_find(path, std::not_equal_to{}) - path.begin();
        starts.push_back(static_cast<double>(stillFrames) * frameTime);
    }
    return starts;
}

double worstStart(const std::vector<Trial>& trials) {
    std::vector<double> errors;
    for (const Trial& trial : trials) {
        const std::vector<double> starts = startsOf(trial);
        for (std::size_t person = 0; person < starts.size(); ++person) {
            errors.push_back(starts[person] - walkersOf(*trial.recording)[person].premovement);
        }
    }
    return errors.empty()
               ? missing
               : std::ranges::max(errors, {}, [](double error) { return std::abs(error); });
}

std::vector<double> freeSpeeds(const Scenario& scenario, int seeds) {
    std::vector<double> speeds;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Trial trial = trialOf(scenario, seed, 2);
        FrameReader reader(trial.recording);
        const std::vector<PersonState> before = reader.peopleAt(1);
        const std::vector<PersonState> after = reader.peopleAt(2);
        if (after.empty() || after.size() != before.size()) {
            return {missing, missing};
        }
        for (std::size_t i = 0; i < after.size(); ++i) {
            speeds.push_back(distance(before[i].position, after[i].position));
        }
    }
    return speeds;
}

double wallCrossings(const Trial& trial) {
    std::vector<Segment> walls;
    for (const std::vector<WallPiece>& pieces : wallPieces(trial.recording->scenario())) {
        for (const WallPiece& piece : pieces) {
            std::ranges::copy(polylineEdges(piece.line), std::back_inserter(walls));
        }
    }
    std::ptrdiff_t crossings = 0;
    for (std::uint32_t person = 0; person < trial.summary.total; ++person) {
        for (const Segment& step : polylineEdges(Track::of(*trial.recording, person).points)) {
            crossings += std::ranges::count_if(
                walls, [&](const Segment& wall) { return wall.metBy(step).has_value(); });
        }
    }
    return static_cast<double>(crossings);
}

} // namespace muster::measures
