#include "core/analysis/summary.h"
#include "core/text.h"

#include <QLocale>

namespace muster {

QString Summary::verdict() const {
    if (ending == Ending::Failed) {
        return verdictOnPeople();
    }
    QStringList parts{verdictOnAll()};
    if (hasDeck) {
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
                          each.time + frameTime >= time ? each.describe() : each.target());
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
    if (hasDeck && hasNoEvacuation && traffic.vehicles.empty() && bodies.empty()) {
        return {};
    }
    if (hasNoEvacuation && traffic.vehicles.empty()) {
        return (ending == Ending::AtRest ? Text::tr("All is at rest, or far away, by %1 s.")
                                         : Text::tr("The bodies are still moving at %1 s."))
            .arg(QLocale().toString(time, 'f', 1));
    }
    if (traffic.vehicles.empty()) {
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

} // namespace muster
