#include "core/systems/crowd/evacuation_summary.h"

#include "core/geometry/polygon.h"
#include "core/model/kinds/sign.h"
#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/model/problem.h"
#include "core/systems/crowd/judgement.h"
#include "core/systems/crowd/tally.h"
#include "core/text.h"

#include <QLocale>

namespace muster {

namespace {

std::vector<SignSummary> signsOf(const Recording& recording, const QStringList& names) {
    std::vector<SignSummary> signs;
    for (const std::uint32_t element : recording.scenario().indicesOf<Sign>()) {
        signs.push_back({names[element], element});
    }
    for (const Decision& decision : decisionsOf(recording)) {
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
                              ? Text::tr("near %1").arg(describePlace(place(), onLevel))
                              : Text::tr("between %1 and %2")
                                    .arg(describePlace(box.min), describePlace(box.max, onLevel));
    const int count = static_cast<int>(people.size());
    const std::array byFate{
        Text::tr("%n person(s) of \"%1\" still inside %2", nullptr, count),
        Text::tr("%n person(s) of \"%1\" struck, and lying %2", nullptr, count),
        Text::tr("%n person(s) of \"%1\" trapped %2", nullptr, count),
        Text::tr("%n person(s) of \"%1\" waiting in a refuge %2", nullptr, count),
        Text::tr("%n person(s) of \"%1\" yet to come in %2", nullptr, count)};
    return byFate.at(static_cast<std::size_t>(fate)).arg(name, where);
}

EvacuationSummary EvacuationSummary::of(const Recording& recording) {
    const Outcome& outcome = *recording.outcome();
    const QStringList names = elementNames(recording.scenario());
    Tally tally;
    tally.update(recording);

    EvacuationSummary summary;
    summary.ending = outcome.ending;
    summary.time = outcome.time;
    summary.smoke = smokeExposureOf(recording);
    summary.withoutPremovement = namesWithoutPremovement(recording.scenario());
    summary.total = walkersOf(recording).size();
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
    summary.hasNoEvacuation = !recording.scenario().isEvacuation();
    summary.signs = signsOf(recording, names);

    std::map<std::tuple<std::uint32_t, Fate, int>, std::vector<LeftBehind>> groups;
    for (const LeftBehind& person : leftBehindOf(recording)) {
        if (person.fate == Fate::Struck || !summary.hasNoEvacuation) {
            groups[{walkersOf(recording)[person.person].element, person.fate, person.level}]
                .push_back(person);
        }
        summary.inRefuges += person.fate == Fate::InRefuge ? 1 : 0;
    }
    const bool hasLevels = levelsOf(recording.scenario()).size() > 1;
    for (auto& [group, people] : groups) {
        const auto [element, fate, level] = group;
        summary.stranded.push_back(
            {names[element], fate, hasLevels ? std::optional(level) : std::nullopt,
             std::move(people),
             hasLevels ? onLevel(level, recording.scenario().settings) : QString()});
    }
    if (summary.total > 0 && summary.evacuated + summary.inRefuges == summary.total) {
        summary.safeTime = tally.escapeTimes().empty() ? 0 : tally.escapeTimes().back();
        for (const Decision& decision : decisionsOf(recording)) {
            summary.safeTime = std::max(*summary.safeTime,
                                        decision.reason == Reason::InRefuge ? decision.time : 0);
        }
    }
    return summary;
}

QString EvacuationSummary::verdict() const {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString seconds = locale.toString(safeTime.value_or(time), 'f', 1);
    const auto inside = static_cast<int>(total - evacuated);
    switch (ending) {
    case Ending::AtRest:
    case Ending::Gridlock:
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
    return {};
}

} // namespace muster
