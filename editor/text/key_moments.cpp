#include "editor/text/key_moments.h"

#include "core/model/levels.h"
#include "core/model/names.h"
#include "core/sample_text.h"
#include "core/systems/crowd/tally.h"
#include "core/systems/zones/log_text.h"
#include "core/text.h"
#include "editor/text/findings_text.h"
#include "editor/text/traffic_text.h"

namespace muster {

namespace {

template <class Item>
std::span<const Item> firstOf(std::span<const Item> items, std::size_t most) {
    return items.first(std::min(most, items.size()));
}

void addEvacuation(std::vector<KeyMoment>& moments, const Recording& recording) {
    Tally tally;
    tally.update(recording);
    const std::vector<double>& times = tally.escapeTimes();
    const std::size_t total = walkersOf(recording).size();
    if (times.size() > 1) {
        moments.push_back({times.front(), "exit", Text::tr("The first person is out")});
    }
    if (const std::size_t half = (total + 1) / 2; half > 2 && times.size() >= half) {
        moments.push_back({times[half - 1], "exit", Text::tr("Half of the people are out")});
    }
    if (!times.empty()) {
        moments.push_back({times.back(), "exit",
                           times.size() == total
                               ? Text::tr("Everyone is out")
                               : Text::tr("The last person who gets out is out")});
    }
}

void addTraffic(std::vector<KeyMoment>& moments, const Recording& recording) {
    TrafficSummary traffic = TrafficSummary::of(recording);
    const Parties parties(recording);
    std::ranges::stable_sort(traffic.impacts, std::greater{}, &Impact::closingSpeed);
    for (const Impact& impact : firstOf<Impact>(traffic.impacts, 12)) {
        moments.push_back({impact.time, "impact",
                           Text::tr("Impact: %1").arg(headlineOf(impact, parties)), impact.place, 0,
                           impact});
    }
    std::ranges::stable_sort(traffic.nearMisses, {}, &NearMiss::timeToCollision);
    for (const NearMiss& miss : firstOf<NearMiss>(traffic.nearMisses, 5)) {
        moments.push_back({miss.time, "warning",
                           Text::tr("Conflict: %1").arg(headlineOf(miss, parties)), miss.place});
    }
    for (const Gridlock& gridlock : recording.whole(tables::gridlock)) {
        moments.push_back({gridlock.time, "error", Text::tr("The traffic locks up"),
                           gridlock.place + recording.origin()});
    }
    if (traffic.vehicles.empty() || sourcedVehiclesOf(recording).empty()) {
        return;
    }
    const std::vector<MovementUse>& uses = recording.whole(tables::movementUses);
    if (const auto worst = std::ranges::max_element(uses, {}, &MovementUse::delay);
        worst != uses.end()) {
        moments.push_back(
            {std::midpoint(worst->queuedAt, worst->leftAt), "congestion",
             Text::tr("The longest wait at a junction: %1")
                 .arg(parties.nameOf({Party::Type::Vehicle, worst->vehicle})),
             recording.whole(tables::movements).at(worst->movement).place + recording.origin()});
    }
}

/// Alarms and faults, and what the gear and the ship do.
void addLog(std::vector<KeyMoment>& moments, const Recording& recording) {
    Log log = logOf(recording);
    std::erase_if(log, [](const LogEntry& entry) {
        return !entry.isAlarm() && entry.what < Happening::LetGo;
    });
    const LogText text(recording);
    for (const LogEntry& entry : firstOf<LogEntry>(log, 20)) {
        moments.push_back({entry.time, entry.isFault() ? "warning" : "ship", text.of(entry)});
    }
}

} // namespace

std::vector<KeyMoment> keyMomentsOf(const Recording& recording,
                                    const std::vector<Bookmark>& bookmarks,
                                    std::span<const Congestion> congestion) {
    std::vector<KeyMoment> moments{{0, "start", Text::tr("Start", "of a run")}};
    for (const Bookmark& mark : bookmarks) {
        moments.push_back({mark.time, "bookmark",
                           mark.note.isEmpty() ? Text::tr("Bookmark") : shownText(mark.note)});
    }
    for (const Intervention& each : recording.scenario().settings.interventions) {
        if (!each.is<acts::Order>() && each.time <= recording.outcome()->time) {
            moments.push_back({each.time, actOf(each).icon, each.describe()});
        }
    }
    for (const Congestion& queue : firstOf(congestion, 3)) {
        moments.push_back({queue.peakTime, "congestion",
                           Text::tr("Densest queue %1").arg(placeOf(queue, recording.scenario())),
                           queue.place, queue.level, queue});
    }
    addEvacuation(moments, recording);
    addTraffic(moments, recording);
    addLog(moments, recording);
    std::ranges::stable_sort(moments, {}, &KeyMoment::time);
    if (constexpr double apart = 1; recording.outcome()->time > moments.back().time + apart) {
        moments.push_back({recording.outcome()->time, "end", Text::tr("End", "of a run")});
    }
    return moments;
}

} // namespace muster
