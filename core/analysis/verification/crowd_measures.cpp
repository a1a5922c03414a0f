#include "core/analysis/verification/crowd_measures.h"

#include "core/geometry/polygon.h"
#include "core/navigation/wall_pieces.h"
#include "core/simulation/run.h"

#include <tbb/parallel_for.h>

namespace muster::measures {
namespace {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

} // namespace

LineSummary Trial::line(const QString& name) const {
    const auto found = std::ranges::find(summary.lines, name, &LineSummary::name);
    return found != summary.lines.end() ? *found : LineSummary{};
}

std::map<std::uint32_t, double> Trial::crossingsOf(const QString& name) const {
    std::map<std::uint32_t, double> times;
    const std::uint32_t element = line(name).element;
    for (const Crossing& crossing : recording->crossings()) {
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
        Scenario seeded = scenario;
        seeded.settings.seed = index + 1;
        const auto recording =
            std::make_shared<Recording>(std::make_shared<const Scenario>(std::move(seeded)));
        run(*recording, {.threads = 1, .stopAt = stopAt.value_or(limits::duration)});
        const Trial trial{recording, Summary::of(*recording)};
        values[static_cast<std::size_t>(index)] =
            stopAt || trial.summary.evacuationTime ? measure(trial) : missing;
    });
    return values;
}

double meanOverSeeds(const Scenario& scenario, int seeds, const Measure& measure,
                     std::optional<double> stopAt) {
    const std::vector<double> values = overSeeds(scenario, seeds, measure, stopAt);
    return std::accumulate(values.begin(), values.end(), 0.0) / seeds;
}

double meanTime(const Scenario& scenario, int seeds) {
    return meanOverSeeds(scenario, seeds, [](const Trial& trial) {
        return trial.summary.evacuationTime.value_or(missing);
    });
}

double meanFlow(const Scenario& scenario, const QString& line, int seeds) {
    return meanOverSeeds(scenario, seeds, [&](const Trial& trial) {
        return trial.line(line).flow.value_or(missing);
    });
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

double mostQueueingIn(const Box& area, const Trial& trial) {
    constexpr double queueingSpeed = 0.4;
    constexpr int secondsToStart = 3;
    FrameReader reader(trial.recording);
    std::ptrdiff_t most = 0;
    for (int time = secondsToStart; time < trial.summary.time; ++time) {
        most = std::max(
            most, std::ranges::count_if(reader.peopleAt(time), [&](const PersonState& person) {
                return person.level == 0 && area.contains(person.position) &&
                       person.speed < queueingSpeed;
            }));
    }
    return static_cast<double>(most);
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
