#include "core/analysis/summary.h"

#include "core/analysis/tally.h"
#include "core/geometry/polygon.h"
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

QString Summary::verdict() const {
    QStringList parts{verdictOnAll()};
    if (hasDeck && ending != Ending::Failed) {
        parts.prepend(verdictOnDeck());
    }
    parts.removeAll(QString());
    if (alarms > 0) {
        parts << Text::tr("The danger zones raised %n alarm(s).", nullptr,
                          static_cast<int>(alarms));
    }
    if (!bodies.empty() && !traffic.vehicles.empty()) {
        parts << Text::tr("Blows from loose bodies are not counted.");
    }
    for (const Intervention& each : inVain) {
        parts << (each.time + frameTime >= time
                      ? Text::tr("The run is over before %1 s, when %2.")
                      : Text::tr("At %1 s, \"%2\" is not on the plan, so nothing is done to it."))
                     .arg(QLocale().toString(each.time, 'f', 1),
                          each.time + frameTime >= time ? each.describe() : each.target);
    }
    return parts.join(' ');
}

QString Summary::verdictOnDeck() const {
    const QString seconds = QLocale().toString(drill ? drill->end.value_or(time) : time, 'f', 0);
    const QString logged =
        faults > 0 ? ' ' + Text::tr("The log has %n fault(s).", nullptr, static_cast<int>(faults))
                   : QString();
    if (!drill || drill->steps.empty()) {
        return Text::tr("On deck, %1 s pass.").arg(seconds) + logged;
    }
    return (drill->passes() ? Text::tr("The drill is passed, with %1 of 100 points, in %2 s.")
            : drill->end    ? Text::tr("The drill is failed, with %1 of 100 points, in %2 s.")
                         : Text::tr("The drill is not finished at %2 s, and so is failed, with %1 "
                                    "of 100 points."))
               .arg(QString::number(drill->total()), seconds) +
           logged;
}

QString Summary::verdictOnAll() const {
    if (hasDeck && hasNoEvacuation && traffic.vehicles.empty() && bodies.empty() &&
        ending != Ending::Failed) {
        return {};
    }
    if (hasNoEvacuation && traffic.vehicles.empty()) {
        return (ending == Ending::AtRest ? Text::tr("All is at rest, or far away, by %1 s.")
                                         : Text::tr("The bodies are still moving at %1 s."))
            .arg(QLocale().toString(time, 'f', 1));
    }
    if (traffic.vehicles.empty() || ending == Ending::Failed) {
        return verdictOnPeople();
    }
    if (!hasNoEvacuation) {
        return verdictOnPeople() + ' ' + traffic.verdict();
    }
    if (hasSources && ending != Ending::Stopped) {
        return Text::tr("%n vehicle(s) in %1 s.", nullptr, static_cast<int>(traffic.entered))
                   .arg(QLocale().toString(time, 'f', 0)) +
               ' ' + traffic.verdict();
    }
    return ending == Ending::AtRest ? traffic.verdict()
                                    : traffic.verdict() + ' ' +
                                          Text::tr("Vehicles were still under way at %1 s.")
                                              .arg(QLocale().toString(time, 'f', 1));
}

QString Summary::verdictOnPeople() const {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString seconds = locale.toString(safeTime.value_or(time), 'f', 1);
    const auto inside = static_cast<int>(total - evacuated);
    switch (ending) {
    case Ending::AtRest:
    case Ending::EveryoneOut:
        return total == 0 ? Text::tr("There was nobody to evacuate.")
                          : Text::tr("Everyone is out: %n person(s) in %1 s.", nullptr,
                                     static_cast<int>(total))
                                .arg(seconds);
    case Ending::InRefuge:
        return Text::tr(
                   "After %1 s, %n person(s) wait in a refuge for help, and everyone else is out.",
                   nullptr, inside)
            .arg(seconds);
    case Ending::Trapped:
        return Text::tr("No evacuation time: %n person(s) trapped, with no way out.", nullptr,
                        inside - static_cast<int>(inRefuges));
    case Ending::Struck:
        return Text::tr("No evacuation time: %n person(s) did not reach safety.", nullptr, inside);
    case Ending::Stuck:
        return Text::tr(
                   "No evacuation time: %n person(s) still inside and no longer moving at %1 s.",
                   nullptr, inside)
            .arg(seconds);
    case Ending::TimeUp:
        return Text::tr("No evacuation time: %n person(s) still inside at the time limit, %1 s.",
                        nullptr, inside)
            .arg(seconds);
    case Ending::Stopped:
        return Text::tr("No evacuation time: stopped at %1 s with %n person(s) inside.", nullptr,
                        inside)
            .arg(seconds);
    case Ending::Failed:
        break;
    }
    return Text::tr("The run failed. %1").arg(failure);
}

QString personName(const Scenario& scenario, const QStringList& elementNames,
                   const Walker& walker) {
    const QString& name = elementNames[walker.element];
    return scenario.elements[walker.element].is<Person>()
               ? name
               : name + '.' + QString::number(walker.number);
}

} // namespace muster
