#include "core/analysis/summary.h"

#include "core/analysis/judgement.h"
#include "core/analysis/tally.h"
#include "core/geometry/polygon.h"
#include "core/model/kinds/sign.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/model/problem.h"
#include "core/text.h"

#include <QLocale>

namespace muster {

namespace {

std::vector<SignSummary> signsOf(const Recording& recording, const QStringList& names) {
    std::vector<SignSummary> signs;
    for (const std::uint32_t element : recording.scenario().indicesOf<Sign>()) {
        signs.push_back({names[element], element});
    }
    for (const Decision& decision : recording.decisions()) {
        const auto sign =
            std::ranges::lower_bound(signs, decision.subject, {}, &SignSummary::element);
        if (decision.isSighting() && sign != signs.end() && sign->element == decision.subject) {
            ++sign->encounters;
            sign->noticed += decision.reason != Reason::OverlookedSign ? 1 : 0;
            sign->followed += decision.reason == Reason::HeededSign ? 1 : 0;
        }
    }
    return signs;
}

} // namespace

Vec2 StrandedGroup::place() const {
    Points spots;
    std::ranges::transform(people, std::back_inserter(spots), &LeftBehind::position);
    return mostCentral(spots);
}

QString StrandedGroup::describe() const {
    constexpr double widestHuddle = 3;
    Box box;
    for (const LeftBehind& person : people) {
        box.include(person.position);
    }
    const QString where = box.longerSide() <= widestHuddle
                              ? Text::tr("near %1").arg(describePlace(place(), level))
                              : Text::tr("between %1 and %2")
                                    .arg(describePlace(box.min), describePlace(box.max, level));
    const int count = static_cast<int>(people.size());
    const std::array byFate{
        Text::tr("%n person(s) of \"%1\" still inside %2", nullptr, count),
        Text::tr("%n person(s) of \"%1\" struck, and lying %2", nullptr, count),
        Text::tr("%n person(s) of \"%1\" trapped %2", nullptr, count),
        Text::tr("%n person(s) of \"%1\" waiting in a refuge %2", nullptr, count),
        Text::tr("%n person(s) of \"%1\" yet to come in %2", nullptr, count)};
    return byFate.at(static_cast<std::size_t>(fate)).arg(name, where);
}

Summary Summary::of(const Recording& recording) {
    const Outcome& outcome = *recording.outcome();
    const QStringList names = elementNames(recording.scenario());
    Tally tally;
    tally.update(recording);

    Summary summary;
    summary.ending = outcome.ending;
    summary.failure = outcome.failure;
    summary.time = outcome.time;
    summary.smoke = outcome.smoke;
    summary.withoutPremovement = namesWithoutPremovement(recording.scenario());
    summary.total = recording.layout().people;
    summary.evacuated = tally.escapeTimes().size();
    if (summary.total > 0 && summary.evacuated == summary.total) {
        summary.evacuationTime = tally.escapeTimes().back();
    }
    for (const auto& [element, times] : tally.lines()) {
        LineSummary& line =
            summary.lines.emplace_back(LineSummary{names[element], element, times.size()});
        if (!times.empty()) {
            line.first = times.front();
            line.last = times.back();
            line.flow = steadyFlow(times);
        }
    }
    summary.traffic = TrafficSummary::of(recording, recording.events());
    summary.hasDeck = recording.layout().hasDeck;
    const Log log = recording.log();
    summary.alarms = static_cast<std::size_t>(std::ranges::count_if(log, &LogEntry::isAlarm));
    summary.faults =
        static_cast<std::size_t>(std::ranges::count_if(log, &LogEntry::isFault)) - summary.alarms;
    if (recording.scenario().settings.drill) {
        summary.drill = DrillScore::of(recording.scenario(), log);
    }
    summary.hasNoEvacuation =
        (!outcome.vehicles.empty() || !outcome.bodies.empty() || summary.hasDeck) &&
        (summary.total == 0 || recording.scenario().hasBystanders());
    summary.bodies = BodySummary::of(recording);
    summary.signs = signsOf(recording, names);
    summary.hasSources = recording.layout().sourced > 0;
    const std::vector<Intervention>& done = recording.scenario().settings.interventions;
    std::ranges::copy_if(done, std::back_inserter(summary.inVain), [&](const Intervention& each) {
        return outcome.inVain[static_cast<std::size_t>(&each - done.data())];
    });

    std::map<std::tuple<std::uint32_t, Fate, int>, std::vector<LeftBehind>> groups;
    for (const LeftBehind& person : outcome.leftBehind) {
        if (person.fate == Fate::Struck || !summary.hasNoEvacuation) {
            groups[{recording.cast()->walkers[person.person].element, person.fate, person.level}]
                .push_back(person);
        }
        summary.inRefuges += person.fate == Fate::InRefuge ? 1 : 0;
    }
    const bool hasLevels = levelsOf(recording.scenario()).size() > 1;
    for (auto& [group, people] : groups) {
        const auto [element, fate, level] = group;
        summary.stranded.push_back({names[element], fate,
                                    hasLevels ? std::optional(level) : std::nullopt,
                                    std::move(people)});
    }
    if (summary.total > 0 && summary.evacuated + summary.inRefuges == summary.total) {
        summary.safeTime = tally.escapeTimes().empty() ? 0 : tally.escapeTimes().back();
        for (const Decision& decision : recording.decisions()) {
            summary.safeTime = std::max(*summary.safeTime,
                                        decision.reason == Reason::InRefuge ? decision.time : 0);
        }
    }
    return summary;
}

} // namespace muster
