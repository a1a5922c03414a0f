#include "core/systems/traffic/movement_figures.h"

#include "core/model/kinds/counter.h"
#include "core/roads/compass.h"
#include "core/systems/traffic/traffic_record.h"

namespace muster {
namespace {

/// Each change is a time, and 1 or -1.
double queue95Of(std::vector<std::pair<double, int>> changes, double period) {
    std::ranges::sort(changes);
    std::map<int, double, std::greater<>> seconds;
    int queue = 0;
    for (std::size_t index = 0; index + 1 < changes.size(); ++index) {
        queue += changes[index].second;
        seconds[queue] += changes[index + 1].first - changes[index].first;
    }
    double longer = 0;
    for (const auto& [length, time] : seconds) {
        longer += time;
        if (longer > 0.05 * period) {
            return std::max(0, length);
        }
    }
    return 0;
}

} // namespace

std::vector<MovementFigures> MovementFigures::of(const Recording& recording) {
    std::vector<MovementFigures> all;
    for (const Movement& movement : recording.rows(tables::movements)) {
        all.push_back({movement});
        all.back().place = movement.place + recording.origin();
    }
    std::vector<std::vector<std::pair<double, int>>> changes(all.size());
    // The time for which each intersection has traffic.
    std::map<QString, Box> periods;
    for (const MovementUse& use : recording.rows(tables::movementUses)) {
        MovementFigures& figures = all[use.movement];
        figures.vehicles += use.hasPassed ? 1 : 0;
        figures.delay += use.delay;
        changes[use.movement].insert(changes[use.movement].end(),
                                     {{use.queuedAt, 1}, {use.leftAt, -1}});
        periods[figures.junction].include(Box{{use.queuedAt, 0}, {use.leftAt, 0}});
    }
    for (std::size_t index = 0; index < all.size(); ++index) {
        MovementFigures& figures = all[index];
        figures.delay = rounded(
            figures.delay / std::max(1.0, static_cast<double>(changes[index].size()) / 2), 2);
        figures.queue95 = queue95Of(std::move(changes[index]), periods[figures.junction].size().x);
    }
    std::ranges::stable_sort(all, {}, &MovementFigures::order);
    return all;
}

/// The bounds of the Highway Capacity Manual, which allows more at signals.
QChar MovementFigures::levelOfService() const {
    constexpr std::array atSignals{10.0, 20.0, 35.0, 55.0, 80.0};
    constexpr std::array elsewhere{10.0, 15.0, 25.0, 35.0, 50.0};
    const auto& bounds = hasSignal ? atSignals : elsewhere;
    return QChar('A' + static_cast<int>(std::ranges::lower_bound(bounds, delay) - bounds.begin()));
}

QString nameOf(const Movement::Arm& arm) {
    return QStringLiteral("%1, %2").arg(arm.road, compassPoints.at(arm.side));
}

std::map<std::uint32_t, std::size_t> vehicleCountsOf(const Recording& recording) {
    std::map<std::uint32_t, std::size_t> counts;
    for (const std::uint32_t element : recording.scenario().indicesOf<Counter>()) {
        counts[element] = 0;
    }
    for (const VehicleCount& count : recording.rows(tables::vehicleCounts)) {
        ++counts[count.element];
    }
    return counts;
}

} // namespace muster
