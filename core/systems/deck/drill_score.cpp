#include "core/systems/deck/drill_score.h"

#include "core/deck/procedure.h"

namespace muster {

namespace {

bool isOfStep(const LogEntry& job, std::size_t step) {
    return (job.steps >> step & 1) != 0;
}

/// Whether the job was that which tripped a motor or let a chain run away.
bool isCauseOf(const LogEntry& fault, const LogEntry& job) {
    constexpr double moment = 3;
    const bool drives = job.job == Job::Heave || job.job == Job::Veer;
    const bool frees = job.job == Job::ClutchOut || job.job == Job::BrakeOff ||
                       job.job == Job::BrakeEase || job.job == Job::StopperOff ||
                       job.job == Job::Unlash;
    return fault.subject == job.subject && std::abs(fault.time - job.time) <= moment &&
           (fault.what == Happening::Runaway ? frees && fault.time <= job.time
                                             : drives && fault.what >= Happening::AgainstStopper &&
                                                   fault.what <= Happening::AgainstBrake);
}

/// For each step, its job in the longest sequence of jobs that keeps to the procedure's order. So
/// one slip costs one step, and a job too many costs nothing.
std::vector<std::optional<std::size_t>> matchInOrder(const Log& jobs, std::size_t steps) {
    std::vector longest(jobs.size() + 1, std::vector<std::uint8_t>(steps + 1));
    for (std::size_t job = jobs.size(); job-- > 0;) {
        for (std::size_t step = steps; step-- > 0;) {
            longest[job][step] = isOfStep(jobs[job], step)
                                     ? longest[job + 1][step + 1] + 1
                                     : std::max(longest[job + 1][step], longest[job][step + 1]);
        }
    }
    std::vector<std::optional<std::size_t>> matches(steps);
    for (std::size_t job = 0, step = 0; job < jobs.size() && step < steps;) {
        if (isOfStep(jobs[job], step)) {
            matches[step++] = job++;
        } else {
            ++(longest[job + 1][step] >= longest[job][step + 1] ? job : step);
        }
    }
    return matches;
}

} // namespace

double DrillScore::costOf(const LogEntry& fault) {
    return fault.what >= Happening::Runaway          ? forSafety
           : fault.what >= Happening::AgainstStopper ? 15
                                                     : 10;
}

DrillScore DrillScore::of(const Scenario& scenario, const Log& log) {
    const Drill& drill = *scenario.settings.drill;
    DrillScore score{.safety = forSafety};
    // People or vehicles may keep the run going after the drill.
    const double until = deck::overAt(drill, log, deck::ProcedureWatch::aftermath) + 1e-6;
    Log jobs;
    for (const LogEntry& entry : log) {
        if (entry.time <= until && entry.what == Happening::Done) {
            jobs.push_back(entry);
        } else if (entry.time <= until && entry.isFault()) {
            // Two zones that overlap are one mistake.
            const bool isRepeat =
                entry.isAlarm() && std::ranges::any_of(score.faults, [&](const LogEntry& earlier) {
                    return earlier.what == entry.what && earlier.who == entry.who &&
                           earlier.time > entry.time - 3;
                });
            if (!isRepeat && entry.what != Happening::PersonInZone) {
                score.faults.push_back(entry);
                score.safety = std::max(0.0, score.safety - costOf(entry));
            }
        }
    }
    score.end = deck::endOf(drill, jobs);
    for (LogEntry& job : jobs) {
        job.steps =
            std::ranges::any_of(score.faults,
                                [&job](const LogEntry& fault) { return isCauseOf(fault, job); })
                ? 0
                : job.steps;
    }
    const std::vector<std::optional<std::size_t>> matches = matchInOrder(jobs, drill.steps.size());
    std::vector<bool> isTaken(jobs.size());
    for (const std::optional<std::size_t> match : matches) {
        if (match) {
            isTaken[*match] = true;
        }
    }
    for (std::size_t step = 0; step < matches.size(); ++step) {
        Step& own = score.steps.emplace_back(
            matches[step] ? Step{Step::Verdict::Done, jobs[*matches[step]].time} : Step{});
        score.order += matches[step] ? forOrder / static_cast<double>(matches.size()) : 0;
        for (std::size_t job = 0; job < jobs.size() && !own.time; ++job) {
            const QString machine = jobs[job].subject != LogEntry::none
                                        ? scenario.elements[jobs[job].subject].id
                                        : QString();
            if (!isTaken[job] && deck::asksFor(drill.steps[step], jobs[job].job, machine)) {
                own = {isOfStep(jobs[job], step) ? Step::Verdict::OutOfOrder
                                                 : Step::Verdict::TooEarly,
                       jobs[job].time};
                isTaken[job] = true;
            }
        }
    }
    score.order = rounded(score.order, 0);
    score.time =
        score.end ? rounded(forTime * std::clamp(2 - *score.end / drill.par, 0.0, 1.0), 0) : 0;
    return score;
}

bool DrillScore::hasGraveFault() const {
    return std::ranges::any_of(
        faults, [](const LogEntry& fault) { return fault.what >= Happening::Runaway; });
}

} // namespace muster
